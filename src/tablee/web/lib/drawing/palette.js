// The pad's tools: some colours, three brushes, a paint pot, an eraser and undo.

import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { BRUSHES, CRAYONS } from "./pad.js";

/** @param {string} label @param {Node} content @param {boolean} isOn @param {() => unknown} onclick */
export function well(label, content, isOn, onclick) {
  const named = { "aria-label": label, title: label, "aria-pressed": isOn };
  const properties = { type: "button", class: "well", onclick, ...named };
  return h("button", properties, content, isOn && icon("check"));
}

/** @param {string} colour */
export const paint = (colour) => h("span", { class: "paint", style: { background: colour } });

/** @param {import("./pad.js").Pad} pad */
export function palette(pad) {
  const { tool } = pad;
  /** @param {string} label @param {Node} content @param {boolean} isChosen @param {Partial<typeof tool>} choice */
  const pick = (label, content, isChosen, choice) =>
    well(say(label), content, isChosen && !tool.isErasing, () =>
      Object.assign(tool, choice, { isErasing: false }),
    );
  const crayons = Object.entries(CRAYONS).map(([name, colour]) =>
    pick(`workshop.crayon.${name}`, paint(colour), tool.colour === colour, { colour }),
  );
  const brushes = Object.entries(BRUSHES).map(([name, width]) => {
    const sign =
      width === BRUSHES.pot
        ? picture(art("icons/fill"), "pot")
        : h("span", { class: "dab", style: { width: `${Math.sqrt(width) * 8}%` } });
    return pick(`workshop.brush.${name}`, sign, tool.width === width, { width });
  });
  const eraser = well(
    say("workshop.page.eraser"),
    h("span", { class: "eraser" }),
    tool.isErasing,
    () => Object.assign(tool, { isErasing: true }),
  );
  const undo = { label: say("workshop.page.undo"), icon: "undo" };
  return [
    h("div", { class: "wells" }, crayons),
    h("div", { class: "wells" }, brushes, eraser),
    h(
      "div",
      { class: "row" },
      button({ ...undo, with: { disabled: pad.isUntouched } }, () => pad.undo()),
      button({ label: say("workshop.page.clear"), icon: "trash" }, () => pad.cover(null)),
    ),
  ];
}
