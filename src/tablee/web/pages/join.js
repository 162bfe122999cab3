// Joining from another device: the code, then a free seat or a place to watch from.

import { at, currentPath } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { AVATARS, describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { avatarChoices, familyMember, nameField } from "/static/lib/family.js";
import { knownTable } from "/static/lib/tables.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

const main = h("main", { class: "page stack" });

function askForCode(typed = "", trouble = "") {
  const field = h("input", {
    value: typed,
    "aria-label": say("join.code"),
    maxlength: 16,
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
    await offerSeat((await api("POST", "/api/join", { body: { code } })).id);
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
      location.replace(at(`/t/${id}#seats=${token}`));
      // Stay busy until the page goes, so that a second tap takes no second seat.
      return new Promise(() => {});
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
    }
  }
  await offerSeat(id);
}

/** @param {string} id */
async function offerSeat(id) {
  const { table } = await api("GET", `/api/tables/${id}`);
  /** @type {Seat[]} */
  const seats = table.seats;
  const isSeated = knownTable(id).tokens.length > 0;
  const hasRoom = seats.some((seat) => seat.open);
  if (isSeated && !hasRoom) return location.replace(at(`/t/${id}`));
  const free = AVATARS.filter((avatar) => !seats.some((seat) => seat.avatar === avatar));
  const company = describePlayers(seats).filter((_, index) => !seats[index].open);
  const prompt = say(hasRoom ? "join.ask-avatar" : "join.full");
  const picker = h("div", { class: "stack" });
  const watch = link(
    {
      label: say(isSeated ? "join.back" : "join.watch"),
      icon: "eye",
      kind: hasRoom ? "" : "primary big",
    },
    at(`/t/${id}`),
  );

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
  if (hasRoom)
    pick(familyMember(free.find((avatar) => avatar === recall("avatar", "")) ?? free[0]));
  else fill(picker, h("div", { class: "row" }, watch));
  const faces = company.map(({ face, name }) => h("img", { src: face, alt: name }));
  fill(
    main,
    h("div", { class: "company" }, picture(gameArt(table.game, "cover"), "game"), faces),
    h("h2", {}, prompt),
    picker,
  );
  speak(prompt);
}

startPage(async () => {
  document.body.append(pageHeader(say("join.title")), main);
  const code = currentPath().split("/")[2];
  await (code ? find(decodeURIComponent(code)) : askForCode());
});
