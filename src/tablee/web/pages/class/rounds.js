// Going on to the next round, and going back on anything.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { nameOf } from "/static/lib/pupils.js";
import { deviceCard } from "./attendance.js";

/** @typedef {import("./model.js").Room} Room */

/** What she should know first: tables that still play, and devices that don't answer. @param {Room} room */
function doubts(room) {
  const { games, devices, activity } = room.state;
  const playing = games.filter(
    ({ over, seats }) => !over && seats.some(({ pupil }) => room.pupil(pupil)?.seated),
  );
  const silent = devices.filter(({ id, online }) => !online && room.party(id).length > 0);
  return { count: activity === "attendance" ? 0 : playing.length, silent };
}

/** @param {Room} room */
function startRound(room) {
  const round = room.state.next_round;
  const known = doubts(room);
  if (!known.count && !known.silent.length) return room.call("POST", "/rounds", { round });
  const start = (/** @type {number[]} */ absent) =>
    attempt(async () => {
      await room.call("POST", "/rounds", { round, absent });
      dialog.close();
    });

  function view() {
    const { count, silent } = doubts(room);
    const absent = silent.flatMap(({ id }) => room.party(id).map((pupil) => pupil.id));
    const go = { icon: "next", kind: "primary", with: { key: silent.length > 0 } };
    return h(
      "div",
      { class: "stack" },
      count > 0 && h("p", {}, say("class.still-playing", { count })),
      silent.length > 0 && [
        h("p", {}, say("class.attendance.silent", { count: silent.length })),
        h(
          "ul",
          { class: "devices" },
          silent.map((device) => deviceCard(room, device)),
        ),
      ],
      h(
        "div",
        { class: "row" },
        count > 0 && button({ label: say("class.let-finish"), icon: "wait" }, () => dialog.close()),
        silent.length > 0 && button({ label: say("class.attendance.seat-anyway") }, start([])),
        button(
          { ...go, label: say(silent.length ? "class.attendance.without" : "class.start-anyway") },
          start(absent),
        ),
      ),
    );
  }
  const dialog = openDialog(say("class.round", { round }), view);
}

/** @param {Room} room */
export function nextRoundButton(room) {
  const { devices, games } = room.state;
  const label = say(room.showsTables ? "class.next-round" : "class.make-tables");
  const disabled =
    !devices.some(({ id }) => room.party(id).length) && !games.some(({ over }) => over);
  return button(
    { label, icon: "next", kind: "primary", with: { key: "next", disabled } },
    attempt(() => startRound(room)),
  );
}

/** It says what it would take back. @param {Room} room */
export function undoButton(room) {
  if (!room.state.undo) return null;
  const { id: step, what, pupil } = room.state.undo;
  const label = say("class.undo", { what, name: pupil ? nameOf(pupil) : "" });
  const undo = () => room.call("POST", "/undo", { step });

  function ask() {
    const agree = attempt(async () => {
      await undo();
      dialog.close();
    });
    const dialog = openDialog(label, () =>
      h(
        "div",
        { class: "stack" },
        h("p", {}, say("class.undo.games-lost")),
        button({ label: say("class.undo.do"), icon: "undo", kind: "primary" }, agree),
      ),
    );
  }
  // The second half of a double click must not undo the step before.
  const onclick = attempt((/** @type {MouseEvent} */ { detail }) => {
    if (detail < 2) return ["round", "latecomers"].includes(what) ? ask() : undo();
  });
  return button({ label, icon: "undo", kind: "undo", with: { key: step } }, onclick);
}
