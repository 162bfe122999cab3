// Her sticker album: a scene, and a tray of stickers. One tap picks a sticker up, the next puts it down.

import { art, button, h } from "/static/kit/dom.js";
import { figure } from "/static/kit/figure.js";
import { say } from "/static/kit/language.js";
import { sound } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { openDialog } from "/static/lib/chrome.js";
import {
  albumOf,
  changeAlbum,
  looseStickers,
  stickerPicture,
  stickerWords,
} from "/static/lib/stickers.js";
import { editionIn } from "./boxes.js";
import { playersOf } from "./me.js";

/** @typedef {import("/static/lib/stickers.js").Spot} Spot */
/** @typedef {import("/static/lib/stickers.js").Sticker} Sticker */

const SCENES = ["meadow", "seaside", "night"];
const [SMALLEST, USUAL, BIGGEST] = [8, 15, 36];
const SELF = "self";
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-4, 0], ArrowRight: [4, 0], ArrowUp: [0, -4], ArrowDown: [0, 4] };

/** @param {number} least @param {number} value @param {number} most */
const clamp = (least, value, most) => Math.round(Math.max(least, Math.min(value, most)));

/** @param {string} avatar @param {import("./boxes.js").Boxes} boxes */
export function openAlbum(avatar, boxes) {
  /** The table of the sticker in her hand. The newest is there already. @type {string | null} */
  let held = looseStickers(avatar)[0]?.table ?? null;

  /** @param {string} id @returns {Spot | undefined} */
  function spotOf(id) {
    const { self = { x: 50, y: 68, size: 20 }, stickers } = albumOf(avatar);
    return id === SELF ? self : stickers.find(({ table }) => table === id)?.spot;
  }

  /** On top of the others, or with nothing, back in the tray. @param {Partial<Spot>} [change] */
  function move(change) {
    if (!held) return;
    const { x, y, size } = { x: 50, y: 50, size: USUAL, ...spotOf(held), ...change };
    const spot = change && {
      x: clamp(4, x, 96),
      y: clamp(6, y, 94),
      size: clamp(SMALLEST, size, BIGGEST),
    };
    const { stickers } = albumOf(avatar);
    const moved = stickers.filter(({ table }) => table === held).map((one) => ({ ...one, spot }));
    const others = stickers.filter(({ table }) => table !== held);
    changeAlbum(avatar, held === SELF ? { self: spot } : { stickers: [...others, ...moved] });
    sound(change ? "card" : "slide");
    if (!change) held = null;
  }

  /** A key press has no place of its own. @param {MouseEvent & {currentTarget: Element}} event */
  function putDown({ currentTarget, clientX, clientY, detail }) {
    if (!held) return speak(say("stickers.pick"));
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    move(
      detail ? { x: (100 * (clientX - left)) / width, y: (100 * (clientY - top)) / height } : {},
    );
    if (detail) held = null;
  }

  /** @param {string} id @param {string} words @param {Element} picture */
  function pickable(id, words, picture) {
    const spot = spotOf(id);
    const style = spot ? { left: `${spot.x}%`, top: `${spot.y}%`, "--size": spot.size } : {};
    const onclick = () => {
      held = held === id ? null : id;
      if (held) speak(words);
      sound("tap");
    };
    const state = { key: id, "aria-label": words, "aria-pressed": held === id };
    return h("button", { class: "pickable", type: "button", ...state, style, onclick }, picture);
  }

  /** @param {Sticker} sticker */
  function stickerButton(sticker) {
    const edition = editionIn(boxes, sticker.edition);
    const words = stickerWords(sticker, edition);
    return pickable(sticker.table, words, stickerPicture(sticker, edition));
  }

  function tools() {
    const spot = held && spotOf(held);
    /** @param {string} label @param {string} icon @param {() => void} action */
    const tool = (label, icon, action, isOffered = Boolean(spot)) =>
      button({ label, icon, kind: "round", with: { disabled: !isOffered } }, action);
    const resize = (/** @type {number} */ by) => () => spot && move({ size: spot.size * by });
    const next = SCENES[(SCENES.indexOf(albumOf(avatar).scene) + 1) % SCENES.length];
    const scenery = { label: say("stickers.scene"), picture: art(next), kind: "round scenery" };
    return h(
      "div",
      { class: "row" },
      button(scenery, () => changeAlbum(avatar, { scene: next })),
      tool(say("stickers.bigger"), "plus", resize(1.3)),
      tool(say("stickers.smaller"), "minus", resize(1 / 1.3)),
      tool(say("stickers.take-off"), "undo", () => move(), Boolean(spot) && held !== SELF),
    );
  }

  /** @param {KeyboardEvent} event */
  function nudge(event) {
    const [way, spot] = [ARROWS[event.key], held && spotOf(held)];
    if (!way || !spot) return;
    event.preventDefault();
    move({ x: spot.x + way[0], y: spot.y + way[1] });
  }

  const dialog = openDialog(say("stickers.title"), () => {
    const { stickers, scene } = albumOf(avatar);
    const [me] = playersOf(avatar);
    const waiting = looseStickers(avatar);
    const style = { "background-image": `url("${art(scene)}")` };
    const ground = { class: "ground", type: "button", "aria-label": say("stickers.put-down") };
    return h(
      "div",
      { class: "album", onkeydown: nudge },
      h(
        "div",
        { class: `scene ${held ? "awaiting" : ""}` },
        h("button", { ...ground, style, onclick: putDown }),
        pickable(SELF, me.name, figure(me)),
        stickers.filter(({ spot }) => spot).map(stickerButton),
      ),
      tools(),
      h(
        "div",
        { class: "tray" },
        waiting.map(stickerButton),
        !waiting.length && h("p", {}, say("stickers.none")),
      ),
    );
  });
  dialog.classList.add("whole-screen");
  speak(
    say(
      held ? "stickers.place" : albumOf(avatar).stickers.length ? "stickers.pick" : "stickers.none",
    ),
  );
}
