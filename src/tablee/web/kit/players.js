// Who sits at a table, as the pages show them: a name, a face, and a colour that has a shape.

import { cheerOf, ownCharacters, pictureOf } from "./characters.js";
import { art } from "./dom.js";
import { say } from "./language.js";

/** @typedef {Partial<Wire.LiveSeat>} Seat */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} avatar
 * @property {string} face a picture's address
 * @property {string} colour also a CSS variable, as in `var(--red)`
 * @property {string} token the address of that colour's shape
 * @property {string | null} cheer the address of the sound recorded for her
 * @property {number} height as a share of a child's
 * @property {boolean} isBot
 * @property {boolean} isAway
 */

export const AVATARS = ["cat", "dog", "rabbit", "panda", "frog", "lion", "penguin", "unicorn"];
export const COLOURS = ["red", "blue", "green", "yellow"];
const BOTS = ["random", "easy", "medium", "expert"];
const BUDDY_STAGES = 5;

/** The animals, then the characters drawn on this device. */
export const everyAvatar = () => [...AVATARS, ...ownCharacters()];
/** @param {string} avatar */
export const avatarName = (avatar) =>
  say(AVATARS.includes(avatar) ? `avatar.${avatar}` : "character.unnamed");
/** @param {string} avatar */
export const avatarFace = (avatar) => pictureOf(avatar) ?? art(`avatars/${avatar}`);
/** @param {string} colour */
export const colourName = (colour) => say(`colour.${colour}`);

/** A bot's name and face. A level that has none of its own borrows `medium`'s. @param {string} bot */
export function botLook(bot) {
  if (bot.startsWith("buddy")) {
    const size = Number(bot.split(":")[1] ?? 0) / 100;
    const stage = Math.min(Math.floor(size * BUDDY_STAGES), BUDDY_STAGES - 1);
    return { name: say("bot.buddy"), face: art(`bots/buddy-${stage}`), height: 0.66 + 0.4 * size };
  }
  const level = BOTS.find((known) => bot.startsWith(known)) ?? "medium";
  return { name: say(`bot.${level}`), face: art(`bots/${level}`), height: 1 };
}

/** A bot that has taken over a child's seat plays in her name. @param {string} bot @param {string | null} [name] */
export const standIn = (bot, name) => ({
  ...botLook(bot),
  ...(name && { name: say("common.stand-in", { name }) }),
});

/**
 * Each gets its wish if that is on offer and nobody asked first, and otherwise what is left.
 * @param {(string | null | undefined)[]} wishes @param {string[]} offered
 */
export function shareOut(wishes, offered) {
  const left = offered.filter((item) => !wishes.includes(item));
  return wishes.map((wish, index) =>
    wish && offered.includes(wish) && wishes.indexOf(wish) === index
      ? wish
      : (left.shift() ?? offered[index % offered.length]),
  );
}

/** Fills in what the seats leave out, so that no two look or sound alike. @param {Seat[]} seats */
export function describePlayers(seats) {
  const colours = shareOut(
    seats.map((seat) => seat.colour),
    COLOURS,
  );
  const avatars = shareOut(
    seats.map((seat) => seat.avatar),
    everyAvatar(),
  );
  const looks = seats.map((seat, index) => {
    if (seat.bot)
      return standIn(seat.bot, seat.name || (seat.avatar && avatarName(avatars[index])));
    if (seat.open) return { name: say("common.open-seat"), face: art("devices"), height: 1 };
    const avatar = avatars[index];
    return { name: seat.name || avatarName(avatar), face: avatarFace(avatar), height: 1 };
  });
  return looks.map(({ name, face, height }, index) => {
    const namesakes = looks.filter((look) => look.name === name);
    const rank = namesakes.indexOf(looks[index]) + 1;
    return /** @type {Player} */ ({
      name: namesakes.length > 1 ? `${name} ${rank}` : name,
      avatar: avatars[index],
      face,
      height,
      cheer: seats[index].bot || seats[index].open ? null : cheerOf(avatars[index]),
      colour: colours[index],
      token: art(`tokens/${colours[index]}`),
      isBot: Boolean(seats[index].bot),
      isAway: seats[index].connected === false && !seats[index].bot && !seats[index].open,
    });
  });
}
