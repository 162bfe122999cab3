// All of an edition's pieces on the felt, family by family, each copy with a tile of its own.

import { at } from "/static/kit/addresses.js";
import { art, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { abilityCard } from "./abilities.js";
import { familySentence } from "./families.js";
import { PieceEditor } from "./piece.js";
import { contentOf, copiesOf, emblemOf, pictureOf, plainName } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */

/** @param {LiveEdition} live */
export function felt(live) {
  const { inventing } = live;
  const { families, pieces } = live.usualGame;
  const inFamilies = families.map((family) => {
    const members = pieces.filter(({ id }) => family.pieces.includes(id));
    return h("section", { key: family.id }, tile(live, emblemOf(family)), copyTiles(live, members));
  });
  const others = pieces.filter(({ id }) => !families.some((family) => family.pieces.includes(id)));
  const byKind = [...new Set(others.map(({ kind }) => kind))].map((kind) => {
    const members = others.filter((piece) => piece.kind === kind);
    const heading = h("h2", {}, say("workshop.page.kind", { kind }));
    if (!inventing || !members.some((piece) => piece.tiles))
      return h("section", { key: kind }, heading, copyTiles(live, members));
    const pairs = members.map((piece) =>
      h("div", { key: piece.id }, copyTiles(live, [piece]), abilityCard(live, inventing, piece)),
    );
    return h("section", { key: kind }, heading, h("div", { class: "able" }, pairs), fairLink(live));
  });
  return h("div", { class: "felt", "data-kind": pieces[0]?.kind }, inFamilies, byKind);
}

/** @param {LiveEdition} live */
function fairLink({ edition }) {
  const look = { label: say("workshop.ability.fair"), picture: art("lab"), kind: "fair" };
  return link(look, at(`/lab?game=${edition.game}&edition=${edition.id}&question=fair`));
}

/** The house rules say how many copies there are. @param {LiveEdition} live @param {Piece[]} pieces */
const copyTiles = (live, pieces) =>
  h(
    "div",
    { class: "tiles" },
    pieces.flatMap((piece) => copiesOf(live, piece)).map((slot) => tile(live, slot)),
  );

/** @param {LiveEdition} live @param {Slot} slot */
function aside(live, slot) {
  if (slot.family) return familySentence(live.game.families, slot.family);
  if (!live.edition.copies[slot.piece?.id ?? ""]?.includes(slot.id))
    return say("workshop.page.out-of-play");
  return contentOf(live, slot).name ? plainName(slot) : "";
}

/** @param {LiveEdition} live @param {Slot} slot */
function tile(live, slot) {
  const content = contentOf(live, slot);
  const isEcho = !content.picture && slot.id !== (slot.piece ?? slot).id;
  const looks = [slot.family && "family", content.picture && "redrawn", isEcho && "echo"];
  const parts = [
    picture(pictureOf(live, slot), "portrait"),
    h("strong", {}, content.name ?? plainName(slot)),
    h("span", { class: "aside" }, aside(live, slot)),
    slot.family && live.role && h("span", { class: "invite" }, say("workshop.family.invent")),
    live.busy.includes(slot.id) &&
      h("span", { class: "busy" }, icon("person"), say("workshop.page.busy")),
    (content.picture || live.role) &&
      picture(art(content.picture ? "star" : "icons/pencil"), "sticker"),
  ];
  const classes = ["tile", ...looks.filter(Boolean)].join(" ");
  const properties = { class: classes, key: slot.id, "data-piece": slot.id };
  const onclick = () => new PieceEditor(live, slot);
  return live.role
    ? h("button", { ...properties, type: "button", onclick }, parts)
    : h("div", properties, parts);
}
