// Inventing what a piece does. The game draws the tiles, and the server makes their sentence.
//
// A game with an option built from tiles has an `inventing.js` and an `inventing.css` beside its
// board. The script's exports are an `Inventing` (`kit/inventing.js`).

import { at } from "/static/kit/addresses.js";
import { button, fill, h, loadStyles, picture, setAttribute } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { speak } from "/static/kit/voice.js";
import { explain } from "/static/lib/api.js";
import { notice, openDialog } from "/static/lib/chrome.js";
import { isSame, setText } from "./controls.js";
import { saveStatus } from "./status.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/inventing.js").Inventing} Inventing */
/** @typedef {import("/static/kit/inventing.js").Tiles} Tiles */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */

/** @param {import("/static/kit/pieces.js").Game} game @returns {Promise<Inventing | null>} */
export async function loadInventing({ id, inventions }) {
  if (!inventions.length) return null;
  const folder = at(`/games/${id}`);
  const styles = loadStyles(`${folder}/inventing.css`);
  return (await Promise.all([import(`${folder}/inventing.js`), styles]))[0];
}

/** @param {LiveEdition} live @param {Piece} usual */
const current = (live, usual) => live.game.pieces.find(({ id }) => id === usual.id) ?? usual;

/** @param {Piece} piece */
const sentenceOf = ({ in_box, note }) => say(in_box || !note ? "workshop.ability.in-box" : note);

/** What the piece does, and for who may change it the way in. @param {LiveEdition} live @param {Inventing} inventing @param {Piece} usual */
export function abilityCard(live, inventing, usual) {
  const [pictures, sentence] = [h("span", { class: "tile-row" }), h("span", {})];
  const properties = { class: "tile ability", "data-ability": usual.id };
  const invitation = h("span", { class: "invite" }, say("workshop.ability.invent"));
  const onclick = () => openBuilder(live, inventing, usual);
  const element = live.role
    ? h("button", { ...properties, type: "button", onclick }, pictures, sentence, invitation)
    : h("div", properties, pictures, sentence);
  /** @type {unknown} */
  let shown;
  live.follow(() => {
    const piece = current(live, usual);
    setText(sentence, sentenceOf(piece));
    const state = [piece.tiles, live.edition.art];
    if (isSame(state, shown)) return;
    shown = state;
    fill(pictures, inventing.showTiles(live.pieces, piece.tiles));
  });
  return element;
}

/** @param {LiveEdition} live @param {Inventing} inventing @param {Piece} usual */
function openBuilder(live, inventing, usual) {
  const closing = new AbortController();
  const [{ id: option, actions }] = live.game.inventions;
  const sentence = h("p", { class: "sentence", role: "status" });
  const tiles = h("div", { class: "stack" });
  const hear = () => speak(sentenceOf(current(live, usual)));
  let choosing = Promise.resolve();
  let waiting = 0;

  function showTiles() {
    const now = current(live, usual);
    setAttribute(box, "aria-pressed", now.in_box);
    fill(tiles, inventing.buildTiles(live.pieces, actions, now.tiles, choose));
  }

  /** @param {Tiles | null | undefined} chosen null leaves it in the box, undefined is the usual */
  function choose(chosen, isRedrawn = false) {
    waiting += 1;
    setAttribute(box, "aria-pressed", chosen === null);
    choosing = choosing.then(async () => {
      try {
        await live.changeOptions((was) => ({
          ...was,
          [option]: { ...was[option], [usual.id]: chosen },
        }));
        if (waiting === 1 && !closing.signal.aborted) hear();
        if (isRedrawn) showTiles();
      } catch (error) {
        notice(explain(error));
        showTiles();
      }
      waiting -= 1;
    });
  }

  const box = button({ label: say("workshop.ability.box"), picture: live.pieces.url("box") }, () =>
    choose(current(live, usual).in_box ? undefined : null, true),
  );
  const name = live.edition.pieces[usual.id].name ?? usual.name;
  const dialog = openDialog(
    say("workshop.ability.title", { name }),
    h(
      "div",
      { class: "heard" },
      picture(live.pieces.url(usual.id)),
      sentence,
      button({ label: say("workshop.ability.hear"), icon: "sound", kind: "round" }, hear),
    ),
    h("div", { class: "scrolling" }, tiles),
    h(
      "div",
      { class: "row footer" },
      box,
      button({ label: say("workshop.ability.usual"), icon: "undo" }, () => choose(undefined, true)),
      button({ label: say("workshop.page.done"), icon: "check", kind: "primary" }, () =>
        dialog.close(),
      ),
    ),
  );
  dialog.classList.add("workbench", "builder");
  dialog.querySelector("h2")?.after(saveStatus(live, closing.signal));
  dialog.addEventListener("close", () => closing.abort());
  live.follow(() => setText(sentence, sentenceOf(current(live, usual))), closing.signal);
  showTiles();
}
