// All of an edition's pieces on the felt, family by family, each copy with a tile of its own.

import { at } from "/static/kit/addresses.js";
import { art, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { memo } from "/static/kit/render.js";
import { abilityTile, advice, openRules } from "./builders.js";
import { familySentence } from "./families.js";
import { PieceEditor } from "./piece.js";
import {
  allSlots,
  COVER,
  contentOf,
  copiesOf,
  emblemOf,
  faceOf,
  nameOf,
  plainName,
} from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */

/** @param {LiveEdition} live */
export function felt(live) {
  const { edition, game, busy, outbox, covers } = live;
  const unsent = [...outbox.waiting.values()].map(({ address }) => address);
  // It is slow to describe, so it waits while she types or draws in front of it.
  const inputs = covers ? ["covered"] : [edition, game, busy.join(), unsent.join()];
  const shell = h("div", { class: "felt", "data-kind": game.pieces[0]?.kind });
  return memo(shell, inputs, () => sections(live).flat());
}

/** @param {LiveEdition} live */
function sections(live) {
  const { families, pieces } = live.game;
  /** @param {Piece[]} some @param {Slot[]} more */
  const tiles = (some, ...more) =>
    h(
      "div",
      { class: "tiles" },
      [...some.flatMap((piece) => copiesOf(live, piece)), ...more].map((slot) => tile(live, slot)),
    );
  const inFamilies = families.map((family) => {
    const members = pieces.filter(({ id }) => family.pieces.includes(id));
    return h("section", { key: family.id }, tile(live, emblemOf(family)), tiles(members));
  });
  const others = pieces.filter(({ id }) => !families.some((family) => family.pieces.includes(id)));
  const able = others.filter(({ kind }) => live.inventing?.builders[kind]);
  const rest = others.filter((piece) => !able.includes(piece));
  const pairs = able.map((piece) =>
    h("div", { key: piece.id }, tiles([piece]), abilityTile(live, piece)),
  );
  /** @param {string} kind */
  const heading = (kind) => h("h2", {}, say("workshop.page.kind", { kind }));
  return [
    rulesTile(live),
    inFamilies,
    able.length > 0 &&
      h("section", {}, heading(able[0].kind), h("div", { class: "able" }, pairs), fairness(live)),
    h("section", { key: "rest" }, heading(rest[0]?.kind ?? "cover"), tiles(rest, COVER)),
  ];
}

/** @param {LiveEdition} live */
function fairness({ edition }) {
  if (edition.options.hunters === false)
    return h("p", { class: "fair" }, say("workshop.ability.unused"));
  const look = { label: say("workshop.ability.fair"), picture: art("lab"), kind: "fair" };
  return link(look, at(`/lab?game=${edition.game}&edition=${edition.id}&question=fair`));
}

/** A button for who may change things. @param {LiveEdition} live @param {Record<string, unknown>} properties @param {import("/static/kit/dom.js").Child[]} parts @param {() => unknown} onclick */
const pressable = ({ role }, properties, parts, onclick) =>
  role
    ? h("button", { ...properties, type: "button", onclick }, parts)
    : h("div", properties, parts);

/** @param {LiveEdition} live */
function rulesTile(live) {
  const { inventing, game } = live;
  if (!inventing) return null;
  const special = game.pieces.filter(({ copies, note }) => copies && note).length;
  const own = game.own_rules
    .filter(({ id }) => !id.startsWith("prey."))
    .map(({ text }) => say(text));
  if (special) own.unshift(say("workshop.rules.special", { count: special }));
  const parts = [
    h("span", { class: "portrait" }, inventing.overview(live.pieces)),
    h("strong", {}, say("workshop.rules.title")),
    h("span", { class: "aside" }, own.join(" ") || say("workshop.rules.ideas"), advice(live)),
    live.role && h("span", { class: "invite" }, say("workshop.rules.invent")),
  ];
  /** @param {string} id */
  function openFamily(id) {
    const slot = allSlots(live).find((one) => one.id === id);
    return slot && new PieceEditor(live, slot);
  }
  return pressable(live, { class: "tile family rules" }, parts, () =>
    openRules(live, inventing, openFamily),
  );
}

/** @param {LiveEdition} live @param {Slot} slot */
function aside(live, slot) {
  if (slot.family) return familySentence(live, slot.id);
  if (slot.piece && !live.edition.copies[slot.piece.id]?.includes(slot.id))
    return say("workshop.page.out-of-play");
  return contentOf(live, slot).artist;
}

/** @param {LiveEdition} live @param {Slot} slot */
function tile(live, slot) {
  const { picture: drawn, name } = contentOf(live, slot);
  // A card that only borrows its picture must not look taken.
  const isEcho = !drawn && slot.piece && (slot.id !== slot.piece.id || slot.id in live.edition.art);
  const isCard = slot.shape < 1;
  const looks = [slot.family && "family", isCard && "whole", drawn && "redrawn", isEcho && "echo"];
  const words = name && isCard ? plainName(slot) : nameOf(live, slot);
  const parts = [
    faceOf(live, slot),
    h("strong", { class: isCard && "unseen" }, words),
    h("span", { class: "aside" }, aside(live, slot)),
    slot.family && live.role && h("span", { class: "invite" }, say("workshop.family.invent")),
    live.busy.includes(slot.id) &&
      h("span", { class: "busy" }, icon("person"), say("workshop.page.busy")),
    !drawn && live.role && picture(art("icons/pencil"), "sticker"),
  ];
  const classes = ["tile", ...looks.filter(Boolean)].join(" ");
  const properties = { class: classes, key: slot.id, "data-piece": slot.id };
  return pressable(live, properties, parts, () => new PieceEditor(live, slot));
}
