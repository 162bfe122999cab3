// What the cards look like.

import { h, picture } from "/static/kit/dom.js";
import { capitalised } from "/static/kit/language.js";
import { character } from "/static/kit/life.js";
import { pips } from "/static/kit/pips.js";
import { preyOf, whoBeatsWhom } from "./families.js";
import { tileBar, tilesOf } from "./tiles.js";
import { placesOnWheel, wheelArrows } from "./wheel.js";

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */

/** With a true minus sign. @param {number} worth */
const signed = (worth) => String(worth).replace("-", "−");

/** A joker or a bomb: it may be played on anything. @param {string | null | undefined} effect */
export const isFree = (effect) => effect === "joker" || effect === "bomb";

/** Its worth, if that is not an ordinary card's. @param {Pieces} pieces @param {string} card */
export function specialWorth(pieces, card) {
  const ordinary = pieces.game.facts.score === "cards" ? 1 : Number(card[1]);
  const worth = pieces.piece(card)?.worth ?? ordinary;
  return worth === ordinary ? null : worth;
}

/** Smaller as it gets longer, on two lines at most. @param {string} name */
const nameTag = (name) =>
  h("span", { class: "given-name", style: { "--letters": name.length } }, h("span", {}, name));

/** Part of the picture: the card's label says it in words. @param {number} worth */
const coin = (worth) =>
  h("b", { class: `worth${worth < 0 ? " negative" : ""}`, "data-worth": signed(worth) });

/** A class's drawing fills the card. @param {string} url */
const filling = (url) => (url.endsWith(".svg") ? "" : " drawn");

/** The face of a card or of one of its copies, or with none the back. @param {Pieces} pieces @param {string | null} card */
export function cardFace(pieces, card) {
  if (!card) return h("span", { class: "face back" }, picture(pieces.url("back")));
  const [type, number] = card;
  const [given, url, hue] = [pieces.givenName(card), pieces.url(card), pieces.colour(type)];
  const [effect, worth] = [pieces.piece(card)?.effect, specialWorth(pieces, card)];
  const prey = isFree(effect) ? [] : preyOf(pieces, type);
  const emblem = (/** @type {string} */ family) => picture(pieces.url(`type-${family}`));
  return h(
    "span",
    {
      class: `face type-${type}${filling(url)}${given ? " named" : ""}`,
      style: { "--hue": hue, "--tint": `${hue}28`, "--prey": prey.length },
    },
    character(url),
    h("span", { class: "rank" }, h("b", {}, number), pips(Number(number))),
    worth !== null && coin(worth),
    effect && picture(pieces.url(`effect-${effect}`), "effect"),
    given && nameTag(given),
    h(
      "span",
      { class: "beats" },
      emblem(type),
      prey.length > 0 && picture(pieces.url("beats"), "arrow"),
      prey.map(emblem),
    ),
  );
}

/** @param {Pieces} pieces @param {string} hunter */
export const hunterFace = (pieces, hunter) =>
  h(
    "span",
    { class: `face hunter${filling(pieces.url(hunter))}` },
    character(pieces.url(hunter)),
    nameTag(capitalised(pieces.names[hunter])),
    tileBar(pieces, tilesOf(pieces, hunter)),
  );

/** An edition's name says nothing of type or number, so they follow it. @param {Pieces} pieces @param {string} card */
export function cardName(pieces, card) {
  const [given, plain] = [pieces.givenName(card), pieces.plainName(card)];
  return given ? `${given} (${plain})` : plain;
}

/** For a screen reader: its name, and what is special about it. @param {Pieces} pieces @param {string} card */
export const cardLabel = (pieces, card) =>
  [cardName(pieces, card), pieces.note(card)].filter(Boolean).join(". ");

/** Who beats whom, as a signboard. @param {Pieces} pieces */
export function cycle(pieces) {
  const { families } = pieces.game;
  const prey = Object.fromEntries(families.map(({ id, prey }) => [id, prey ?? ""]));
  const [radius, boldness] = families.length > 3 ? [13, 1.25] : [18, 1.9];
  const emblems = placesOnWheel(families.length).map((place, index) => {
    const [{ id }, [left, top]] = [families[index], place.map((at) => `${at - radius}%`)];
    const style = { left, top, "--side": `${2 * radius}%`, "--hue": pieces.colour(id) };
    return h("span", { class: `cycle-${id}`, style }, picture(pieces.url(`type-${id}`)));
  });
  const arrows = wheelArrows(prey, (id) => pieces.colour(id), radius + 1, boldness);
  const label = whoBeatsWhom(pieces);
  return h(
    "span",
    { class: "cycle", role: "img", "aria-label": label },
    h("span", {}, arrows, emblems),
  );
}
