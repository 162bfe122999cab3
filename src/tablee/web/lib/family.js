// The people who play on this device. Each is an avatar, with a colour and perhaps a name.

import { cheerOf, eraseCheer } from "/static/kit/characters.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import {
  AVATARS,
  avatarFace,
  avatarName,
  COLOURS,
  colourName,
  everyAvatar,
} from "/static/kit/players.js";
import { BUDDY } from "./buddy.js";
import { albumOwners } from "./stickers.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

const LONGEST_NAME = 24;

const family = () => recall("family", /** @type {Record<string, Seat>} */ ({}));

/** @param {string} avatar @returns {Seat} */
export const familyMember = (avatar) => ({ ...family()[avatar], avatar });

/** @param {Seat} person */
export function rememberPerson({ avatar, name, colour }) {
  if (avatar) remember("family", { ...family(), [avatar]: { name: name?.trim() || null, colour } });
}

/** The last line-up, less any character since erased. @returns {Seat[]} */
export const savedLineup = () =>
  recall("lineup", [familyMember(AVATARS[0]), { bot: BUDDY }]).filter(
    ({ avatar }) => !avatar || everyAvatar().includes(avatar),
  );

/** Whose home page it is: one of the last line-up. */
export function currentAvatar() {
  const playing = savedLineup().flatMap(({ avatar }) => avatar ?? []);
  return playing.find((avatar) => avatar === recall("me", "")) ?? playing[0] ?? AVATARS[0];
}

/** She takes the place of the one before in the next game, unless she has her own. @param {string} avatar */
export function setCurrentAvatar(avatar) {
  const [seats, before] = [savedLineup(), currentAvatar()];
  const index = [avatar, before].map((one) => seats.findIndex((seat) => seat.avatar === one));
  const { colour } = seats[index[0]] ?? {};
  seats[index.find((found) => found >= 0) ?? 0] = { colour, ...familyMember(avatar) };
  remember("lineup", seats);
  remember("me", avatar);
}

/** The avatars that are someone's. */
export function takenAvatars() {
  const known = [currentAvatar(), ...savedLineup().map(({ avatar }) => avatar), ...albumOwners()];
  const isHers = (/** @type {string} */ avatar) =>
    known.includes(avatar) || !AVATARS.includes(avatar) || familyMember(avatar).name;
  return everyAvatar().filter(isHers);
}

/** A new look for the same child: all that was kept under one avatar goes to another. @param {string} from @param {string} to */
export function changeAvatar(from, to) {
  if (from === to) return;
  const cheer = cheerOf(from);
  eraseCheer(from);
  if (cheer) remember(`cheer.${to}`, cheer);
  for (const key of ["family", "help", "growth", "albums"]) {
    const { [from]: hers, ...others } = recall(key, /** @type {Record<string, unknown>} */ ({}));
    remember(key, { ...others, [to]: hers });
  }
  const { name } = familyMember(to);
  // In past games, a friend on another device may have had the same animal.
  /** @type {(key: string, value: any) => unknown} */
  const rename = (_, value) =>
    value?.avatar === from && (!value.name || value.name === name)
      ? { ...value, avatar: to }
      : value;
  const lineup = savedLineup().map((seat) =>
    seat.avatar === from ? { ...seat, avatar: to } : seat,
  );
  remember("lineup", lineup);
  for (const [key, none] of Object.entries({ tally: {}, tables: [] }))
    remember(key, JSON.parse(JSON.stringify(recall(key, none), rename)));
  if (recall("me", "") === from) remember("me", to);
  const bests = Object.entries(recall("bests", {})).map(([key, score]) => [
    key.replace(`"${markOf(from)}"`, `"${markOf(to)}"`),
    score,
  ]);
  remember("bests", Object.fromEntries(bests));
}

/** How her best scores name her. @param {string} avatar */
export const markOf = (avatar) => (AVATARS.includes(avatar) ? avatarFace(avatar) : avatar);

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
  everyAvatar().map((avatar) => {
    const person = familyMember(avatar);
    const [face, label] = [avatarFace(avatar), person.name || avatarName(avatar)];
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
