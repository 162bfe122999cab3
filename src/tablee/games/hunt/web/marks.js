// What is written or marked on the hunt's pieces, wherever they lie.

import { fill, h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { box, drop } from "/static/kit/layout.js";
import { draw } from "/static/kit/render.js";
import { cardLabel, hunterFace } from "./cards.js";
import { preyOf } from "./families.js";
import { isAmong, plusOne } from "./tiles.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function showMarks(table) {
  showAim(table);
  showBoosts(table);
  showLabels(table);
}

/** Mark where the card chosen for a power will go. @param {Table} table */
function showAim(table) {
  const { aimed, layout } = table;
  table.aim.hidden = !aimed || table.viewer === null;
  if (!aimed) return;
  const [spot, side] = [table.spotOf(aimed), layout.deck.w * 0.5];
  drop(table.aim, box(spot.x + (spot.w - side) / 2, spot.y + spot.h - side * 0.2, side));
  draw(table.aim, () => h("span", {}, icon(aimed === "deck" ? "under" : "swap")));
}

/** Mark the cards of the hand that count one more against the pile. @param {Table} table */
function showBoosts(table) {
  const [tiles, top] = [table.tiles(table.viewer), table.pile.at(-1)?.id];
  if (tiles.do !== "boost") return;
  for (const { element, copy } of table.hand) {
    const isAimed = top && preyOf(table.stage.pieces, copy[0]).includes(top[0]);
    const isBoosted = isAimed && isAmong(tiles.when, top) && isAmong(tiles.cards, copy);
    const badge = element.querySelector(".plus-one");
    if (!isBoosted) badge?.remove();
    else if (!badge) element.append(plusOne());
  }
}

/** Counts and labels. @param {Table} table */
function showLabels(table) {
  const { pieces } = table.stage;
  const top = table.pile.at(-1)?.copy;
  table.deckCount.textContent = String(table.deckSize);
  table.deck.classList.toggle("empty", !table.deckSize);
  table.deck.setAttribute("aria-label", say("hunt.board.deck", { count: table.deckSize }));
  table.pileCount.textContent = `×${table.pile.length}`;
  table.pileCount.hidden = table.pile.length < 2;
  table.pileSpot.setAttribute(
    "aria-label",
    say("hunt.board.pile", { count: table.pile.length, card: top ? cardLabel(pieces, top) : "" }),
  );
  table.discardSpot.setAttribute(
    "aria-label",
    say("hunt.board.discards", { count: table.discards.length }),
  );
  const isShielded = Boolean(top && pieces.piece(top)?.effect === "shield");
  table.pileSpot.classList.toggle("shielded", isShielded);
  for (const { id, prey } of pieces.game.families) {
    const beatsTop = Boolean(top && !isShielded && prey?.includes(top[0]));
    table.ring.querySelector(`.cycle-${id}`)?.classList.toggle("beats-top", beatsTop);
  }
  const own = table.viewer === null ? undefined : table.hunters[table.viewer];
  table.hunter.hidden = !own;
  if (own && table.hunter.dataset.hunter !== own) {
    table.hunter.dataset.hunter = own;
    table.hunter.setAttribute("aria-label", table.power(own));
    fill(table.hunter, hunterFace(pieces, own), icon("eye"));
  }
  table.hunter.classList.toggle("remembers", table.spied.length > 0);
}
