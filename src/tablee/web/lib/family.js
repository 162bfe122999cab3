// The people who play on this device. Each is an avatar, with a colour and perhaps a name.

import { recall, remember } from "/static/kit/device.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { AVATARS, avatarName, COLOURS, colourName } from "/static/kit/players.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

const LONGEST_NAME = 24;

const family = () => recall("family", /** @type {Record<string, Seat>} */ ({}));

/** @param {string} avatar @returns {Seat} */
export const familyMember = (avatar) => ({ ...family()[avatar], avatar });

/** @param {Seat} person */
export function rememberPerson({ avatar, name, colour }) {
  if (avatar) remember("family", { ...family(), [avatar]: { name, colour } });
}

/** A picture to pick, with its name under it. @param {string} url @param {string} label @param {boolean} isPicked @param {() => void} pick */
export const choice = (url, label, isPicked, pick) =>
  h(
    "button",
    { class: "button choice", type: "button", "aria-pressed": isPicked, onclick: pick },
    picture(url),
    h("span", {}, label),
  );

/** @param {Seat} current @param {Seat[]} others @param {(person: Seat) => void} pick */
export function avatarChoices(current, others, pick) {
  return AVATARS.map((avatar) => {
    const person = familyMember(avatar);
    const label = person.name || avatarName(avatar);
    const element = choice(art(`avatars/${avatar}`), label, avatar === current.avatar, () =>
      pick(person),
    );
    element.disabled = others.some((other) => other.avatar === avatar);
    return element;
  });
}

/** @param {Seat} current @param {(colour: string) => void} pick */
export const colourChoices = (current, pick) =>
  COLOURS.map((colour) => {
    const element = button(
      { label: colourName(colour), picture: art(`tokens/${colour}`), kind: "round" },
      () => pick(colour),
    );
    element.setAttribute("aria-pressed", String(colour === current.colour));
    return element;
  });

/** @param {string | null} [name] */
export const nameInput = (name) =>
  h("input", {
    value: name ?? "",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: say("common.optional-name"),
    "aria-label": say("common.optional-name"),
  });

/** Writes what is typed to `person.name`. @param {Seat} person */
export function nameField(person) {
  const field = nameInput(person.name);
  field.addEventListener("input", () => {
    person.name = field.value.trim() || null;
    rememberPerson(person);
  });
  return field;
}
