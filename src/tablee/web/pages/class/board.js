// One class, live: the code and who is here, then every table and the results.

import { at, goTo } from "/static/kit/addresses.js";
import { takeFragment } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw, kept, redraw } from "/static/kit/render.js";
import { api } from "/static/lib/api.js";
import { attempt, openDialog, showFailure } from "/static/lib/chrome.js";
import { forgetClass, rememberTaught, roleOfTab } from "/static/lib/classes.js";
import { labAddress, listenToClass, teacherToken } from "/static/lib/classroom.js";
import { loadPieces } from "/static/lib/games.js";
import { invitation } from "/static/lib/invitation.js";
import { attendance, seatless } from "./attendance.js";
import { Room } from "./model.js";
import { openResults } from "./results.js";
import { nextRoundButton, undoButton } from "./rounds.js";
import { openSettings } from "./settings.js";
import { standings } from "./standings.js";
import { tableCards } from "./tables.js";

/** Up to this width the page is one column, and scrolls. */
const NARROW = 860;

/** @param {Room} room @param {import("/static/kit/pieces.js").Pieces} pieces */
function bar(room, pieces) {
  const { code, round, paused } = room.state;
  const goToLab = attempt(async () => {
    await room.call("PATCH", "", { activity: "lab", paused: false });
    goTo(at(`${labAddress(room.state)}&watch`));
  });
  const showCode = () => openDialog(say("class.invite"), invitation(code));
  return h(
    "header",
    { class: "class-bar" },
    link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
    picture(pieces.url("cover"), "cover"),
    h("h1", {}, pieces.title, round > 0 && h("small", {}, say("class.round", { round }))),
    room.showsTables && [
      button({ label: code, icon: "invite", kind: "code-button" }, showCode),
      button(
        { label: say("class.attendance"), icon: "person" },
        room.action("PATCH", "", { activity: "attendance", paused: false }),
      ),
    ],
    button(
      {
        label: say(paused ? "class.resume" : "class.pause"),
        icon: paused ? "play" : "pause",
        with: { key: "pause" },
      },
      room.action("PATCH", "", { paused: !paused }),
    ),
    button({ label: say("class.lab"), picture: art("lab") }, goToLab),
    button(
      { label: say("class.results"), picture: art("trophy") },
      attempt(() => openResults(room)),
    ),
    button(
      { label: say("class.settings"), icon: "settings", kind: "round" },
      attempt(() => openSettings(room)),
    ),
    nextRoundButton(room),
  );
}

/** What the pupils' screens show instead of their tables. @param {Room} room */
function banner(room) {
  const { paused, activity } = room.state;
  if (paused) return [picture(art("icons/pause"), "icon"), h("p", {}, say("class.paused"))];
  if (activity !== "lab") return [];
  const back = room.action("PATCH", "", { activity: "tables" });
  return [
    picture(art("lab"), "icon"),
    h("p", {}, say("class.in-lab")),
    button({ label: say("class.to-tables"), icon: "back" }, back),
  ];
}

let fittedTo = "";

/** As large as fits: nobody scrolls a projector. */
function fitFloor() {
  const floor = /** @type {HTMLElement | null} */ (document.querySelector(".floor"));
  const layout = () =>
    `${floor?.clientWidth} ${floor?.clientHeight} ${floor?.querySelectorAll("span").length}`;
  if (!floor || layout() === fittedTo) return;
  floor.style.fontSize = "";
  for (let size = 160; size >= 48 && innerWidth > NARROW; size -= 4) {
    floor.style.fontSize = `${size}%`;
    if (floor.scrollHeight <= floor.clientHeight) break;
  }
  fittedTo = layout();
}

/** @param {string} id */
export async function openBoard(id) {
  const given = takeFragment().get("teacher");
  const token = given ?? teacherToken(id);
  if (!token) return showFailure(say("class.refusal.not-teacher"));
  const first = await api("GET", `/api/classes/${id}`, { token });
  if (!("code" in first)) return showFailure(say("class.refusal.not-teacher"));
  const room = new Room(first, token);
  if (given) rememberTaught(id, given);
  roleOfTab("teacher");
  let loaded = room.state.plan;
  let pieces = await loadGame();
  let isOnline = true;
  /** @type {HTMLElement | undefined} */
  let door;

  async function loadGame() {
    const found = await loadPieces(loaded.game, loaded.edition);
    room.hasTeams = Boolean(found.game.facts.teams);
    return found;
  }

  function view() {
    door = room.showsTables ? undefined : (door ?? invitation(room.state.code));
    queueMicrotask(fitFloor);
    return [
      bar(room, pieces),
      h("p", { class: "banner", role: "status" }, !isOnline && say("common.unreachable")),
      h("div", { class: "banner" }, banner(room)),
      h(
        "main",
        {},
        door && h("section", { class: "door panel" }, kept(door)),
        h(
          "div",
          { class: "middle" },
          h("div", { class: "floor" }, room.showsTables ? tableCards(room) : attendance(room)),
          h("div", { class: "margin" }, room.showsTables && seatless(room), undoButton(room)),
        ),
        h("aside", { class: "results" }, standings(room)),
      ),
    ];
  }

  /** @param {import("./model.js").State} state */
  async function follow(state) {
    room.state = state;
    redraw();
    if (state.plan.game !== loaded.game || state.plan.edition !== loaded.edition) {
      loaded = state.plan;
      pieces = await loadGame();
      redraw();
    }
    document.title = `${pieces.title} · Tablée`;
  }

  document.body.classList.add("class-board");
  draw(document.body, view);
  addEventListener("resize", redraw);
  const lose = () => {
    forgetClass(id);
    showFailure(say("class.refusal.no-class"));
  };
  listenToClass(id, token, follow, lose, (status) => {
    isOnline = status;
    redraw();
  });
}
