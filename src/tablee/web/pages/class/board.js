// One class, live: the code and the arrivals, then every table and the results.

import { at, goTo } from "/static/kit/addresses.js";
import { takeFragment } from "/static/kit/device.js";
import { art, button, fill, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, openDialog, showFailure } from "/static/lib/chrome.js";
import { forgetClass, rememberTaught } from "/static/lib/classes.js";
import { labAddress, listenToClass, teacherToken } from "/static/lib/classroom.js";
import { loadPieces } from "/static/lib/games.js";
import { invitation } from "/static/lib/invitation.js";
import { Room } from "./model.js";
import { patch } from "./patch.js";
import { pupilButton } from "./pupils.js";
import { results } from "./results.js";
import { openSettings } from "./settings.js";
import { tableCards } from "./tables.js";

/** Up to this width the page is one column, and scrolls. */
const NARROW = 860;

/** @param {Room} room */
function nextRound(room) {
  const { round, games } = room.state;
  const start = () => room.call("POST", "/rounds", { round: round + 1 });
  const count = games.filter(({ over }) => !over).length;
  if (!count) return start();
  const agree = attempt(async () => {
    await start();
    dialog.close();
  });
  const dialog = openDialog(
    say("class.next-round"),
    h(
      "div",
      { class: "stack" },
      h("p", {}, say("class.still-playing", { count })),
      h(
        "div",
        { class: "row" },
        button({ label: say("class.let-finish"), icon: "wait" }, () => dialog.close()),
        button({ label: say("class.start-anyway"), icon: "next", kind: "primary" }, agree),
      ),
    ),
  );
}

/** @param {Room} room @param {import("/static/kit/pieces.js").Pieces} pieces */
function bar(room, pieces) {
  const { code, round, paused, pupils } = room.state;
  const goToLab = async () => {
    await room.call("PATCH", "", { activity: "lab", paused: false });
    goTo(at(`${labAddress(room.state)}&watch`));
  };
  const showCode = () => openDialog(say("class.invite"), invitation(code));
  const starter = button(
    { label: say(round ? "class.next-round" : "class.make-tables"), icon: "next", kind: "primary" },
    attempt(() => nextRound(room)),
  );
  starter.disabled = !pupils.some(({ device, out }) => device && !out);
  return [
    link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
    picture(pieces.url("cover"), "cover"),
    h("h1", {}, pieces.title, round > 0 && h("small", {}, say("class.round", { round }))),
    room.hasBegun && button({ label: code, icon: "invite", kind: "code-button" }, showCode),
    button(
      { label: say(paused ? "class.resume" : "class.pause"), icon: paused ? "play" : "pause" },
      attempt(() => room.call("PATCH", "", { paused: !paused })),
    ),
    button({ label: say("class.lab"), picture: art("lab") }, attempt(goToLab)),
    button(
      { label: say("class.settings"), icon: "settings" },
      attempt(() => openSettings(room)),
    ),
    starter,
  ];
}

/** What the pupils' screens show instead of their tables. @param {Room} room */
function banner(room) {
  const { paused, activity } = room.state;
  if (paused) return [picture(art("icons/pause"), "icon"), h("p", {}, say("class.paused"))];
  if (activity !== "lab") return [];
  const back = attempt(() => room.call("PATCH", "", { activity: "tables" }));
  return [
    picture(art("lab"), "icon"),
    h("p", {}, say("class.in-lab")),
    button({ label: say("class.to-tables"), icon: "back" }, back),
  ];
}

/** @param {Room} room */
function arrivals(room) {
  const { pupils } = room.state;
  return h(
    "section",
    { class: "arrivals", "data-key": "arrivals" },
    h("h2", { role: "status" }, say("class.arrived", { count: pupils.length })),
    h(
      "div",
      {},
      pupils.map(({ id }) => pupilButton(room, id)),
    ),
  );
}

/** Those who have no seat in this round. @param {Room} room */
function bench(room) {
  const idle = room.state.pupils.filter(({ seated }) => !seated);
  const count = room.state.round && room.waiting.length;
  const seat = attempt(() => room.call("POST", "/latecomers"));
  return (
    idle.length > 0 &&
    h(
      "section",
      { class: "bench", "data-key": "bench", "aria-label": say("class.bench") },
      count > 0 &&
        button({ label: say("class.seat-late", { count }), icon: "plus", kind: "primary" }, seat),
      idle.map(({ id }) => pupilButton(room, id)),
    )
  );
}

/** As large as fits: nobody scrolls a projector. @param {HTMLElement} floor */
function fitTo(floor) {
  floor.style.fontSize = "";
  for (let size = 160; size >= 60 && innerWidth > NARROW; size -= 4) {
    floor.style.fontSize = `${size}%`;
    if (floor.scrollHeight <= floor.clientHeight) return;
  }
}

/** @param {string} id */
export async function openBoard(id) {
  const given = takeFragment().get("teacher");
  const token = given ?? teacherToken(id);
  if (!token) return showFailure(say("class.refusal.not-teacher"));
  const room = new Room(await api("GET", `/api/classes/${id}`, { token }), token);
  if (!room.state.code) return showFailure(say("class.refusal.not-teacher"));
  if (given) rememberTaught(id, given);
  const [header, notes] = [h("header", { class: "class-bar" }), h("div", { class: "banner" })];
  const [floor, side] = [h("div", { class: "floor" }), h("aside", { class: "results" })];
  const offline = h("p", { class: "banner", role: "status" });
  const door = h("section", { class: "panel door" }, invitation(room.state.code));
  const seatless = h("div", { class: "seatless" });
  let loaded = room.state.plan;
  let pieces = await loadPieces(loaded.game, loaded.edition);
  let layout = "";

  async function draw() {
    const { plan } = room.state;
    if (plan.game !== loaded.game || plan.edition !== loaded.edition) {
      loaded = plan;
      pieces = await loadPieces(plan.game, plan.edition);
    }
    document.title = `${pieces.title} · Tablée`;
    door.hidden = room.hasBegun;
    patch(header, bar(room, pieces));
    patch(notes, banner(room));
    patch(floor, room.hasBegun ? tableCards(room) : arrivals(room));
    patch(seatless, room.hasBegun && bench(room));
    patch(side, results(room));
    const now = () => [
      floor.clientWidth,
      floor.clientHeight,
      floor.querySelectorAll("span").length,
    ];
    if (layout !== String(now())) fitTo(floor);
    layout = String(now());
  }

  document.body.classList.add("class-board");
  const middle = h("div", { class: "middle" }, floor, seatless);
  document.body.append(header, offline, notes, h("main", {}, door, middle, side));
  await draw();
  addEventListener("resize", draw);
  listenToClass(
    id,
    token,
    (/** @type {import("./model.js").State} */ state) => {
      room.state = state;
      draw();
    },
    () => {
      forgetClass(id);
      showFailure(say("class.refusal.no-class"));
    },
    (isOnline) => fill(offline, !isOnline && say("common.unreachable")),
  );
}
