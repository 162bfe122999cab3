// All of an edition's pieces on the felt, family by family, each copy with a tile of its own.

import { at } from "/static/kit/addresses.js";
import { art, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { abilityCard } from "./abilities.js";
import { setPicture, setText } from "./controls.js";
import { familySentence } from "./families.js";
import { PieceEditor } from "./piece.js";
import { contentOf, copiesOf, emblemOf, pictureOf, plainName } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {Record<string, number>} Limits */

/** @param {LiveEdition} live @param {import("/static/kit/inventing.js").Inventing | null} inventing @param {Limits} limits */
export function felt(live, inventing, limits) {
  const { families, pieces } = live.usualGame;
  const inFamilies = families.map((family) => {
    const members = pieces.filter(({ id }) => family.pieces.includes(id));
    const heading = tile(live, emblemOf(family), limits);
    return h("section", {}, heading, copyTiles(live, members, limits));
  });
  const others = pieces.filter(({ id }) => !families.some((family) => family.pieces.includes(id)));
  const byKind = [...new Set(others.map(({ kind }) => kind))].map((kind) => {
    const members = others.filter((piece) => piece.kind === kind);
    const heading = h("h2", {}, say("workshop.page.kind", { kind }));
    const tiles = copyTiles(live, members, limits);
    const able = inventing ? members.filter((piece) => piece.tiles) : [];
    if (!inventing || !able.length) return h("section", {}, heading, tiles);
    const pairs = able.map((piece) =>
      h("div", {}, copyTiles(live, [piece], limits), abilityCard(live, inventing, piece)),
    );
    return h("section", {}, heading, h("div", { class: "able" }, pairs), fairLink(live));
  });
  return h("div", { class: "felt", "data-kind": pieces[0]?.kind }, inFamilies, byKind);
}

/** @param {LiveEdition} live */
function fairLink({ edition }) {
  const look = { label: say("workshop.ability.fair"), picture: art("lab"), kind: "fair" };
  return link(look, at(`/lab?game=${edition.game}&edition=${edition.id}&question=fair`));
}

/** The house rules say how many copies there are. @param {LiveEdition} live @param {Piece[]} pieces @param {Limits} limits */
function copyTiles(live, pieces, limits) {
  const element = h("div", { class: "tiles" });
  /** @type {Map<string, HTMLElement>} */
  const made = new Map();
  let shown = "";
  live.follow(() => {
    const slots = pieces.flatMap((piece) => copiesOf(live, piece));
    if (shown === slots.map(({ id }) => id).join()) return;
    shown = slots.map(({ id }) => id).join();
    for (const slot of slots) if (!made.has(slot.id)) made.set(slot.id, tile(live, slot, limits));
    fill(
      element,
      slots.map(({ id }) => made.get(id)),
    );
  });
  return element;
}

/** @param {LiveEdition} live @param {Slot} slot @param {Limits} limits */
function tile(live, slot, limits) {
  const image = picture(pictureOf(live, slot), "portrait");
  const [name, aside] = [h("strong", {}), h("span", { class: "aside" })];
  const busy = h("span", { class: "busy" }, icon("person"), say("workshop.page.busy"));
  const sticker = picture(art("star"), "sticker");
  const pencil = picture(art("icons/pencil"), "sticker");
  const onclick = () => new PieceEditor(live, slot, limits).open();
  const invitation =
    slot.family && live.role && h("span", { class: "invite" }, say("workshop.family.invent"));
  const parts = [image, name, aside, invitation, busy, sticker, live.role && pencil];
  const properties = { class: slot.family ? "tile family" : "tile", "data-piece": slot.id };
  const element = live.role
    ? h("button", { ...properties, type: "button", onclick }, parts)
    : h("div", properties, parts);

  function asideText() {
    if (slot.family) return say(familySentence(live.game.families, slot.family));
    if (!live.edition.copies[slot.piece?.id ?? ""].includes(slot.id))
      return say("workshop.page.out-of-play");
    return contentOf(live, slot).name ? plainName(slot) : "";
  }
  live.follow(() => {
    const content = contentOf(live, slot);
    setPicture(image, pictureOf(live, slot));
    setText(name, content.name ?? plainName(slot));
    setText(aside, asideText());
    element.classList.toggle("redrawn", Boolean(content.picture));
    element.classList.toggle("echo", !content.picture && slot.id !== (slot.piece ?? slot).id);
    sticker.hidden = !content.picture;
    pencil.hidden = Boolean(content.picture);
    busy.hidden = !live.busy.includes(slot.id);
  });
  return element;
}
