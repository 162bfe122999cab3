// A pupil's device: who plays on it, who has to change devices, and the way to its table.

import { currentPath } from "/static/kit/addresses.js";
import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { character, enliven } from "/static/kit/life.js";
import { AVATARS, avatarName } from "/static/kit/players.js";
import { draw } from "/static/kit/render.js";
import { muteButton, sound } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { membership, pupilToken, rememberMembership, roleOfTab } from "/static/lib/classes.js";
import { changesOfDevice, followClass, sendOn } from "/static/lib/classroom.js";
import { choice, nameInput } from "/static/lib/family.js";
import { form } from "/static/lib/forms.js";
import { loadPieces } from "/static/lib/games.js";
import { pointAt } from "/static/lib/pointer.js";
import { deviceBadge, faceOf, nameOf, nameTag } from "/static/lib/pupils.js";
import { forgiveTaps } from "/static/lib/taps.js";

/** @typedef {import("/static/lib/classroom.js").ClassState} ClassState */
/** @typedef {import("/static/lib/pupils.js").Face} Face */
/** @typedef {{words: string, scene: import("/static/kit/dom.js").Child[], targets?: string}} Screen */

const MOST_ON_A_DEVICE = 4;
const HAND_AFTER = 5000;

const id = currentPath().split("/")[2];
const path = `/api/classes/${id}`;
/** @type {ClassState | undefined} */
let state;
/** While someone is coming in. None is chosen at first, or a whole class would be cats. @type {{known: Face[], avatar: string} | null} */
let arrival = null;
/** Whoever comes here from a table, or joins one, goes to it when they are all ready. @type {string | null} */
let awaitedTable = null;
let [said, hand] = ["", 0];

const here = () => state?.pupils.filter(({ out }) => !out) ?? [];
const isReady = () => Boolean(state?.table) && state?.activity === "tables";

async function welcome() {
  const known = /** @type {Face[]} */ (await api("GET", `${path}/missing`));
  const others = known.filter((pupil) => !state?.pupils.some((own) => own.id === pupil.id));
  others.sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  arrival = { known: others, avatar: "" };
}

/** @param {string} method @param {string} route @param {object} [body] */
async function comeIn(method, route, body) {
  const isFirst = !pupilToken(id);
  const pupil = await api(method, `${path}/pupils${route}`, { body, token: pupilToken(id) });
  rememberMembership(id, { tokens: { ...membership(id).tokens, [pupil.id]: pupil.token } });
  await catchUp();
  if (isFirst) follow();
  finishArrival();
}

async function catchUp() {
  state = await api("GET", path, { token: pupilToken(id) });
  awaitedTable = (isReady() && state?.table) || null;
}

function finishArrival() {
  arrival = null;
  if (state?.activity === "lab") sendOn(state);
  else if (isReady()) awaitedTable = state?.table ?? null;
}

function goToTable() {
  if (!state) return;
  rememberMembership(id, { seen: changesOfDevice(state), sentTo: "" });
  sendOn(state);
}

const follow = () =>
  followClass(id, {
    isPupil: true,
    isBusy: () => Boolean(arrival) || (isReady() && state?.table === awaitedTable),
    show(news) {
      state = news;
    },
  });

const backButton = () =>
  state && button({ label: say("pupil.back"), icon: "back", kind: "round" }, finishArrival);

/** @param {Face[]} known @returns {Screen} */
function askWho(known) {
  const faces = known.map((pupil) => {
    const onclick = attempt(() => comeIn("PUT", `/${pupil.id}/presence`));
    const look = { class: "known", type: "button", key: pupil.id, onclick };
    return h("button", look, picture(faceOf(pupil)), nameTag(pupil));
  });
  const isNew = () => Object.assign(arrival ?? {}, { known: [] });
  const other = button({ label: say("pupil.new"), icon: "plus", kind: "big" }, isNew);
  const list = h("div", { class: `roll ${known.length > 8 ? "long" : ""}` }, faces);
  return {
    words: say("pupil.ask-known"),
    scene: [list, h("div", { class: "row" }, backButton(), other)],
  };
}

/** @param {string} chosen @returns {Screen} */
function askForAnimal(chosen) {
  const animals = AVATARS.map((avatar, index) => {
    const pick = () => {
      Object.assign(arrival ?? {}, { avatar });
      sound("tap", index);
    };
    const isTaken = here().some((pupil) => pupil.avatar === avatar);
    return choice(art(`avatars/${avatar}`), avatarName(avatar), avatar === chosen, pick, isTaken);
  });
  const onsubmit = attempt((/** @type {any} */ { target }) => {
    if (chosen) return comeIn("POST", "", { name: target.elements.name.value, avatar: chosen });
    speak(said);
    point(".choice:enabled");
  });
  const done = h("button", { class: "button primary big" }, icon("check"), say("pupil.its-me"));
  return {
    words: chosen ? say("pupil.chosen", { animal: avatarName(chosen) }) : say("join.ask-avatar"),
    scene: [
      h("div", { class: "choices" }, animals),
      form({ class: "row", onsubmit }, backButton(), nameInput("", { name: "name" }), done),
    ],
    targets: chosen ? ".scene .primary" : ".choice:enabled",
  };
}

