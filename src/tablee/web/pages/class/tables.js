// Every table of the round at a glance: who, the scores, how far along, and who needs help.

import { at } from "/static/kit/addresses.js";
import { art, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { standIn } from "/static/kit/players.js";
import { carefulButton } from "/static/lib/chrome.js";
import { deviceBadge, faceOf, nameOf, nameTag } from "/static/lib/pupils.js";
import { openPupil } from "./pupils.js";

/** @typedef {import("./model.js").Room} Room */
/** @typedef {Wire.ClassTable} ClassTable */

/** @param {Room} room @param {ClassTable} game @param {number} seat */
function place(room, { table, over, seats, to_act, stuck }, seat) {
  const { pupil: id, bot, score, won, away } = seats[seat];
  const [known, pupil] = [room.face(id), room.pupil(id)];
  const robot = bot && standIn(bot, pupil ? nameOf(pupil) : "");
  const isOut = !over && !bot && !pupil?.seated;
  const isStuck = seat === to_act && stuck > 0;
  const device = room.device(pupil?.device ?? null);
  // A device that is on its way to its table, or reading the rules, is no trouble.
  const isAway = away && !device?.online;
  const lateness = isAway ? say("common.away") : isStuck && say("class.stuck", { count: stuck });
  const trouble = isOut ? say("class.pupil.is-out") : lateness;
  const marks = { bot, won, trouble, turn: seat === to_act };
  const kinds = Object.entries(marks).flatMap(([kind, isSo]) => (isSo ? kind : []));
  const look = { class: ["place", ...kinds].join(" "), key: `${seat} ${id}` };
  const areShared = room.state.devices.some((other) => room.party(other.id).length > 1);
  const content = [
    areShared && table && !over && !bot && device && deviceBadge(device.number),
    picture(robot ? robot.face : known ? faceOf(known) : art("icons/person"), "face"),
    h(
      "span",
      { class: "who" },
      robot ? h("span", { class: "called" }, h("bdi", {}, robot.name)) : known && nameTag(known),
      trouble && h("small", {}, trouble),
    ),
    won && h("img", { class: "icon", src: art("trophy"), alt: say("class.won") }),
    h("strong", {}, score),
  ];
  if (!pupil) return h("div", look, content);
  return h(
    "button",
    { ...look, type: "button", onclick: () => openPupil(room, pupil.id) },
    content,
  );
}

/** @param {Room} room @param {ClassTable} game @param {number} number */
function tableCard(room, game, number) {
  const { id, table, over, counts, progress, seats } = game;
  const title = table ? say("class.table", { number }) : say("class.on-paper");
  const tool = table
    ? link(
        { label: say("class.watch", { number }), icon: "eye", kind: "round" },
        at(`/t/${table}?watch&class=${room.state.id}`),
      )
    : carefulButton({ label: say("class.paper.erase"), icon: "trash", kind: "round" }, () =>
        room.call("DELETE", `/paper-games/${id}`),
      );
  const gauge = !over
    ? h("progress", { value: progress, max: 1, "aria-label": say("class.progress") })
    : h("p", {}, say(counts ? "class.over" : "class.results.voided"));
  return h(
    "li",
    { class: `class-table ${over ? "over" : ""}`, key: id },
    h("header", {}, h("h2", {}, title), gauge, tool),
    seats.map((_, seat) => place(room, game, seat)),
  );
}

/** @param {Room} room */
export function tableCards(room) {
  const { games } = room.state;
  const onScreen = games.filter(({ table }) => table);
  return h(
    "ul",
    { class: "class-tables" },
    games.map((game) => tableCard(room, game, onScreen.indexOf(game) + 1)),
  );
}
