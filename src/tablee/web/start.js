// Every page starts here. A top-level await in a shared module would do, but Safari mishandles it.

import { at } from "./kit/addresses.js";
import { language, useCatalogue } from "./kit/language.js";

export const hasCatalogue = fetch(at(`/locales/${language}.json`))
  .then((response) => response.json())
  .then(useCatalogue);

hasCatalogue.then(() => import(at(`/static/pages/${document.documentElement.dataset.page}.js`)));