/** @param {ClassState["pupils"][number]} pupil */
function member(pupil) {
  const [name, presence] = [nameOf(pupil), `/${pupil.id}/presence`];
  const leave = attempt(async () => {
    await api("DELETE", `${path}/pupils${presence}`, { token: pupilToken(id) });
    await catchUp();
  });
  const onclick = pupil.out ? attempt(() => comeIn("PUT", presence)) : () => speak(name);
  const label = pupil.out ? say("pupil.is-back", { name }) : null;
  return h(
    "div",
    { class: `member ${pupil.out ? "out" : ""}`, key: pupil.id },
    h(
      "button",
      { class: "waiting", type: "button", "aria-label": label, onclick },
      character(faceOf(pupil)),
      nameTag(pupil),
    ),
    pupil.out && picture(art("sleep"), "mark"),
    isReady() && !pupil.out && !pupil.seated && picture(art("icons/wait"), "mark"),
    !pupil.out &&
      button(
        { label: say("pupil.not-here", { name }), icon: "cross", kind: "round remove" },
        leave,
      ),
  );
}

/** @param {ClassState["leavers"][number]} pupil */
const leaver = (pupil) =>
  h(
    "li",
    { key: pupil.id },
    h("div", {}, picture(faceOf(pupil)), nameTag(pupil)),
    icon("next"),
    deviceBadge(pupil.to),
  );

/** @param {ClassState} state @returns {Screen} */
function showCrew({ pupils, leavers, activity, ...rest }) {
  const seen = membership(id).seen ?? [];
  const leaving = leavers.filter(({ id, to }) => !seen.includes(`${rest.round} ${id} ${to}`));
  const adder =
    here().length < MOST_ON_A_DEVICE &&
    h(
      "button",
      { class: "waiting add", type: "button", onclick: attempt(welcome) },
      h("i", {}, icon("person"), icon("plus")),
      h("span", {}, say("pupil.add")),
    );
  const count = here().length;
  const go = { label: say("pupil.play"), icon: "play", kind: "primary big" };
  const sentences = leaving.map((one) => say("pupil.go-to", { name: nameOf(one), number: one.to }));
  if (isReady()) sentences.push(say("pupil.ready", { count }));
  else if (activity === "attendance" || !pupils.length) sentences.push(say("pupil.who"));
  else sentences.push(say(count ? "pupil.wait" : "pupil.away", { count: count || pupils.length }));
  return {
    words: sentences.join(" "),
    scene: [
      leaving.length > 0 &&
        h("ul", { class: "leavers", "aria-label": say("pupil.leaving") }, leaving.map(leaver)),
      h("div", { class: "crew" }, pupils.map(member), adder),
      isReady() ? button(go, goToTable) : count > 0 && icon("wait"),
    ],
    targets: isReady() && !leaving.length ? ".scene .primary" : undefined,
  };
}

/** @param {string} [selector] */
const point = (selector) =>
  pointAt(selector ? /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]) : []);

/** New words are said aloud, and after a silence the hand points. @param {Screen} screen */
function tell({ words, targets }) {
  if (words === said) return;
  said = words;
  speak(words);
  point();
  clearTimeout(hand);
  hand = setTimeout(() => point(targets), HAND_AFTER);
}

function view() {
  const screen =
    state && !arrival
      ? showCrew(state)
      : arrival?.known.length
        ? askWho(arrival.known)
        : askForAnimal(arrival?.avatar ?? "");
  tell(screen);
  const owl = h(
    "button",
    { class: "owl", type: "button", onclick: () => speak(said) },
    picture(art("coach")),
    h("span", { role: "status" }, said),
    icon("repeat"),
  );
  return h("main", {}, owl, h("div", { class: "scene" }, screen.scene));
}

startPage(async () => {
  const { plan } = await api("GET", path);
  const pieces = await loadPieces(plan.game, plan.edition);
  roleOfTab("pupil");
  if (pupilToken(id)) {
    // If its token is refused, its socket will say so too, and deal with it.
    await catchUp().catch(() => {});
    // A return code leads straight to the table.
    if (!membership(id).sentTo) awaitedTable = null;
    rememberMembership(id, { sentTo: `/c/${id}`, sentAt: Date.now() });
    follow();
  }
  if (!state) await welcome();
  draw(document.body, () => [
    pageHeader(pieces.title, pieces.url("cover"), [muteButton()]),
    view(),
  ]);
  forgiveTaps();
  enliven(document.body);
});
