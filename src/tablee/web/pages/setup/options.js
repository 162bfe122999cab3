// The rule options, behind one tap. Only what differs from the edition's rules is kept.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { openDialog } from "/static/lib/chrome.js";
import { choiceLabel, isInvented, isSame, usualOptions } from "/static/lib/options.js";

/** @typedef {{options: Record<string, any>, hints: boolean}} Wishes */

/**
 * @template T
 * @param {string} label @param {[string, T][]} choices @param {T} current @param {(value: T) => void} choose
 */
function question(label, choices, current, choose) {
  const buttons = choices.map(([words, value]) =>
    button({ label: words, with: { "aria-pressed": isSame(value, current) } }, () => choose(value)),
  );
  return h(
    "div",
    { role: "group", "aria-label": label },
    h("h3", {}, label),
    h("div", { class: "row" }, buttons),
  );
}

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {number} seatCount @param {Wishes} wishes @param {() => void} closed */
export function openOptions({ game, edition }, seatCount, wishes, closed) {
  const rules = () =>
    game.options.map((option) => {
      const { id, label, choices, defaults } = option;
      const given = edition?.options?.[id] ?? defaults[seatCount];
      const values = choices.map(({ value }) => value);
      if (!values.some((value) => isSame(value, given))) values.push(given);
      /** @type {[string, unknown][]} */
      const offered = values.map((value) => [choiceLabel(option, value), value]);
      const choose = (/** @type {unknown} */ value) => {
        // What is usual may depend on how many play, and her choice must outlast a newcomer.
        if (isSame(value, given) && (id in usualOptions(game) || edition?.options?.[id]))
          delete wishes.options[id];
        else wishes.options[id] = value;
      };
      return (
        offered.length > 1 && question(say(label), offered, wishes.options[id] ?? given, choose)
      );
    });
  const inventions = () =>
    game.inventions.map(({ id, label }) => {
      const theirs = edition?.options?.[id];
      /** @type {[string, unknown][]} */
      const offered = [
        [say("setup.page.usual"), {}],
        [say("setup.page.invented"), theirs],
      ];
      const choose = (/** @type {unknown} */ value) => {
        if (value === theirs) delete wishes.options[id];
        else wishes.options[id] = value;
      };
      return (
        isInvented(theirs) && question(say(label), offered, wishes.options[id] ?? theirs, choose)
      );
    });
  const hints = () =>
    question(
      say("setup.page.hints"),
      [
        [say("setup.page.yes"), true],
        [say("setup.page.no"), false],
      ],
      wishes.hints,
      (value) => {
        wishes.hints = value;
      },
    );
  const done = () =>
    button({ label: say("setup.page.done"), icon: "check", kind: "primary done" }, () =>
      dialog.close(),
    );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("setup.page.options"), () =>
    h(
      "div",
      { class: "stack options" },
      rules(),
      inventions(),
      game.has_coach && hints(),
      h("div", { class: "row" }, done()),
    ),
  );
  dialog.addEventListener("close", closed);
}
