// `/workshop` offers the editions; `/workshop/ID` is where one is made.

import { at, currentPath, reloadPage } from "/static/kit/addresses.js";
import { loadStyles } from "/static/kit/dom.js";
import { startPage } from "/static/lib/chrome.js";
import { loadEaselStyles } from "/static/lib/drawing/easel.js";
import { showLobby } from "./workshop/lobby.js";
import { showStudio } from "./workshop/studio.js";

const id = currentPath().split("/")[2];

addEventListener("pageshow", ({ persisted }) => persisted && reloadPage());

/** @param {string} name */
const styles = (name) => loadStyles(at(`/static/pages/workshop/${name}.css`));

startPage(async () => {
  await Promise.all(
    id
      ? [loadEaselStyles(), styles("studio"), styles("felt"), styles("dialogs")]
      : [styles("lobby")],
  );
  await (id ? showStudio(id) : showLobby());
});
