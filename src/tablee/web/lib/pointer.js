// The pointing hand. It goes from one target to the next, so as to favour none.

import { art, h, picture, setStyle } from "/static/kit/dom.js";

const layer = h("div", { class: "pointer-layer" });
const hand = h("div", { class: "pointer" }, picture(art("hand")));

/** @type {HTMLElement[]} */
let targets = [];
let began = 0;

function follow() {
  const target = targets[Math.floor((performance.now() - began) / 1400) % targets.length];
  if (!target?.isConnected) return hand.remove();
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width * 0.6, top + height * 0.62];
  setStyle(hand, { transform: `translate(${x}px, ${y}px)` });
  if (!hand.isConnected) layer.append(hand);
  // Near the lower edge the hand comes from above, so that it stays on the screen.
  hand.classList.toggle("from-above", y + hand.offsetHeight * 0.8 > innerHeight);
  hand.classList.toggle("from-left", x + hand.offsetWidth * 0.8 > innerWidth);
}

// Pieces move, and the hand goes with them.
setInterval(() => targets.length && follow(), 150);

/** No targets puts the hand away. @param {HTMLElement[]} elements */
export function pointAt(elements) {
  targets = elements;
  began = performance.now();
  if (!layer.isConnected) document.body.append(layer);
  follow();
}

const ring = h("div", { class: "spotlight" }, picture(art("coach")));
let nextFrame = 0;

/** The owl shows what it is talking about. The hand would ask for a tap. @param {HTMLElement} [target] */
export function spotlight(target) {
  cancelAnimationFrame(nextFrame);
  if (!target?.isConnected) return ring.remove();
  // The piece may still be moving, or the tablet be turned.
  nextFrame = requestAnimationFrame(() => spotlight(target));
  const { left, top, width, height } = target.getBoundingClientRect();
  setStyle(ring, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  if (!ring.isConnected) (target.closest("main") ?? document.body).append(ring);
}
