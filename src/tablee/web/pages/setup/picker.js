// Choosing who takes a seat: someone here, a bot, or someone on another device.

import { art, button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook, describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { drawCharacter, drawChoice } from "/static/lib/character.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import {
  avatarChoices,
  choice,
  colourChoices,
  familyMember,
  nameField,
  rememberPerson,
} from "/static/lib/family.js";
import { helpFor, helpSwitches, kindsOfHelp, setHelp } from "/static/lib/help.js";
import { isSame } from "/static/lib/options.js";

/** @typedef {import("./lineup.js").Seat} Seat */

/** @param {Seat} seat */
const describe = (seat) => ({ person: { ...seat, name: seat.name || null }, help: helpFor(seat) });

/** @param {import("./lineup.js").Lineup} lineup @param {number} index */
export function openPicker(lineup, index) {
  const { game } = lineup;

  /** Whoever is in the seat, as she was before anything was entered here. */
  let found = describe(lineup.seats[index]);

  /** What was just entered is for the child in the seat, whatever animal she ends on. @param {Seat} seat */
  function pick(seat) {
    const [left, before] = [describe(lineup.seats[index]), found];
    if (seat.avatar && seat.avatar === left.person.avatar) return;
    found = describe(seat);
    if (seat.avatar && left.person.avatar) {
      if (left.person.name !== before.person.name) seat.name = left.person.name;
      if (!isSame(left.help, before.help)) setHelp(seat, { ...left.help, knack: found.help.knack });
      rememberPerson(before.person);
      setHelp(before.person, before.help);
    }
    lineup.replace(index, seat);
    speak(describePlayers(lineup.seats)[index].name);
  }

  /** @param {Seat} person */
  async function draw(person) {
    lineup.save();
    const avatar = await drawCharacter(person.avatar ?? null);
    if (!avatar) return;
    lineup.replace(index, familyMember(avatar));
    found = describe(lineup.seats[index]);
  }

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("setup.page.who"), () => {
    const seat = lineup.seats[index];
    const others = lineup.seats.filter((other) => other !== seat);
    const done = { label: say("setup.page.done"), icon: "check", kind: "primary done" };
    return h(
      "div",
      { class: "stack picker" },
      h(
        "div",
        { class: "choices people" },
        avatarChoices(seat, others, pick),
        drawChoice(
          seat,
          attempt(() => draw(seat)),
        ),
      ),
      h(
        "div",
        { class: "choices others" },
        lineup.bots.map((bot) => {
          const { face, name } = botLook(lineup.sized([{ bot }, ...others])[0].bot ?? bot);
          return choice(face, name, seat.bot === bot, () => pick({ bot, isPicked: true }));
        }),
        can("devices") &&
          choice(art("devices"), say("setup.page.elsewhere"), Boolean(seat.open), () =>
            pick({ open: true }),
          ),
      ),
      game.limitation && h("p", { class: "aside" }, say("setup.page.no-champion")),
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
