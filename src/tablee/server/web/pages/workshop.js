// `/workshop` offers the editions; `/workshop/ID` is where one is made.

import { startPage } from "/static/lib/chrome.js";
import { showLobby } from "./workshop/lobby.js";
import { showStudio } from "./workshop/studio.js";

const id = location.pathname.split("/")[2];

// Opening another link to the same edition changes only the fragment.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

startPage(() => (id ? showStudio(id) : showLobby()));
