// Where a pupil tries: a die or a deck on the screen, or keys to tally a real one.

import { recall, remember } from "/static/kit/device.js";
import { art, button, fill, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { flourish } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { carefulButton } from "/static/lib/chrome.js";
import { anyOf, everyPiece, side } from "./sides.js";

export const isReal = () => recall("real-trials", false);

/**
 * @param {import("./types.js").Draw} draw @param {string} back what shows before the first try
 * @param {object} on
 * @param {(piece: import("./types.js").Piece) => void} on.add
 * @param {() => void} on.undo @param {() => void} on.erase @param {() => void} on.change
 */
export function trying(draw, back, { add, undo, erase, change }) {
  const { kind, bag } = draw;
  const element = h("div", { class: "panel trying" });
  const thrower = h(
    "button",
    { class: "thrower", type: "button", "aria-label": say("lab.chance.throw", { kind }) },
    side(kind, { picture: back }),
    picture(art("hand")),
  );
  thrower.addEventListener("click", () => {
    const piece = anyOf(everyPiece(draw));
    const shown = side(kind, piece);
    fill(thrower, shown);
    flourish(shown, kind === "die" ? "tumble" : "flip");
    sound(kind === "die" ? "land" : "card");
    add(piece);
  });
  const keys = bag.map((piece) => {
    const shown = side(kind, piece);
    function onclick() {
      flourish(shown, "pop");
      sound("tap");
      add(piece);
    }
    return h("button", { type: "button", "aria-label": say(piece.name), onclick }, shown);
  });
  const stage = h("div", { class: "hand" });
  const label = h("span");
  const swap = h("button", { class: "button", type: "button" }, icon("swap"), label);
  swap.addEventListener("click", () => {
    remember("real-trials", !isReal());
    dress();
    change();
  });

  function dress() {
    fill(stage, isReal() ? h("div", { class: `keypad of-${kind}` }, keys) : thrower);
    label.textContent = say(isReal() ? "lab.chance.use-screen" : "lab.chance.use-real", { kind });
  }

  dress();
  fill(
    element,
    stage,
    h(
      "div",
      { class: "row" },
      swap,
      button({ label: say("lab.chance.undo"), icon: "undo", kind: "round" }, undo),
      carefulButton({ label: say("lab.chance.erase"), icon: "trash", kind: "round" }, erase),
    ),
  );
  return element;
}
