// Choosing who takes a seat: someone here, a bot, or someone on another device.

import { art, button, fill, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook, describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { openDialog } from "/static/lib/chrome.js";
import { hasServer } from "/static/lib/door.js";
import { avatarChoices, choice, colourChoices, nameField } from "/static/lib/family.js";
import { helpSwitches, kindsOfHelp } from "/static/lib/help.js";

/** @param {import("./lineup.js").Lineup} lineup @param {number} index @param {import("/static/kit/pieces.js").Game} game @param {() => void} closed */
export function openPicker(lineup, index, game, closed) {
  const content = h("div", { class: "stack picker" });
  const dialog = openDialog(say("setup.page.who"), content);
  dialog.addEventListener("close", closed);

  /** @param {import("/static/kit/players.js").Seat} seat */
  function pick(seat) {
    lineup.replace(index, seat);
    speak(describePlayers(lineup.seats)[index].name);
    redraw();
  }

  function redraw() {
    const focused = [...content.querySelectorAll("button")].findIndex((element) =>
      element.matches(":focus"),
    );
    const seat = lineup.seats[index];
    const others = lineup.seats.filter((other) => other !== seat);
    const recolour = (/** @type {string} */ colour) => {
      lineup.recolour(index, colour);
      redraw();
    };
    fill(
      content,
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
        colourChoices(seat, recolour),
        seat.avatar && nameField(seat),
        button({ label: say("setup.page.done"), icon: "check", kind: "primary done" }, () =>
          dialog.close(),
        ),
      ),
    );
    content.querySelectorAll("button")[focused]?.focus();
  }
  redraw();
}
