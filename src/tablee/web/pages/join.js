// Joining from another device: the code, then a class, a free seat or a place to watch from.

import { at, currentPath, redirectTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { AVATARS, describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { ownClass, pupilToken, rememberMembership } from "/static/lib/classes.js";
import { avatarChoices, familyMember, nameField } from "/static/lib/family.js";
import { loadPieces } from "/static/lib/games.js";
import { recoverKeys } from "/static/lib/recover.js";
import { knownTable } from "/static/lib/tables.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

const main = h("main", { class: "page stack" });

function askForCode(typed = "", trouble = "") {
  const field = h("input", {
    value: typed,
    "aria-label": say("join.code"),
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const enter = attempt(() => find(field.value));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter();
  };
  const go = h("button", { class: "button primary big" }, icon("next"), say("join.go"));
  const prompt = h("p", { role: trouble ? "alert" : null }, trouble || say("join.ask-code"));
  fill(
    main,
    h("form", { class: "panel code-form", onsubmit }, picture(art("devices")), prompt, field, go),
  );
  field.focus();
  speak(prompt.textContent ?? "");
}

/** @param {string} code */
async function find(code) {
  try {
    const call = { body: { code }, token: pupilToken(ownClass().id) };
    const { id, kind, tokens = {} } = await api("POST", "/api/join", call);
    if (kind !== "class") return await offerSeat(id, location.search === "?another");
    if (Object.keys(tokens).length) rememberMembership(id, { tokens });
    redirectTo(at(`/c/${id}`));
  } catch (error) {
    askForCode(code, explain(error));
  }
}

/** Another child may take a seat first, so each free one is tried in turn. @param {string} id @param {Seat} person */
async function sit(id, { name, avatar }) {
  const { table } = await api("GET", `/api/tables/${id}`);
  for (const [index, seat] of table.seats.entries()) {
    if (!seat.open) continue;
    try {
      const body = { name, avatar, colour: seat.colour };
      const { token } = await api("POST", `/api/tables/${id}/seats/${index}/claim`, { body });
      remember("avatar", avatar);
      redirectTo(at(`/t/${id}#seats=${token}`));
      // Stay busy until the page goes, so that a second tap takes no second seat.
      return new Promise(() => {});
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
    }
  }
  await offerSeat(id);
}

/** @param {Seat[]} seats @param {string} id @param {HTMLElement} watch */
function seatPicker(seats, id, watch) {
  const picker = h("div", { class: "stack" });
  const free = AVATARS.filter((avatar) => !seats.some((seat) => seat.avatar === avatar));

  /** @param {Seat} person */
  function pick(person) {
    const play = button(
      { label: say("join.sit"), icon: "play", kind: "primary big sit" },
      attempt(() => sit(id, person)),
    );
    const hadFocus = picker.contains(document.activeElement);
    fill(
      picker,
      h("div", { class: "choices" }, avatarChoices(person, seats, pick)),
      h("div", { class: "row" }, nameField(person), play, watch),
    );
    if (hadFocus) /** @type {HTMLElement} */ (picker.querySelector("[aria-pressed=true]")).focus();
  }
  pick(familyMember(free.find((avatar) => avatar === recall("avatar", "")) ?? free[0]));
  return picker;
}

/**
 * A device that has a seat is offered that one first, so that a second scan takes no second seat.
 * @param {string} id
 */
async function offerSeat(id, isForAnother = false) {
  const [{ table }] = await Promise.all([api("GET", `/api/tables/${id}`), recoverKeys(id)]);
  const pieces = await loadPieces(table.game, table.edition);
  /** @type {Seat[]} */
  const seats = table.seats;
  const isSeated = knownTable(id).tokens.length > 0;
  const hasRoom = seats.some((seat) => seat.open);
  const kind = isSeated || hasRoom ? "" : "primary big";
  const watch = link({ label: say("join.watch"), icon: "eye", kind }, at(`/t/${id}?watch`));
  const back = link({ label: say("join.back"), icon: "play", kind: "primary big" }, at(`/t/${id}`));
  const another = button(
    { label: say("join.another"), icon: "plus" },
    attempt(() => offerSeat(id, true)),
  );
  const isPicking = hasRoom && (isForAnother || !isSeated);
  const prompt = say(isPicking ? "join.ask-avatar" : isSeated ? "join.seated" : "join.full");
  const faces = describePlayers(seats)
    .filter((_, index) => !seats[index].open)
    .map(({ face, name }) => h("img", { src: face, alt: name }));
  fill(
    main,
    h("div", { class: "company" }, picture(pieces.url("cover"), "game"), faces),
    h("h2", {}, prompt),
    isSeated && !isPicking && h("div", { class: "row" }, back),
    isPicking
      ? seatPicker(seats, id, watch)
      : h("div", { class: "row" }, hasRoom && another, watch),
  );
  speak(prompt);
}

startPage(async () => {
  document.body.append(pageHeader(say("join.title")), main);
  const code = currentPath().split("/")[2];
  await (code ? find(decodeURIComponent(code)) : askForCode());
});
