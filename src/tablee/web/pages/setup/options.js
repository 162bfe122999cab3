// The rule options, behind one tap. Only what differs from the usual rules is kept.

import { recall } from "/static/kit/device.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { openDialog } from "/static/lib/chrome.js";
import { WORDS } from "./words.js";

/** @typedef {{options: Record<string, any>, hints: boolean}} Wishes */

/**
 * @template T
 * @param {string} label @param {[string, T][]} choices @param {T} current @param {(value: T) => void} choose
 */
function question(label, choices, current, choose) {
  const buttons = choices.map(([words, value]) => {
    const element = button({ label: words }, () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === element));
      choose(value);
    });
    element.setAttribute("aria-pressed", String(JSON.stringify(value) === JSON.stringify(current)));
    return element;
  });
  return h(
    "div",
    { role: "group", "aria-label": label },
    h("h3", {}, label),
    h("div", { class: "row" }, buttons),
  );
}

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {number} seatCount @param {Wishes} wishes @param {() => void} closed */
export function openOptions({ game, edition }, seatCount, wishes, closed) {
  const rules = game.options.map(({ id, label, choices, defaults }) => {
    const current = wishes.options[id] ?? defaults[seatCount];
    /** @type {[string, unknown][]} */
    const offered = choices.map((choice) => [say(choice.label), choice.value]);
    // An edition may hold a value that the game doesn't suggest.
    if (!offered.some(([, value]) => String(value) === String(current)))
      offered.push([[current].flat().join(", "), current]);
    return question(say(label), offered, current, (value) => {
      if (String(value) === String(defaults[seatCount])) delete wishes.options[id];
      else wishes.options[id] = value;
    });
  });
  const hints = question(
    say(WORDS.hints),
    [
      [say(WORDS.yes), true],
      [say(WORDS.no), false],
    ],
    wishes.hints,
    (value) => {
      wishes.hints = value;
    },
  );
  const known = recall("editions", /** @type {{id: string, game: string, name: string}[]} */ ([]));
  /** @type {[string, string][]} */
  const theirs = known.filter((other) => other.game === game.id).map(({ name, id }) => [name, id]);
  const editions =
    theirs.length > 0 &&
    question(say(WORDS.edition), [[say(WORDS.ours), ""], ...theirs], edition?.id ?? "", (id) =>
      location.replace(`/new/${game.id}${id && `?edition=${encodeURIComponent(id)}`}`),
    );
  const done = button({ label: say(WORDS.done), icon: "check", kind: "primary done" }, () =>
    dialog.close(),
  );
  const dialog = openDialog(
    say(WORDS.options),
    h(
      "div",
      { class: "stack options" },
      editions,
      rules,
      game.has_coach && hints,
      h("div", { class: "row" }, done),
    ),
  );
  dialog.addEventListener("close", closed);
}
