// Keeps a page in step with its class: the teacher's pause, and where she sends everyone next.

import { at, redirectTo, reloadPage } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, h, icon, link, loadStyles, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { holdVoice } from "/static/kit/voice.js";
import { api, explain } from "./api.js";
import { notice } from "./chrome.js";
import {
  forgetClass,
  membership,
  ownClass,
  pupilToken,
  rememberMembership,
  taughtClasses,
} from "./classes.js";
import { hasServer } from "./door.js";
import { LiveSocket } from "./socket.js";
import { annotateTable, knownTables } from "./tables.js";

const TALLY_PAUSE = 300;

let isFollowing = false;

/**
 * What a class tells a pupil's device.
 * @typedef {object} ClassState
 * @property {string} id
 * @property {{game: string, edition: string | null}} plan
 * @property {boolean} paused
 * @property {"tables" | "lab"} activity
 * @property {string | null} table
 * @property {{id: number, name: string | null, avatar: string | null, out: boolean, seated: boolean}[]} pupils
 * @property {Record<string, {counts: Record<string, number>, devices: number}>} tallies
 */

/** @param {string} id */
export const teacherToken = (id) => taughtClasses()[id] ?? ownerKey();

/** @param {{id: string, plan: ClassState["plan"]}} state */
export function labAddress({ id, plan: { game, edition } }) {
  const query = new URLSearchParams({ class: id, question: "chance", game });
  if (edition) query.set("edition", edition);
  return `/lab?${query}`;
}

/** @param {ClassState} state */
function destination(state) {
  if (state.activity === "lab") return labAddress(state);
  if (!state.table) return `/c/${state.id}`;
  const { tokens } = membership(state.id);
  const seated = state.pupils.filter((pupil) => pupil.seated);
  return `/t/${state.table}#seats=${seated.map((pupil) => tokens[pupil.id]).join(",")}`;
}

/** Only a change sends it: until then its pupils may stay for a rematch. @param {ClassState} state */
function sendOn(state) {
  const sentTo = destination(state);
  if (sentTo === membership(state.id).sentTo) return;
  rememberMembership(state.id, { sentTo, sentAt: Date.now() });
  // The home page must not lead her back to a table that the class has left.
  const own = Object.values(membership(state.id).tokens);
  for (const { id, tokens, isOver } of knownTables())
    if (!isOver && tokens.some((token) => own.includes(token)))
      annotateTable(id, { isDismissed: true });
  redirectTo(at(sentTo));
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

/** Sends each experiment's latest tally, one request at a time. @param {string} id @param {string} token */
function tallySender(id, token) {
  /** @type {Map<string, Record<string, number>>} */
  const unsent = new Map();
  let isSending = false;
  return async (/** @type {string} */ experiment, /** @type {Record<string, number>} */ counts) => {
    unsent.set(experiment, counts);
    if (isSending) return;
    isSending = true;
    for (const [key, latest] of unsent) {
      unsent.delete(key);
      const call = { token, body: { counts: latest } };
      await api("PUT", `/api/classes/${id}/tallies/${key}`, call).catch((error) =>
        notice(explain(error)),
      );
      await new Promise((done) => setTimeout(done, TALLY_PAUSE));
    }
    isSending = false;
  };
}

/**
 * Null if this device is not in that class. The teacher's screen is never paused or sent anywhere.
 * @param {string | null} id @param {(state: ClassState) => void} [show]
 * @param {boolean} [isClassPage] it means nothing once this device has lost its place
 */
export function followClass(id, show = () => {}, isClassPage = true) {
  if (!id || !hasServer) return null;
  const isTeacher = new URLSearchParams(location.search).has("watch") || !pupilToken(id);
  const token = isTeacher ? teacherToken(id) : pupilToken(id);
  if (!token) return null;
  isFollowing = true;
  loadStyles(at("/static/styles/classroom.css"));
  if (isTeacher) {
    const look = { label: say("class.back"), picture: art("class"), kind: "class-back" };
    document.body.append(link(look, at(`/class/${id}`)));
  }
  const obey = (/** @type {ClassState} */ state) => {
    showPause(state.paused && !isTeacher);
    if (!isTeacher) sendOn(state);
    show(state);
  };
  listenToClass(id, token, obey, (status) => {
    if (isTeacher) return;
    // That token's pupil was removed or has changed devices. Another's may still be good.
    const others = Object.entries(membership(id).tokens).filter(([, known]) => known !== token);
    if (status !== 403) forgetClass(id);
    else rememberMembership(id, { tokens: Object.fromEntries(others) });
    showPause(false);
    if (!isClassPage) return;
    redirectTo(at(`/c/${id}`));
    if (location.pathname === at(`/c/${id}`)) reloadPage();
  });
  const path = `/api/classes/${id}`;
  return {
    isTeacher,
    tally: tallySender(id, token),
    clearTallies: (/** @type {string} */ experiment) =>
      api("DELETE", `${path}/tallies/${experiment}`, { token }),
    games: () => api("GET", `${path}/games`, { token }),
  };
}

/** For a page that has nothing to do with the class, such as the rules or a review. */
export function followFromAfar() {
  if (!isFollowing && pupilToken(ownClass().id)) followClass(ownClass().id, undefined, false);
}
