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
  if (avatar) remember("family", { ...family(), [avatar]: { name: name?.trim() || null, colour } });
}

/**
 * A picture to pick, with its name under it.
 * @param {string} url @param {string} label @param {boolean} isPicked @param {() => unknown} pick
 */
export const choice = (url, label, isPicked, pick, disabled = false) =>
  h(
    "button",
    { class: "button choice", type: "button", "aria-pressed": isPicked, disabled, onclick: pick },
    picture(url),
    h("span", {}, label),
  );

/** @param {Seat} current @param {Seat[]} others @param {(person: Seat) => void} pick */
export const avatarChoices = (current, others, pick) =>
  AVATARS.map((avatar) => {
    const person = familyMember(avatar);
    const [face, label] = [art(`avatars/${avatar}`), person.name || avatarName(avatar)];
    const isTaken = others.some((other) => other.avatar === avatar);
    return choice(face, label, avatar === current.avatar, () => pick(person), isTaken);
  });

/** @param {Seat} current @param {(colour: string) => void} pick */
export const colourChoices = (current, pick) =>
  COLOURS.map((colour) => {
    const look = { label: colourName(colour), picture: art(`tokens/${colour}`), kind: "round" };
    const pressed = { "aria-pressed": colour === current.colour };
    return button({ ...look, with: pressed }, () => pick(colour));
  });

/** @param {string | null} [name] @param {Record<string, any>} [properties] */
export const nameInput = (name, properties) =>
  h("input", {
    value: name ?? "",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: say("common.optional-name"),
    "aria-label": say("common.optional-name"),
    ...properties,
  });

/** Writes what is typed to `person.name`. @param {Seat} person */
export const nameField = (person) =>
  nameInput(person.name, {
    oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
      person.name = target.value.trimStart() || null;
      rememberPerson(person);
    },
  });
