// The teacher's page, made for the projector: a new class at /class, and one class at /class/ID.

import { currentPath } from "/static/kit/addresses.js";
import { startPage } from "/static/lib/chrome.js";
import { openBoard } from "./class/board.js";
import { offerNewClass } from "./class/start.js";

const id = currentPath().split("/")[2];

startPage(() => (id ? openBoard(id) : offerNewClass()));
