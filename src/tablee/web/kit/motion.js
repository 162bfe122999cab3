// Pace and flourishes. Waiting always goes by the clock, so a dropped animation stalls nothing.

import { recall, remember } from "./device.js";
import { h, setStyle } from "./dom.js";

const FAST = 0.4;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isFast = () => recall("fast", false);
const pace = () => (isFast() ? FAST : 1);
const applyPace = () => setStyle(document.documentElement, { "--pace": pace() });
applyPace();

/** @param {boolean} fast */
export function setFast(fast) {
  remember("fast", fast);
  applyPace();
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** A wait that the faster setting shortens. @param {number} milliseconds */
export const pause = (milliseconds) => sleep(milliseconds * pace());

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
    650,
    "rotate(-16deg)",
    "rotate(14deg)",
    "rotate(-16deg)",
    "rotate(14deg)",
    "rotate(-75deg)",
  ),
  tumble: moves(600, "rotate(-200deg) scale(1.2)", "rotate(25deg)", "rotate(-8deg) scale(1.05)"),
  dance: moves(900, "translateY(-25%) rotate(-12deg)", "none", "translateY(-25%) rotate(12deg)"),
  flip: moves(350, "scaleX(0.05)"),
  pounce: moves(800, "scale(1.1, 0.8)", "translateY(-55%) scale(1.5)", "scale(1.5, 1.1)"),
  munch: moves(800, "scale(1.4)", "scale(1.5, 1.1)", "scale(1.4)", "scale(1.5, 1.1)", "scale(1.4)"),
  boo: moves(
    800,
    "scale(0.6)",
    "scale(1.9)",
    "scale(1.8) rotate(-7deg)",
    "scale(1.8) rotate(7deg)",
  ),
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

/** In step with a piece's journey in `board.css`. @param {Element} element @param {number} scale */
export function growFrom(element, scale) {
  if (reducedMotion.matches) return;
  const timing = { duration: 500 * pace(), easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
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
