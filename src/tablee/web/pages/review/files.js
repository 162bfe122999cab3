// Opening a file of records. The server reads it, just as `tablee replay` would.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { draw } from "/static/kit/render.js";
import { api, explain } from "/static/lib/api.js";
import { pageHeader } from "/static/lib/chrome.js";
import { fileButton } from "/static/lib/file-button.js";
import { loadGames } from "/static/lib/games.js";
import { showReview, showWaiting } from "./screen.js";

/** @typedef {Wire.ListedRecord} Entry */

/** @typedef {{name: string, entries: Entry[], more: boolean, games: import("/static/kit/pieces.js").Game[]}} Contents */

// A file may hold millions of games. Its start is enough to offer the first of them.
const BYTES_SENT = 1_000_000;

/** The file's games, kept so that another can be chosen. @type {Contents | null} */
let contents = null;

/** A reload, which a change of language causes too, comes back to the game that was open. */
export function startWithoutTable() {
  const { record, edition } = history.state ?? {};
  return record ? whileWaiting(() => reviewRecord(record, edition)) : showFilePicker();
}

/** @param {string} [trouble] */
function showFilePicker(trouble = "") {
  history.replaceState(null, "");
  const choose = { label: say("review.page.choose-file"), icon: "upload", kind: "primary big" };
  draw(document.body, () => [
    pageHeader(say("review.page.title"), art("coach")),
    h(
      "main",
      { class: "page stack picker", key: "files" },
      h(
        "section",
        { class: "panel opening" },
        picture(art("coach")),
        h("h2", {}, say("review.page.open-title")),
        h("p", {}, say("review.page.open-help")),
        fileButton(choose, { accept: "" }, open),
        trouble && h("p", { class: "trouble", role: "alert" }, trouble),
      ),
      contents && listOf(contents),
    ),
  ]);
  document.body.ondragover = (event) => event.preventDefault();
  document.body.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
}

/** @param {() => Promise<void>} work */
async function whileWaiting(work) {
  showWaiting();
  try {
    await work();
  } catch (error) {
    showFilePicker(explain(error));
  }
}

/** @param {File | undefined} file */
function open(file) {
  if (!file) return;
  contents = null;
  whileWaiting(async () => {
    const path = `/api/review/records?cut=${file.size > BYTES_SENT}`;
    /** @type {{records: Entry[], more: boolean}} */
    const { records, more } = await api("POST", path, { body: file.slice(0, BYTES_SENT) });
    const readable = records.filter((entry) => !entry.error);
    if (!readable.length) {
      const reason = records[0].error ?? "";
      return showFilePicker(say("review.page.unreadable", { file: file.name, reason }));
    }
    if (records.length === 1 && !more) return reviewRecord(records[0].record, records[0].edition);
    contents = { name: file.name, entries: records, more, games: await loadGames() };
    showFilePicker();
  });
}

/** @param {Entry["record"]} record @param {string | null} edition */
async function reviewRecord(record, edition = null) {
  const review = await api("POST", "/api/review", { body: record });
  history.replaceState({ record, edition }, "");
  await showReview(review, null, edition, showFilePicker);
}

/** @param {Contents} contents */
function listOf({ name, entries, more, games }) {
  const items = entries.map(({ record, edition, scores, error }, index) => {
    if (!record || !scores) return h("li", { class: "trouble" }, error && say(error));
    const title = games.find(({ id }) => id === record.game)?.title ?? record.game;
    const label = say("review.page.listed", {
      number: index + 1,
      title,
      scores: scores.join("\u00a0\u2013\u2060\u00a0"),
    });
    const look = { label, picture: gameArt(record.game, "cover") };
    return h(
      "li",
      {},
      button(look, () => whileWaiting(() => reviewRecord(record, edition))),
    );
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("review.page.which-game", { file: name })),
    more && h("p", { class: "aside" }, say("review.page.only-first")),
    h("ul", { class: "records" }, items),
  );
}
