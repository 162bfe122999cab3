// /review?table=ID plays a child's best moment again, and with &numbers reviews the whole game.
// /review alone opens a record file.

import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { showFailure, startPage } from "/static/lib/chrome.js";
import { followClass } from "/static/lib/classroom.js";
import { startWithoutTable } from "./review/files.js";
import { showMoments } from "./review/moment.js";
import { showReview, showWaiting } from "./review/screen.js";

const query = new URLSearchParams(location.search);

/** @param {string} id */
async function reviewTable(id) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  showWaiting();
  const { table, to_act: toAct } = await api("GET", path);
  if (toAct !== null) return showFailure(say("review.page.not-over"));
  // Nobody is away from a game that is over.
  const seats = table.seats.map((/** @type {object} */ seat) => ({ ...seat, connected: true }));
  if (!query.has("numbers") && (await showMoments(id, { ...table, seats }))) return;
  const review = await api("POST", "/api/review", { body: await api("GET", `${path}/record`) });
  const { copies } = await api("GET", `${path}/copies`);
  for (const { view, at } of review.steps) view.copies = copies[at];
  await showReview(review, seats, table.edition);
}

followClass(query.get("class"));
const table = query.get("table");
startPage(() => (table ? reviewTable(table) : startWithoutTable()));
