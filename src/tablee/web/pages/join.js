// Joining from another device: the code, then a class, a free seat or a place to watch from.

import { at, currentPath, redirectTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers, everyAvatar } from "/static/kit/players.js";
import { draw } from "/static/kit/render.js";
import { speak } from "/static/kit/voice.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { ownClass, pupilToken, rememberMembership } from "/static/lib/classes.js";
import { avatarChoices, currentAvatar, familyMember, nameField } from "/static/lib/family.js";
import { form } from "/static/lib/forms.js";
import { loadPieces } from "/static/lib/games.js";
import { recoverKeys } from "/static/lib/recover.js";
import { knownTable } from "/static/lib/tables.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

/** @param {import("/static/kit/render.js").View} view @param {string} prompt */
function show(view, prompt) {
  draw(document.body, () => [
    pageHeader(say("join.title")),
    h("main", { class: "page stack" }, view()),
  ]);
  speak(prompt);
}

function askForCode(typed = "", trouble = "") {
  const prompt = trouble || say("join.ask-code");
  const onsubmit = attempt((/** @type {any} */ event) => find(event.target.elements.code.value));
  const view = () =>
    form(
      { class: "panel code-form", onsubmit },
      picture(art("devices")),
      h("p", { key: prompt, role: trouble ? "alert" : null }, prompt),
      h("input", {
        name: "code",
        value: typed,
        "aria-label": say("join.code"),
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
      h("button", { class: "button primary big" }, icon("next"), say("join.go")),
    );
  show(view, prompt);
  document.querySelector("input")?.focus();
}

/** @param {string} code */
async function find(code) {
  try {
    const call = { body: { code }, token: pupilToken(ownClass().id) };
    const { id, kind, tokens = {} } = await api("POST", "/api/join", call);
    if (kind !== "class") return await offerSeat(id, location.search === "?another");
    if (Object.keys(tokens).length) rememberMembership(id, { tokens, sentTo: "" });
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
  const isPicking = hasRoom && (isForAnother || !isSeated);
  const prompt = say(isPicking ? "join.ask-avatar" : isSeated ? "join.seated" : "join.full");
  const free = everyAvatar().filter((avatar) => !seats.some((seat) => seat.avatar === avatar));
  // Her own character first, so that the game's sticker goes in her album.
  const wishes = [recall("me", ""), recall("avatar", ""), currentAvatar()];
  let person = familyMember(wishes.find((avatar) => free.includes(avatar)) ?? free[0]);
  const pick = (/** @type {Seat} */ picked) => {
    person = picked;
  };
  const [play, another] = [attempt(() => sit(id, person)), attempt(() => offerSeat(id, true))];

  function view() {
    const kind = isSeated || hasRoom ? "" : "primary big";
    const watch = link({ label: say("join.watch"), icon: "eye", kind }, at(`/t/${id}?watch`));
    const back = { label: say("join.back"), icon: "play", kind: "primary big" };
    const faces = describePlayers(seats)
      .filter((_, index) => !seats[index].open)
      .map(({ face, name }) => h("img", { src: face, alt: name }));
    const choices = isPicking
      ? [
          h("div", { class: "choices" }, avatarChoices(person, seats, pick)),
          h(
            "div",
            { class: "row" },
            nameField(person),
            button({ label: say("join.sit"), icon: "play", kind: "primary big sit" }, play),
            watch,
          ),
        ]
      : [
          isSeated && h("div", { class: "row" }, link(back, at(`/t/${id}`))),
          h(
            "div",
            { class: "row" },
            hasRoom && button({ label: say("join.another"), icon: "plus" }, another),
            watch,
          ),
        ];
    const company = h("div", { class: "company" }, picture(pieces.url("cover"), "game"), faces);
    return [company, h("h2", {}, prompt), ...choices];
  }
  show(view, prompt);
}

startPage(async () => {
  const code = currentPath().split("/")[2];
  await (code ? find(decodeURIComponent(code)) : askForCode());
});
