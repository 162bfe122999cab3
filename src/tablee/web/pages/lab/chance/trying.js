// Where a pupil tries: a die or a deck on the screen, or keys to tally a real one.

import { recall, remember } from "/static/kit/device.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { flourish } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { carefulButton } from "/static/lib/chrome.js";
import { anyOf, everyPiece, side } from "./sides.js";

export const isReal = () => recall("real-trials", false);

/**
 * @param {import("./types.js").Draw} draw
 * @param {import("./types.js").Side | null} last what the screen's last try gave
 * @param {string} back what shows before the first
 * @param {object} on
 * @param {(piece: import("./types.js").Piece) => void} on.add
 * @param {() => void} on.undo @param {() => void} on.erase @param {() => void} on.change
 */
export function trying(draw, last, back, { add, undo, erase, change }) {
  const { kind, bag } = draw;

  /** @param {{currentTarget: Element}} event */
  function throwOne({ currentTarget }) {
    flourish(currentTarget.children[0], kind === "die" ? "tumble" : "flip");
    sound(kind === "die" ? "land" : "card");
    add(anyOf(everyPiece(draw)));
  }

  const keys = bag.map((piece) => {
    function onclick(/** @type {{currentTarget: Element}} */ { currentTarget }) {
      flourish(currentTarget.children[0], "pop");
      sound("tap");
      add(piece);
    }
    const look = { type: "button", "aria-label": say(piece.name), onclick };
    return h("button", look, side(kind, piece));
  });
  const label = say("lab.chance.throw", { kind });
  const stage = isReal()
    ? h("div", { class: `keypad of-${kind}` }, keys)
    : h(
        "button",
        { class: "thrower", type: "button", "aria-label": label, onclick: throwOne },
        side(kind, last ?? { picture: back }),
        !last && picture(art("hand")),
      );
  const other = say(isReal() ? "lab.chance.use-screen" : "lab.chance.use-real", { kind });
  return h(
    "div",
    { class: "trying panel" },
    h("div", { class: "hand" }, stage),
    h(
      "div",
      { class: "row" },
      button({ label: other, icon: "swap" }, () => {
        remember("real-trials", !isReal());
        change();
      }),
      button({ label: say("lab.chance.undo"), icon: "undo", kind: "round" }, undo),
      carefulButton({ label: say("lab.chance.erase"), icon: "trash", kind: "round" }, erase),
    ),
  );
}
