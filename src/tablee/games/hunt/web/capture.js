// A capture acts out its verb. The two characters step out of their cards, the attacker on the right.

import { h, picture } from "/static/kit/dom.js";
import { centred, drop, shifted } from "/static/kit/layout.js";
import { feel } from "/static/kit/life.js";
import { pause, perform } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** @typedef {import("/static/kit/layout.js").Box} Box */

const DURATION = 1000;

/** When, from 0 to 1; then where, in the actor's own size; how wide, how tall, and how tilted. */
const at = (/** @type {number} */ offset, x = 0, y = 0, wide = 1, tall = wide, degrees = 0) => ({
  offset,
  transform: `translate(${x}%, ${y}%) rotate(${degrees}deg) scale(${wide}, ${tall})`,
  opacity: 1,
});
const unseen = (/** @type {Keyframe} */ frame) => ({ ...frame, opacity: 0 });

/**
 * @typedef {object} Act
 * @property {Parameters<typeof sound>[0]} noise
 * @property {Keyframe[]} attacker
 * @property {Keyframe[]} prey
 * @property {{name: string, isBehindAttacker?: boolean, frames: Keyframe[]}} prop
 * @property {Record<"attacker" | "prey", import("/static/kit/life.js").Mood>} ending
 */

// biome-ignore format: one role a line
/** By the attacker's family, or `joker`. @type {Record<string, Act>} */
const ACTS = {
  M: {
    noise: "pounce",
    attacker: [at(0, 0, 0, 0.65), at(0.15, 8, 10, 1.15, 0.8), at(0.36, -22, -48, 1, 1.2, -22), at(0.52, -22, 6, 1.25, 0.88, -6), at(0.68, -14, -6, 1.1), at(1, -14, 0, 1.1, 1.1, 4)],
    prey: [at(0, 0, 0, 0.65), at(0.15), at(0.36, -16, -8, 0.95, 1.05, -12), at(0.52, 0, 14, 0.85, 0.68), at(0.66, 0, 8, 0.78, 0.78, 9), at(0.8, 0, 8, 0.78, 0.78, -9), at(1, 0, 8, 0.78)],
    prop: { name: "net", frames: [unseen(at(0, 60, -40, 0.3)), unseen(at(0.18, 60, -40, 0.3)), at(0.36, 10, -62, 1, 1, -18), at(0.52, 0, 6, 1.12, 0.9), at(0.66, 0, 0, 1, 1, 5), at(0.8, 0, 0, 1, 1, -5), at(1)] },
    ending: { attacker: "chew", prey: "sulk" },
  },
  A: {
    noise: "munch",
    attacker: [at(0, 0, 0, 0.65), at(0.16, 10, -4, 1.1, 1.25, 10), at(0.3, -34, 0, 1.3, 1.05, -14), at(0.4, -28, -6, 1.15, 1.35), at(0.5, -36, 0, 1.35, 1.05, -10), at(0.6, -30, -6, 1.15, 1.35), at(0.7, -36, 4, 1.45, 1.1), at(0.85, -36, 0, 1.25, 1.3), at(1, -36, 2, 1.35, 1.2)],
    prey: [at(0, 0, 0, 0.65), at(0.16), at(0.3, 6, 0, 0.9, 0.9, 25), at(0.4, 20, -14, 0.62, 0.62, 60), at(0.5, 32, -18, 0.5, 0.5, 80), at(0.6, 48, -18, 0.25, 0.25, 90), unseen(at(0.68, 52, -16, 0.05, 0.05, 90)), unseen(at(1, 46, 4, 0.05))],
    prop: { name: "crumbs", frames: [unseen(at(0, 40, -14, 0.2)), unseen(at(0.3, 40, -14, 0.2)), at(0.48, 40, -14, 0.9), at(0.7, 38, 4, 1.25, 1.25, 25), unseen(at(1, 38, 30, 1.5, 1.5, 40))] },
    ending: { attacker: "chew", prey: "gasp" },
  },
  S: {
    noise: "boo",
    attacker: [at(0, 0, 0, 0.65), at(0.18, 6, 14, 0.7, 0.55), at(0.3, -8, -10, 1.55, 1.55, -10), at(0.45, -8, -10, 1.45, 1.45, 6), at(0.6, -8, -10, 1.5, 1.5, -8), at(1, 0, 0, 1.1)],
    prey: [at(0, 0, 0, 0.65), at(0.2), at(0.34, -14, -42, 0.85, 1.3, -12), at(0.46, -20, 0, 1.05, 0.9), at(0.52, -26), at(0.58, -18), at(0.64, -26), at(0.8, -95, -14, 0.85, 0.85, -24), unseen(at(1, -210, 0, 0.6, 0.6, -24))],
    prop: { name: "fright", isBehindAttacker: true, frames: [unseen(at(0, 0, 0, 0.2)), unseen(at(0.2, 0, 0, 0.2)), at(0.32, -8, -10, 1.8), at(0.65, -8, -10, 1.7, 1.7, 14), unseen(at(0.9, -8, -10, 2, 2, 20)), unseen(at(1))] },
    ending: { attacker: "chew", prey: "gasp" },
  },
  D: {
    noise: "slide",
    attacker: [at(0, 0, 0, 0.65), at(0.25, 12, -4, 1.35, 1.3, 12), at(0.38, -10, 0, 1.05, 1, -14), at(0.75, -10, 0, 1, 1, -10), at(1, 0, 0, 1.1)],
    prey: [at(0, 0, 0, 0.65), at(0.2), at(0.38), at(0.5, -18, -6, 1, 1, -22), at(0.75, -90, -50, 0.8, 0.8, -200), unseen(at(1, -190, -80, 0.5, 0.5, -400))],
    prop: { name: "gust", frames: [unseen(at(0, 60, 0, 0.3)), unseen(at(0.32, 60, 0, 0.3)), at(0.5, 20, 0, 0.9), at(0.75, -30, -10, 1.2), unseen(at(1, -110, -30, 1.4))] },
    ending: { attacker: "chew", prey: "gasp" },
  },
  E: {
    noise: "giggle",
    attacker: [at(0, 0, 0, 0.65), at(0.2, -12, 0, 1.1, 1.1, -10), at(0.4, -18, -6, 1.1, 1.1, -4), at(0.6, -12, 0, 1.1, 1.1, -12), at(0.8, -18, -6, 1.1, 1.1, -4), at(1, 0, 0, 1.1)],
    prey: [at(0, 0, 0, 0.65), at(0.2), at(0.32, 0, -10, 1.1, 0.9, 12), at(0.44, 0, 0, 0.9, 1.1, -12), at(0.56, 0, -10, 1.1, 0.9, 12), at(0.68, 0, 0, 0.9, 1.1, -14), at(1, -24, 20, 0.9, 0.9, -85)],
    prop: { name: "feather", frames: [unseen(at(0, 60, 20, 0.3)), at(0.2, 36, 24, 0.6), at(0.32, 30, 24, 0.6, 0.6, -35), at(0.44, 36, 24, 0.6, 0.6, 10), at(0.56, 30, 24, 0.6, 0.6, -35), at(0.7, 36, 24, 0.6, 0.6, 10), unseen(at(1, 50, 20, 0.5))] },
    ending: { attacker: "chew", prey: "giggle" },
  },
};

