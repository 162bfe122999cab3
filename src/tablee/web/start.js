// Every page starts here. A top-level await in a shared module would do, but Safari mishandles it.

import { at } from "./kit/addresses.js";
import { language, useCatalogue } from "./kit/language.js";
import { isInLesson } from "./lib/classes.js";

const page = document.documentElement.dataset.page ?? "";

export const hasCatalogue = fetch(at(`/locales/${language}.json`))
  .then((response) => response.json())
  .then(useCatalogue);

hasCatalogue.then(() => import(at(`/static/pages/${page}.js`)));

addEventListener("pagebuilt", async () => {
  // A forgotten pause must never stand between a device and the next code.
  if (isInLesson() && !["join", "pupil"].includes(page))
    (await import("./lib/classroom.js")).followFromAfar();
});
