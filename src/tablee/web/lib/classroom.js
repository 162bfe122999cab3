// Keeps a page in step with its class: the teacher's pause, and where she sends everyone next.

import { at, currentPath, redirectTo, reloadPage } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, h, icon, link, loadStyles, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw, redraw } from "/static/kit/render.js";
import { holdVoice } from "/static/kit/voice.js";
import { api } from "./api.js";
import { attempt } from "./chrome.js";
import {
  deviceOf,
  forgetClass,
  isOwnToken,
  membership,
  ownClass,
  pupilToken,
  rememberMembership,
  roleOfTab,
  seatToken,
  taughtClasses,
} from "./classes.js";
import { can } from "./door.js";
import { deviceBadge } from "./pupils.js";
import { LiveSocket } from "./socket.js";
import { annotateTable, knownTables } from "./tables.js";
import { tallySender } from "./tallies.js";

/** @typedef {Wire.ClassOnDevice} ClassState */

let isFollowing = false;

/** @param {string} id */
export const teacherToken = (id) => taughtClasses()[id] ?? ownerKey();

/** @param {{id: string, plan: ClassState["plan"]}} state */
export function labAddress({ id, plan: { game, edition } }) {
  const query = new URLSearchParams({ class: id, question: "chance", game });
  if (edition) query.set("edition", edition);
  return `/lab?${query}`;
}

/** Those who have been sent to this device or away from it. @param {ClassState} state */
export const changesOfDevice = ({ round, pupils, leavers }) => [
  ...pupils.filter(({ has_moved, out }) => has_moved && !out).map(({ id }) => `${round} ${id}`),
  ...leavers.map(({ id, to }) => `${round} ${id} ${to}`),
];

/** @param {ClassState} state */
function destination(state) {
  const { id, activity, table, at_table } = state;
  if (activity === "lab") return labAddress(state);
  const hasNews = changesOfDevice(state).some((change) => !membership(id).seen?.includes(change));
  if (!table || hasNews || activity === "attendance") return `/c/${id}`;
  return `/t/${table}#seats=${at_table.map((pupil) => seatToken(id, pupil)).join(",")}`;
}

/** Only a change sends it: until then its pupils may stay for a rematch. @param {ClassState} state */
export function sendOn(state) {
  const sentTo = destination(state);
  if (sentTo === membership(state.id).sentTo) return;
  rememberMembership(state.id, { sentTo, sentAt: Date.now() });
  // The home page must not lead her back to a table that the class has left.
  for (const { id, tokens, isOver } of knownTables())
    if (!isOver && tokens.some((token) => isOwnToken(state.id, token)))
      annotateTable(id, { isDismissed: true });
  if (sentTo !== currentPath()) redirectTo(at(sentTo));
}

