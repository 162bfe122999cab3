// Pace and flourishes. Waiting always goes by the clock, so a dropped animation stalls nothing.

import { recall, remember } from "./device.js";
import { h, setStyle } from "./dom.js";

const [FAST, HURRIED] = [0.4, 0.12];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let speed = recall("fast", false) ? FAST : 1;
let isHurried = false;
/** @type {Set<(value?: unknown) => void>} */
const waits = new Set();

export const isMotionReduced = () => reducedMotion.matches;
export const isFast = () => speed === FAST;
const pace = () => (isHurried ? HURRIED : speed);
const applyPace = () => setStyle(document.documentElement, { "--pace": pace() });
applyPace();

/** @param {boolean} fast */
export function setFast(fast) {
  remember("fast", fast);
  speed = fast ? FAST : 1;
  applyPace();
}

/** End every pause and journey now, and race through the next ones until `relax`. */
export function hurry() {
  if (isHurried) return;
  isHurried = true;
  applyPace();
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations === 1) animation.playbackRate = 8;
  }
  for (const end of waits) end();
}

export function relax() {
  if (!isHurried) return;
  isHurried = false;
  applyPace();
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** A second tap before this is the first one's bounce, and not a choice. */
export const afterBounce = () => sleep(350);

/** For what can wait until a tap's answer is on screen. @param {() => void} action */
export const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));

/** @param {Promise<unknown>} wait @returns {Promise<void>} */
export async function unlessHurried(wait) {
  await new Promise((end) => {
    waits.add(end);
    wait.then(end).then(() => waits.delete(end));
  });
}

/** A wait that the faster setting shortens, and a tap ends. @param {number} milliseconds */
export const pause = (milliseconds) => unlessHurried(sleep(milliseconds * pace()));

/** @param {number} duration @param {...string} steps */
const moves = (duration, ...steps) => ({
  duration,
  frames: ["none", ...steps, "none"].map((transform) => ({ transform })),
});

const FLOURISHES = {
  pop: moves(350, "scale(1.35)"),
  hop: moves(300, "translateY(-35%) scale(1.1)"),
  no: moves(400, "translateX(-7%)", "translateX(7%)", "translateX(-4%)", "translateX(4%)"),
  shake: moves(
    480,
    "rotate(-16deg)",
    "rotate(14deg)",
    "rotate(-16deg)",
    "rotate(14deg)",
    "rotate(-75deg)",
  ),
  tumble: moves(450, "rotate(-200deg) scale(1.2)", "rotate(25deg)", "rotate(-8deg) scale(1.05)"),
  dance: moves(900, "translateY(-25%) rotate(-12deg)", "none", "translateY(-25%) rotate(12deg)"),
  flip: moves(350, "scaleX(0.05)"),
  jump: moves(
    750,
    "translateY(6%) scale(1.15, 0.85)",
    "translateY(-24%) scale(0.95, 1.15) rotate(-6deg)",
    "translateY(4%) scale(1.12, 0.9)",
    "translateY(-16%) scale(1, 1.1) rotate(6deg)",
  ),
  wiggle: moves(600, ...[-12, 11, -9, 7].map((angle) => `scale(1.15) rotate(${angle}deg)`)),
  start: moves(700, "translateY(-10%) scale(0.95, 1.25)", "scale(1.15)", "scale(1.12)"),
  droop: moves(
    1100,
    ...[-7, -9, -7].map((a) => `translateY(7%) scale(1.03, 0.88) rotate(${a}deg)`),
  ),
  nod: moves(800, "translateY(6%) scaleY(0.95)", "none", "translateY(6%) scaleY(0.95)"),
};

/**
 * Plays on a `.piece`'s first child, since the piece's own transform holds its place.
 * @param {Element} element @param {keyof typeof FLOURISHES} name
 */
export function flourish(element, name, delay = 0) {
  const target = element.classList.contains("piece") ? element.firstElementChild : element;
  const { duration, frames } = FLOURISHES[name];
  const blink = [{ opacity: 1 }, { opacity: 0.55 }, { opacity: 1 }];
  const timing = { duration: duration * pace(), delay: delay * pace(), easing: "ease-in-out" };
  target?.animate(reducedMotion.matches ? blink : frames, timing);
}

/**
 * Play an element's part in a scene, and hold its last frame. Reduced motion keeps only the fades.
 * @param {Element} element @param {Keyframe[]} frames @param {number} duration
 */
export function perform(element, frames, duration) {
  const shown = frames.map(({ transform, ...fade }) => ({
    easing: "ease-in-out",
    ...fade,
    ...(transform && !reducedMotion.matches && { transform }),
  }));
  element.animate(shown, { duration: duration * pace(), fill: "both" });
}

/** In step with a piece's journey in `board.css`. @param {Element} element @param {number} scale */
export function growFrom(element, scale) {
  if (reducedMotion.matches) return;
  const timing = { duration: 400 * pace(), easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
  element.animate({ scale: [scale, 1] }, timing);
}

export function confetti() {
  if (reducedMotion.matches) return;
  const colours = ["red", "blue", "green", "yellow", "paper"];
  const bits = Array.from({ length: 60 }, (_, index) =>
    h("i", {
      style: {
        left: `${Math.random() * 100}%`,
        background: `var(--${colours[index % colours.length]})`,
        "animation-delay": `${Math.random() * 0.8}s`,
        "--drift": `${Math.random() * 30 - 15}vw`,
      },
    }),
  );
  const shower = h("div", { class: "confetti" }, bits);
  document.body.append(shower);
  setTimeout(() => shower.remove(), 3400);
}
