// A game's illustrated rules: `steps(pieces)` of its `rulebook.js`, dressed by its `rulebook.css`.

import { art, button, h, link, loadStyles } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { canSpeak, speak } from "/static/kit/voice.js";
import { notice, pageHeader, startPage } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { WORDS } from "./rules/words.js";

/** @typedef {import("/static/kit/rulebook.js").Step} Step */

/** Only the latest request goes on reading. */
let reading = 0;

/** @param {{step: Step, card: HTMLElement}[]} parts */
async function read(parts) {
  if (!canSpeak()) return notice(say(WORDS.noVoice));
  const own = ++reading;
  for (const { step, card } of parts) {
    card.classList.add("reading");
    card.scrollIntoView({ block: "nearest" });
    await speak(`${step.title}. ${step.words}`);
    card.classList.remove("reading");
    if (own !== reading) return;
  }
}

/** @param {Step} step */
function stepCard(step) {
  const { title, words, scene } = step;
  const notes = /** @type {const} */ (["ruling", "ours"]).map((mark) => {
    const note = step[mark];
    return (
      note && h("p", { class: "note" }, h("b", { class: mark }, say(WORDS[mark])), " ", say(note))
    );
  });
  const listen = button({ label: say(WORDS.read, { title }), icon: "sound", kind: "round" }, () =>
    read([{ step, card }]),
  );
  /** @type {HTMLElement} */
  const card = h(
    "li",
    { class: "panel stack" },
    h("div", { class: "scene", "aria-hidden": true }, scene),
    h("div", { class: "step-title" }, h("h2", {}, title), listen),
    h("p", { class: "rule" }, words),
    notes,
  );
  return { step, card };
}

startPage(async () => {
  const pieces = await loadPieces(
    location.pathname.split("/")[2],
    new URLSearchParams(location.search).get("edition"),
  );
  const { id, credit } = pieces.game;
  const rulebook = await import(`/games/${id}/rulebook.js`);
  await loadStyles(`/games/${id}/rulebook.css`);
  const parts = /** @type {Step[]} */ (rulebook.steps(pieces)).map(stepCard);
  document.body.append(
    pageHeader(pieces.title, art("book")),
    h(
      "main",
      { class: "page stack" },
      h(
        "div",
        { class: "row" },
        button({ label: say(WORDS.readAll), icon: "sound" }, () => read(parts)),
        link(
          { label: say(WORDS.play), icon: "play", kind: "primary" },
          `/new/${id}${location.search}`,
        ),
      ),
      h(
        "ol",
        { class: "steps" },
        parts.map(({ card }) => card),
      ),
      h("p", { class: "aside" }, say(WORDS.legend)),
      credit && h("p", { class: "aside" }, say(credit)),
    ),
  );
});
