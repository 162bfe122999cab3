// `/workshop` offers the editions; `/workshop/ID` is where one is made.

import { at, currentPath, reloadPage } from "/static/kit/addresses.js";
import { loadStyles } from "/static/kit/dom.js";
import { startPage } from "/static/lib/chrome.js";
import { showLobby } from "./workshop/lobby.js";
import { showStudio } from "./workshop/studio.js";

const id = currentPath().split("/")[2];

// Opening another link to the same edition changes only the fragment.
addEventListener("hashchange", () => reloadPage());
addEventListener("pageshow", ({ persisted }) => persisted && reloadPage());

startPage(async () => {
  const sheets = id
    ? ["pages/workshop/studio", "lib/drawing/tools", "lib/drawing/easel"]
    : ["pages/workshop/lobby"];
  await Promise.all(sheets.map((name) => loadStyles(at(`/static/${name}.css`))));
  await (id ? showStudio(id) : showLobby());
});
