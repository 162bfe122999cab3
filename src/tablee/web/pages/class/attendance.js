// Who is here, on which device, and who has no table.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { deviceBadge, faceOf, nameTag } from "/static/lib/pupils.js";
import { openPupil } from "./pupils.js";

/** @typedef {import("./model.js").Room} Room */

/** @param {Room} room @param {import("./model.js").Pupil} pupil */
const pupilButton = (room, pupil) =>
  h(
    "button",
    {
      class: `pupil ${pupil.out ? "out" : ""}`,
      type: "button",
      key: pupil.id,
      onclick: () => openPupil(room, pupil.id),
    },
    picture(faceOf(pupil)),
    nameTag(pupil),
    pupil.out && h("img", { class: "icon", src: art("sleep"), alt: say("class.pupil.is-out") }),
  );

/** With no device, those who have none. @param {Room} room @param {Wire.ClassDevice} [device] */
export function deviceCard(room, device) {
  const pupils = room.state.pupils.filter((pupil) => pupil.device === (device?.id ?? null));
  if (!pupils.length && !device?.online) return null;
  const note = !device ? say("class.no-device") : !device.online && say("common.away");
  return h(
    "li",
    { class: `device ${device?.online ? "" : "silent"}`, key: device?.id },
    h("header", {}, device && deviceBadge(device.number), note && h("span", {}, note)),
    pupils.map((pupil) => pupilButton(room, pupil)),
  );
}

/** @param {Room} room */
export function attendance(room) {
  const { pupils, devices, round } = room.state;
  const count = pupils.filter(({ device, out }) => !out && room.device(device)?.online).length;
  const cards = [...devices, undefined].map((device) => deviceCard(room, device));
  const back = { label: say("class.attendance.back", { round: round || 1 }), icon: "back" };
  return h(
    "section",
    { class: "arrivals" },
    h("h2", { role: "status" }, say("class.arrived", { count })),
    h("ul", { class: "devices" }, cards),
    h(
      "footer",
      {},
      pupils.length > 0 && h("p", {}, say("class.attendance.how")),
      room.state.activity === "attendance" &&
        button(back, room.action("PATCH", "", { activity: "tables" })),
    ),
  );
}

/** Those who have no game in this round. @param {Room} room */
export function seatless(room) {
  const { pupils, games, round } = room.state;
  const placed = games.flatMap(({ seats }) => seats.map(({ pupil }) => pupil));
  const waiting = pupils.filter(({ device, out, seated }) => device && !out && !seated);
  const others = pupils.filter((pupil) => !placed.includes(pupil.id) && !waiting.includes(pupil));
  if (!waiting.length && !others.length) return null;
  const seat = { label: say("class.seat-late", { count: waiting.length }), icon: "plus" };
  return h(
    "section",
    { class: "seatless", "aria-label": say("class.seatless") },
    round > 0 &&
      waiting.length > 0 &&
      button({ ...seat, kind: "primary" }, room.action("POST", "/latecomers")),
    [...waiting, ...others].map((pupil) => pupilButton(room, pupil)),
  );
}
