// A pupil's way into a class: an animal, perhaps a name, then a short wait for the tables.

import { currentPath } from "/static/kit/addresses.js";
import { art, button, fill, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { character, enliven } from "/static/kit/life.js";
import { AVATARS, avatarName } from "/static/kit/players.js";
import { muteButton, sound } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { membership, pupilToken, rememberMembership } from "/static/lib/classes.js";
import { followClass } from "/static/lib/classroom.js";
import { choice, nameInput } from "/static/lib/family.js";
import { loadPieces } from "/static/lib/games.js";
import { pointAt } from "/static/lib/pointer.js";
import { forgiveTaps } from "/static/lib/taps.js";

const MOST_ON_A_DEVICE = 4;
const HAND_AFTER = 6000;

const id = currentPath().split("/")[2];
const caption = h("span", { role: "status" });
const scene = h("div", { class: "scene" });
/** @type {import("/static/lib/classroom.js").ClassState["pupils"]} */
let pupils = [];
let isChoosing = false;
let hand = 0;

/** @param {string} words @param {HTMLElement[]} [targets] for the hand, after a silence */
function prompt(words, targets = [], wait = HAND_AFTER) {
  caption.textContent = words;
  speak(words);
  pointAt([]);
  clearTimeout(hand);
  hand = setTimeout(() => pointAt(targets), wait);
}

/** None is chosen at first, or a whole class would be cats. */
function askForAnimal() {
  isChoosing = true;
  let chosen = "";
  const name = nameInput();
  const join = attempt(async () => {
    if (!chosen) return prompt(say("join.ask-avatar"), free, 0);
    const token = pupilToken(id);
    const body = { name: name.value, avatar: chosen };
    const pupil = await api("POST", `/api/classes/${id}/pupils`, { body, token });
    rememberMembership(id, { tokens: { ...membership(id).tokens, [pupil.id]: pupil.token } });
    if (!token) follow();
    if (!pupils.some((known) => known.id === pupil.id)) pupils = [...pupils, pupil];
    showWait();
  });
  const done = button({ label: say("pupil.its-me"), icon: "check", kind: "primary big" }, join);
  /** @type {HTMLButtonElement[]} */
  const animals = AVATARS.map((avatar, index) => {
    const element = choice(art(`avatars/${avatar}`), avatarName(avatar), false, () => {
      chosen = avatar;
      sound("tap", index);
      for (const other of animals) other.setAttribute("aria-pressed", String(other === element));
      prompt(say("pupil.chosen", { animal: avatarName(avatar) }), [done], 1500);
    });
    element.disabled = pupils.some((pupil) => pupil.avatar === avatar);
    return element;
  });
  const free = animals.filter((animal) => !animal.disabled);
  const back =
    pupils.length > 0 &&
    button({ label: say("pupil.back"), icon: "back", kind: "round" }, showWait);
  name.addEventListener("keydown", ({ key }) => key === "Enter" && join());
  fill(
    scene,
    h("div", { class: "choices" }, animals),
    h("div", { class: "row" }, back, name, done),
  );
  prompt(say("join.ask-avatar"), free);
}

function showWait() {
  isChoosing = false;
  const faces = pupils.map(({ name, avatar }) => {
    const called = name ?? avatarName(avatar ?? AVATARS[0]);
    return h(
      "button",
      { class: "waiting", type: "button", onclick: () => speak(called) },
      character(art(`avatars/${avatar}`)),
      h("span", {}, called),
    );
  });
  const adder =
    pupils.length < MOST_ON_A_DEVICE &&
    h(
      "button",
      { class: "waiting add", type: "button", onclick: askForAnimal },
      h("i", {}, icon("person"), icon("plus")),
      h("span", {}, say("pupil.add")),
    );
  fill(scene, h("div", { class: "crew" }, faces, adder), icon("wait"));
  const isResting = pupils.every((pupil) => pupil.out);
  prompt(say(isResting ? "pupil.resting" : "pupil.wait", { count: pupils.length }));
}

function follow() {
  // Whoever opens this page wants their table again, even one that they have been sent to before.
  rememberMembership(id, { sentTo: `/c/${id}`, sentAt: Date.now() });
  followClass(id, (state) => {
    const hasChanged = JSON.stringify(pupils) !== JSON.stringify(state.pupils);
    pupils = state.pupils;
    if (hasChanged && !isChoosing) showWait();
  });
}

startPage(async () => {
  const { plan } = await api("GET", `/api/classes/${id}`);
  const pieces = await loadPieces(plan.game, plan.edition);
  const owl = h(
    "button",
    { class: "owl", type: "button", onclick: () => speak(caption.textContent ?? "") },
    picture(art("coach")),
    caption,
    icon("repeat"),
  );
  document.body.append(
    pageHeader(pieces.title, pieces.url("cover"), [muteButton()]),
    h("main", {}, owl, scene),
  );
  forgiveTaps();
  enliven(scene);
  if (pupilToken(id)) follow();
  else askForAnimal();
});
