// The step before what can't be undone, on a screen that a small child holds. Four digits are
// written out in words, and the first wrong one ends it: random taps pass once in 6,561 tries.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { redraw } from "/static/kit/render.js";
import { attempt, notice, openDialog } from "./chrome.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LENGTH = 4;

/**
 * Resolves to whether an adult agreed.
 * @param {string} consequence what will happen, in a sentence @returns {Promise<boolean>}
 */
export function askAnAdult(consequence) {
  const wanted = Array.from({ length: LENGTH }, () => 1 + Math.floor(Math.random() * 9));
  let typed = 0;
  const press = (/** @type {number} */ digit) => {
    if (!dialog.open) return;
    if (digit !== wanted[typed]) {
      dialog.close();
      return notice(say("adult.wrong"));
    }
    if (++typed === LENGTH) dialog.close();
    redraw();
  };
  const words = () =>
    wanted.map((digit, index) =>
      h("li", { class: index < typed && "typed" }, say(`adult.digit.${digit}`)),
    );
  const keys = () => DIGITS.map((digit) => button({ label: String(digit) }, () => press(digit)));
  const dialog = openDialog(say("adult.title"), () =>
    h(
      "div",
      { class: "adult-step" },
      h(
        "div",
        { class: "stack" },
        h("p", {}, h("strong", {}, consequence)),
        h("p", {}, say("adult.ask")),
        h("ol", {}, words()),
      ),
      h("div", { class: "keypad" }, keys()),
    ),
  );
  dialog.addEventListener("keydown", ({ code }) => {
    // By position, since a French keyboard's digits need the Shift key.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit) press(Number(digit));
  });
  return new Promise((done) => dialog.addEventListener("close", () => done(typed === LENGTH)));
}

/** @param {import("/static/kit/dom.js").Look} look @param {string} consequence @param {() => unknown} action */
export const adultButton = (look, consequence, action) =>
  button(
    look,
    attempt(async () => (await askAnAdult(consequence)) && action()),
  );
