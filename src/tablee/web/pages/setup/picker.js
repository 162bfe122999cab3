// Choosing who takes a seat: someone here, a bot, or someone on another device.

import { art, button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook, describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { openDialog } from "/static/lib/chrome.js";
import { hasServer } from "/static/lib/door.js";
import { avatarChoices, choice, colourChoices, nameField } from "/static/lib/family.js";
import { helpSwitches, kindsOfHelp } from "/static/lib/help.js";

/** @param {import("./lineup.js").Lineup} lineup @param {number} index */
export function openPicker(lineup, index) {
  const { game } = lineup;

  /** @param {import("/static/kit/players.js").Seat} seat */
  function pick(seat) {
    lineup.replace(index, seat);
    speak(describePlayers(lineup.seats)[index].name);
  }

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("setup.page.who"), () => {
    const seat = lineup.seats[index];
    const others = lineup.seats.filter((other) => other !== seat);
    const done = { label: say("setup.page.done"), icon: "check", kind: "primary done" };
    return h(
      "div",
      { class: "stack picker" },
      h("div", { class: "choices people" }, avatarChoices(seat, others, pick)),
      h(
        "div",
        { class: "choices others" },
        game.bots.map((bot) =>
          choice(botLook(bot).face, botLook(bot).name, seat.bot === bot, () => pick({ bot })),
        ),
        hasServer &&
          choice(art("devices"), say("setup.page.elsewhere"), Boolean(seat.open), () =>
            pick({ open: true }),
          ),
      ),
      seat.avatar && h("div", { class: "row" }, helpSwitches(seat, kindsOfHelp(game, true))),
      h(
        "div",
        { class: "row" },
        colourChoices(seat, (colour) => lineup.recolour(index, colour)),
        seat.avatar && nameField(seat),
        button(done, () => dialog.close()),
      ),
    );
  });
  dialog.addEventListener("close", () => lineup.save());
}