// biome-ignore format: as above
ACTS.joker = {
  ...ACTS.M,
  noise: "party",
  prop: { name: "effect-joker", frames: [unseen(at(0, 60, -40, 0.3)), at(0.3, 20, -70, 0.9, 0.9, -25), at(0.52, 0, -22, 1, 0.85), at(0.7, 0, -26, 0.9, 0.9, 8), at(1, 0, -22, 0.9)] },
};

/** Where the attacker's card lands. @param {Box} pile */
export const beside = (pile) => shifted(pile, pile.w * 1.05, -pile.h * 0.04);

/**
 * @param {import("/static/kit/board.js").Stage} stage @param {string} family @param {Box} pile
 * @param {HTMLElement} attackerCard @param {HTMLElement} preyCard
 */
export async function actOut({ element, pieces }, family, pile, attackerCard, preyCard) {
  const { noise, prop, ending, ...roles } = ACTS[family];
  const set = element.appendChild(h("div", { class: "set", "aria-hidden": true }));
  /** @param {Element} figure @param {Box} card @param {Keyframe[]} frames */
  const enter = (figure, card, frames) => {
    const actor = set.appendChild(h("div", { class: "piece" }, h("span", {}, figure)));
    drop(actor, centred(card, card.w * 1.2));
    perform(/** @type {Element} */ (actor.firstElementChild), frames, DURATION);
    return actor;
  };
  const figureOf = (/** @type {HTMLElement} */ card) =>
    /** @type {Element} */ (card.querySelector(".character")?.cloneNode());

  const attacker = enter(figureOf(attackerCard), beside(pile), roles.attacker);
  const prey = enter(figureOf(preyCard), pile, roles.prey);
  const where = prop.isBehindAttacker ? beside(pile) : pile;
  const thing = enter(picture(pieces.url(prop.name)), where, prop.frames);
  if (prop.isBehindAttacker) set.prepend(thing);
  for (const card of [attackerCard, preyCard]) card.classList.add("stepped-out");
  feel(attacker, "fierce", Infinity);
  feel(prey, "gasp", Infinity);
  sound(noise);
  await pause(DURATION * 0.65);
  feel(attacker, ending.attacker, Infinity);
  if (ending.prey !== "gasp") feel(prey, ending.prey, Infinity);
  await pause(DURATION * 0.35);
  set.remove();
  attackerCard.classList.remove("stepped-out");
}
