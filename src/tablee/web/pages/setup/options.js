// The rule options, behind one tap. Only what differs from the edition's rules is kept.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { openDialog } from "/static/lib/chrome.js";
import { choiceGroup } from "/static/lib/forms.js";
import {
  choiceLabel,
  inventionsInPlay,
  isInvented,
  isSame,
  offeredValues,
  usualOptions,
} from "/static/lib/options.js";

/** @typedef {{options: Record<string, any>, hints: boolean}} Wishes */

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {number} seatCount @param {Wishes} wishes @param {() => void} closed */
export function openOptions({ game, edition }, seatCount, wishes, closed) {
  const rules = () =>
    game.options.map((option) => {
      const { id, label, defaults } = option;
      const given = edition?.options?.[id] ?? defaults[seatCount];
      const offered = offeredValues(option, given).map((value) => ({
        value,
        label: choiceLabel(option, value),
      }));
      const choose = (/** @type {unknown} */ value) => {
        // What is usual may depend on how many play, and her choice must outlast a newcomer.
        if (isSame(value, given) && (id in usualOptions(game) || edition?.options?.[id]))
          delete wishes.options[id];
        else wishes.options[id] = value;
      };
      return choiceGroup(say(label), offered, wishes.options[id] ?? given, choose);
    });
  const inventions = () =>
    inventionsInPlay(game, { ...edition?.options, ...wishes.options }).map(({ id, label }) => {
      const theirs = edition?.options?.[id];
      const offered = [
        { label: say("setup.page.usual"), value: {} },
        { label: say("setup.page.invented"), value: theirs },
      ];
      const choose = (/** @type {unknown} */ value) => {
        if (value === theirs) delete wishes.options[id];
        else wishes.options[id] = value;
      };
      return (
        isInvented(theirs) && choiceGroup(say(label), offered, wishes.options[id] ?? theirs, choose)
      );
    });
  const hints = () =>
    choiceGroup(
      say("setup.page.hints"),
      [
        { label: say("setup.page.yes"), value: true },
        { label: say("setup.page.no"), value: false },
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
      { class: "stack" },
      rules(),
      inventions(),
      game.has_coach && hints(),
      h("div", { class: "row" }, done()),
    ),
  );
  dialog.addEventListener("close", closed);
}
