// Every table of the round at a glance: who, the scores, how far along, and who needs help.

import { at } from "/static/kit/addresses.js";
import { art, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { standIn } from "/static/kit/players.js";
import { attempt, carefulButton } from "/static/lib/chrome.js";
import { openPupil } from "./pupils.js";

/** @typedef {import("./model.js").Room} Room */
/** @typedef {import("./model.js").ClassTable} ClassTable */

/** @param {Room} room @param {ClassTable} game @param {number} seat */
function place(room, { seats, to_act, stuck }, seat) {
  const { pupil, bot, score, won, away } = seats[seat];
  const own = pupil ? room.look(pupil) : { name: "", face: art("icons/person") };
  const { name, face } = bot ? standIn(bot, own.name) : own;
  const isStuck = seat === to_act && stuck > 0;
  const trouble = away ? say("common.away") : isStuck && say("class.stuck", { count: stuck });
  const marks = { bot, won, trouble, turn: seat === to_act };
  const kinds = Object.entries(marks).flatMap(([kind, isSo]) => (isSo ? kind : []));
  const look = { class: ["place", ...kinds].join(" "), "data-key": `${seat} ${pupil}` };
  const content = [
    picture(face),
    h("span", {}, name, trouble && h("small", {}, trouble)),
    trouble && (away ? picture(art("sleep"), "icon") : icon("wait")),
    won && h("img", { class: "icon", src: art("trophy"), alt: say("class.won") }),
    h("b", {}, score),
  ];
  if (!pupil) return h("div", look, content);
  return h("button", { ...look, type: "button", onclick: () => openPupil(room, pupil) }, content);
}

/** @param {Room} room @param {ClassTable} game @param {number} number */
function tableCard(room, game, number) {
  const { id, table, over, progress, seats } = game;
  const title = table ? say("class.table", { number }) : say("class.on-paper");
  const tool = table
    ? link(
        { label: say("class.watch", { number }), icon: "eye", kind: "round" },
        at(`/t/${table}?watch&class=${room.state.id}`),
      )
    : carefulButton(
        { label: say("class.paper.erase"), icon: "trash", kind: "round" },
        attempt(() => room.call("DELETE", `/paper-games/${id}`)),
      );
  const gauge = !over
    ? h("progress", { value: progress, max: 1, "aria-label": say("class.progress") })
    : h("p", {}, say("class.over"));
  return h(
    "li",
    { class: `class-table ${over ? "over" : ""}`, "data-key": id },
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
    { class: "class-tables", "data-key": "tables" },
    games.map((game) => tableCard(room, game, onScreen.indexOf(game) + 1)),
  );
}