/** @param {boolean} isPaused */
function showPause(isPaused) {
  const shown = document.querySelector(".class-pause");
  if (Boolean(shown) === isPaused) return;
  holdVoice(isPaused ? say("pupil.paused") : null);
  if (shown) return shown.remove();
  const cover = h(
    "dialog",
    {
      class: "class-pause",
      "aria-label": say("pupil.paused"),
      // Escape closes any dialog, and the table's keys would play behind it.
      onclose: () => cover.isConnected && cover.showModal(),
      onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    h("div", {}, picture(art("coach")), icon("pause")),
    h("p", {}, say("pupil.paused")),
  );
  document.body.append(cover);
  cover.showModal();
}

/**
 * `lost` hears that the class is gone (404, 410), or that this token no longer opens it (403).
 * @template State
 * @param {string} id @param {string} token @param {(state: State) => void} show
 * @param {(status: number) => void} lost @param {(isOnline: boolean) => void} [status]
 */
export function listenToClass(id, token, show, lost, status = () => {}) {
  const socket = new LiveSocket(`/api/classes/${id}/live`, {
    greeting: () => ({ token }),
    hear(frame) {
      if (frame.type === "class") {
        status(true);
        show(frame);
      } else if (frame.type === "error" && [403, 404, 410].includes(frame.status)) {
        socket.close();
        lost(frame.status);
      }
    },
    dropped: () => status(false),
  });
  socket.reopen();
}

/** The teacher's way back and her pause, on any page. @param {ClassState} state @param {string} token */
function teachersTools({ id, paused }, token) {
  const body = { paused: !paused };
  const pause = paused
    ? { label: say("class.resume"), icon: "play", kind: "primary" }
    : { label: say("class.pause"), icon: "pause", kind: "round" };
  return [
    link({ label: say("class.back"), picture: art("class"), kind: "round" }, at(`/class/${id}`)),
    button(
      pause,
      attempt(() => api("PATCH", `/api/classes/${id}`, { body, token })),
    ),
  ];
}

/** Pupils look for their device by its badge, which also leads to who plays on it. @param {ClassState} state */
const pupilsTools = ({ id, device, activity }) =>
  activity === "lab" || currentPath() === `/c/${id}`
    ? deviceBadge(device.number)
    : h("a", { href: at(`/c/${id}`), title: say("pupil.who") }, deviceBadge(device.number));

/** That token no longer opens the class (403), or the class is gone. @param {string} id @param {string} token @param {number} status */
function loseToken(id, token, status) {
  // On a device that came in under the first format, another pupil's may still be good.
  const others = Object.entries(membership(id).tokens).filter(([, its]) => deviceOf(its) !== token);
  if (status !== 403) forgetClass(id);
  else rememberMembership(id, { tokens: Object.fromEntries(others) });
}

/**
 * Null if this device is not in that class. The teacher's screen is never paused or sent anywhere.
 * @param {string | null} id
 * @param {object} [page]
 * @param {(state: ClassState) => void} [page.show]
 * @param {() => boolean} [page.isBusy] it then sends itself on, once it has finished
 * @param {boolean} [page.isPupil] even in the teacher's own browser
 * @param {boolean} [page.isElsewhere] it still means something once this device has lost its place
 */
export function followClass(id, { show, isBusy, isPupil, isElsewhere } = {}) {
  if (!id || !can("classes")) return null;
  const isWatching = new URLSearchParams(location.search).has("watch");
  const mayTeach = teacherToken(id) && roleOfTab(isPupil ? "pupil" : undefined) !== "pupil";
  const isTeacher = isWatching || !pupilToken(id) || Boolean(mayTeach && !isPupil);
  const token = isTeacher ? teacherToken(id) : pupilToken(id);
  if (!token) return null;
  isFollowing = true;
  loadStyles(at("/static/styles/classroom.css"));
  const tallies = tallySender(id, token);
  /** @type {ClassState | undefined} */
  let latest;

  function showTools() {
    const [slot, state] = [document.querySelector(".class-slot"), latest];
    if (slot && state)
      draw(slot, () => (isTeacher ? teachersTools : pupilsTools)(state, token ?? ""));
  }

  /** @param {ClassState} state */
  function obey(state) {
    latest = state;
    show?.(state);
    showTools();
    redraw();
    showPause(state.paused && !isTeacher);
    tallies.flush();
    if (!isTeacher && !isBusy?.()) sendOn(state);
  }

  addEventListener("pagebuilt", showTools);
  listenToClass(id, token, obey, (status) => {
    if (isTeacher) return;
    loseToken(id, token, status);
    showPause(false);
    if (isElsewhere) return;
    if (currentPath() === `/c/${id}`) reloadPage();
    else redirectTo(at(`/c/${id}`));
  });
  const path = `/api/classes/${id}`;
  return {
    isTeacher,
    tally: tallies.send,
    clearTallies: (/** @type {string} */ experiment) =>
      api("DELETE", `${path}/tallies/${experiment}`, { token }),
    games: () => api("GET", `${path}/games`, { token }),
  };
}

/** For a page that has nothing to do with the class, such as the rules or a review. */
export function followFromAfar() {
  const { id } = ownClass();
  if (!isFollowing && pupilToken(id)) followClass(id, { isElsewhere: true, isPupil: true });
}
