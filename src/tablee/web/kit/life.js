// Characters blink, follow the play, have moods and answer a touch.
// Their bodies move by transforms, so a child's drawing does too. Ours also change their faces.

import { picture } from "./dom.js";
import { afterPaint, flourish, isMotionReduced, sleep } from "./motion.js";
import { posed } from "./poses.js";
import { sound } from "./sound.js";

/** @typedef {import("./poses.js").Pose} Pose */
/** @typedef {keyof typeof MOODS} Mood */

const BLINK_EVERY = 650;
const GLANCE = 900;

/** @satisfies {Record<string, {pose: Pose, body?: Parameters<typeof flourish>[1]}>} */
const MOODS = {
  cheer: { pose: { lids: "happy", mouth: "laugh" }, body: "jump" },
  giggle: { pose: { lids: "happy", mouth: "laugh" }, body: "wiggle" },
  gasp: { pose: { pupils: 0.7, brows: 1, mouth: "round" }, body: "start" },
  sulk: { pose: { gaze: [-0.5, 1], brows: 1, mouth: "pout" }, body: "droop" },
  admire: { pose: { gaze: [0, -0.6], mouth: "calm" }, body: "nod" },
  fierce: { pose: { brows: -1, mouth: "gape" } },
  chew: { pose: { lids: "happy", mouth: "calm" } },
};

/** What each shows now, and what it goes back to. @type {WeakMap<Element, {now?: Pose, rest?: Pose}>} */
const faces = new WeakMap();

/** A picture that is alive. @param {string} url */
export const character = (url, className = "") => picture(url, `character ${className}`.trim());

/** @param {Element} element @returns {HTMLImageElement[]} */
const charactersOf = (element) =>
  element instanceof HTMLImageElement
    ? [element]
    : [...element.querySelectorAll("img")].filter((image) => image.matches(".character"));

/** `srcset` keeps the old face up until the new one is ready. @param {HTMLImageElement} image @param {Pose} [pose] */
async function wear(image, pose, time = Infinity) {
  const now = pose && { ...pose };
  faces.set(image, { now, rest: time === Infinity ? now : faces.get(image)?.rest });
  const url = now && (await posed(image.src, now));
  if (faces.get(image)?.now !== now) return;
  if (url) image.srcset = url;
  else image.removeAttribute("srcset");
  if (time === Infinity) return;
  await sleep(time);
  if (faces.get(image)?.now === now) wear(image, faces.get(image)?.rest);
}

/** @param {Element} element a character, or what holds some @param {Mood} mood */
export function feel(element, mood, time = 1100) {
  /** @type {{pose: Pose, body?: Parameters<typeof flourish>[1]}} */
  const { pose, body } = MOODS[mood];
  afterPaint(() => {
    for (const image of charactersOf(element)) {
      wear(image, pose, time);
      // With no motion, a flourish is a fade, and a head would turn ghostly.
      if (body && !isMotionReduced()) flourish(image, body);
    }
  });
}

/** @param {Element} root */
const inSight = (root) =>
  charactersOf(root).filter((image) => !image.closest(".gone, .buried, .felt[inert]"));

/** The characters with nothing on their minds. @param {Element} root */
const idle = (root) => inSight(root).filter((image) => !faces.get(image)?.now);

/** Everyone on a board glances at a place on it. @param {HTMLElement} board @param {import("./layout.js").Box} box */
export function lookToward(board, { x, y, w, h }) {
  if (isMotionReduced()) return;
  const origin = board.getBoundingClientRect();
  for (const image of idle(board)) {
    const own = image.getBoundingClientRect();
    const dx = origin.x + x + w / 2 - own.x - own.width / 2;
    const dy = origin.y + y + h / 2 - own.y - own.height / 2;
    const far = Math.hypot(dx, dy);
    if (!own.width || far < own.width) continue;
    const gaze = [dx, dy].map((way) => Math.round(way / far) || 0);
    // Not all in one frame: it looks livelier, and spreads the painting.
    sleep(Math.random() * 200).then(async () => {
      if (faces.get(image)?.now) return;
      if (await posed(image.src, { gaze })) return wear(image, { gaze }, GLANCE);
      // A drawing's eyes can't move, so it leans.
      const lean = `rotate(${4 * gaze[0]}deg)`;
      image.animate({ transform: ["none", lean, lean, lean, "none"] }, GLANCE);
    });
  }
}

/** Start the blinking and the answering. @param {HTMLElement} root */
export function enliven(root) {
  setInterval(() => {
    if (document.hidden || isMotionReduced()) return;
    const all = idle(root);
    // With few on screen, each still blinks only every few seconds.
    const chosen = all[Math.floor(Math.random() * Math.max(all.length, 5))];
    if (chosen) wear(chosen, { lids: "shut" }, 140);
  }, BLINK_EVERY);

  root.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    if (!(target instanceof Element) || target.closest('[aria-disabled="false"]')) return;
    afterPaint(() => tickle(target.closest(".cover, .spread") ?? root, clientX, clientY));
  });
}

let tickles = 0;

/** The topmost character at that point answers. @param {Element} root @param {number} x @param {number} y */
function tickle(root, x, y) {
  const touched = inSight(root)
    .reverse()
    .find((image) => {
      const { left, right, top, bottom } = image.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom;
    });
  if (!touched) return;
  const mood = /** @type {const} */ (["giggle", "cheer", "gasp"])[tickles++ % 3];
  feel(touched, mood, 800);
  sound(mood, touched.src.length + tickles);
}
