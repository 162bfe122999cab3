// One edition: all its pieces, and what can be done with it.

import { art, button, fill, h, icon, link, picture, setStyle } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, pageHeader } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { openPrinting, saveFile } from "./files.js";
import { houseRules } from "./house-rules.js";
import { openInvitation, openMakersLink } from "./invite.js";
import { forgetEdition, loadWorkshop } from "./known.js";
import { LiveEdition } from "./live.js";
import { PieceEditor } from "./piece.js";
import { savedField } from "./saving.js";
import { saveStatus } from "./status.js";
import { KIND_NAMES, WORDS } from "./words.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {Record<string, number>} Limits */

/** @param {string} id */
export async function showStudio(id) {
  const [live, { limits }] = await Promise.all([LiveEdition.open(id), loadWorkshop()]);
  const { game } = await loadPieces(live.edition.game);
  const back = link(
    { label: say(WORDS.workshop), picture: art("workshop"), kind: "round" },
    "/workshop",
  );
  const header = pageHeader(live.edition.name, undefined, [back]);
  const warning = h("p", { class: "warning", role: "status" });
  follow(live, () => {
    document.title = `${live.edition.name} · Tablée`;
    setText(header.querySelector("h1 span"), live.edition.name);
    setText(warning, live.role ? live.lost : say(WORDS.readOnly));
  });
  const kinds = [...new Set(game.pieces.map((piece) => piece.kind))];
  fill(
    document.body,
    header,
    h(
      "main",
      { class: "page stack" },
      toolbar(live, game),
      warning,
      h(
        "div",
        { class: "shelves" },
        kinds.map((kind) => shelf(live, game, kind, limits)),
      ),
      live.role && settings(live, game, limits),
    ),
  );
}

/** @param {LiveEdition} live @param {() => void} update */
function follow(live, update) {
  live.addEventListener("change", update);
  update();
}

/** Leaves equal words alone, so that a screen reader doesn't say them again. @param {Element | null} element @param {string} words */
function setText(element, words) {
  if (element && element.textContent !== words) element.textContent = words;
}

/** @param {LiveEdition} live @param {Game} game */
function toolbar(live, game) {
  const count = h("strong", {});
  const bar = h("span", { class: "progress" });
  follow(live, () => {
    const done = Object.values(live.edition.pieces).filter((piece) => piece.picture).length;
    setText(count, say(WORDS.progress, { done, all: game.pieces.length }));
    setStyle(bar, { "--done": done / game.pieces.length });
  });
  const playing = `/new/${game.id}?edition=${live.edition.id}`;
  return h(
    "div",
    { class: "toolbar" },
    h("div", { class: "tally" }, count, bar, live.role && saveStatus(live)),
    h(
      "div",
      { class: "row" },
      live.role &&
        button(
          { label: say(WORDS.invite), icon: "invite" },
          attempt(() => openInvitation(live)),
        ),
      button({ label: say(WORDS.print), icon: "print" }, () => openPrinting(game, live.path)),
      link({ label: say(WORDS.play), icon: "play", kind: "primary" }, playing),
    ),
  );
}

/** @param {LiveEdition} live @param {Game} game @param {string} kind @param {Limits} limits */
function shelf(live, game, kind, limits) {
  const pieces = game.pieces.filter((piece) => piece.kind === kind);
  const name = KIND_NAMES[/** @type {keyof typeof KIND_NAMES} */ (kind)] ?? WORDS.pieces;
  return h(
    "section",
    { class: "shelf", "data-kind": kind },
    h("h2", {}, say(name)),
    h(
      "div",
      { class: "tiles" },
      pieces.map((piece) => tile(live, piece, limits)),
    ),
  );
}

/** @param {LiveEdition} live @param {Game["pieces"][number]} piece @param {Limits} limits */
function tile(live, piece, limits) {
  const ourArt = gameArt(live.edition.game, piece.id);
  const ourName = capitalised(say(piece.name));
  const image = picture(ourArt, "portrait");
  const [name, formerly] = [h("strong", {}), h("span", { class: "aside" })];
  const busy = h("span", { class: "busy" }, icon("person"), say(WORDS.busy));
  const sticker = picture(art("star"), "sticker");
  const pencil = picture(art("icons/pencil"), "sticker");
  const onclick = () => new PieceEditor(live, piece, limits).open();
  const parts = [image, name, formerly, busy, sticker, live.role && pencil];
  const properties = { class: "tile", "data-piece": piece.id };
  const element = live.role
    ? h("button", { ...properties, type: "button", onclick }, parts)
    : h("div", properties, parts);
  follow(live, () => {
    const custom = live.edition.pieces[piece.id];
    const url = custom.picture ?? ourArt;
    if (image.getAttribute("src") !== url) image.src = url;
    setText(name, custom.name ?? ourName);
    setText(formerly, custom.name ? ourName : "");
    element.classList.toggle("redrawn", Boolean(custom.picture));
    sticker.hidden = !custom.picture;
    pencil.hidden = Boolean(custom.picture);
    busy.hidden = !live.busy.includes(piece.id);
  });
  return element;
}

/** Folded away on the pupils' devices. @param {LiveEdition} live @param {Game} game @param {Limits} limits */
function settings(live, game, limits) {
  const words = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, icon("smile"), say(WORDS.ourEdition)),
    savedField(live, {
      label: say(WORDS.editionName),
      path: "",
      key: "name",
      read: () => live.edition.name,
      most: limits.name,
      required: true,
    }),
    savedField(live, {
      label: say(WORDS.makers),
      note: say(WORDS.makersHow),
      path: "",
      key: "credits",
      read: () => live.edition.credits,
      most: limits.credits,
      rows: 4,
    }),
    keeping(live),
  );
  const panels = h("div", { class: "pair" }, words, houseRules(live, game));
  if (live.role !== "editor") return panels;
  return h("details", {}, h("summary", {}, say(WORDS.more)), panels);
}

/** @param {LiveEdition} live */
function keeping(live) {
  async function erase() {
    await api("DELETE", live.path, { token: live.token });
    forgetEdition(live.edition.id);
    location.assign("/workshop");
  }
  return h(
    "div",
    { class: "row" },
    button(
      { label: say(WORDS.export), icon: "download" },
      attempt(() => saveFile(`${live.path}/zip`)),
    ),
    live.role === "maker" &&
      button(
        { label: say(WORDS.myLink), icon: "key" },
        attempt(() => openMakersLink(live)),
      ),
    live.role !== "editor" && carefulButton({ label: say(WORDS.erase), icon: "trash" }, erase),
  );
}
