// How much a beginner is led. Her knack grows with each sound choice, and the leading fades with it.

/**
 * `led`: only the next thing to tap shines. `eased`: she picks her dice, and the rows wait for the
 * last throw. `free`: all that can be tapped shines. Whatever is legal can always be played.
 * @typedef {"led" | "eased" | "free"} Leading
 */

/** A turn has about three choices, so a child who follows is led for most of one game. */
const [EASED, FREE] = [12, 27];
const SLIP = 3;

/** @param {number} knack @returns {Leading} */
export const leadingFor = (knack) => (knack < EASED ? "led" : knack < FREE ? "eased" : "free");

/** One who has been set free may then play as she likes. @param {number} knack @param {boolean} isSound */
export function knackAfter(knack, isSound) {
  if (knack >= FREE) return knack;
  return isSound ? knack + 1 : Math.max(0, knack - SLIP);
}
