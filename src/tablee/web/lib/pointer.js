// The pointing hand. It goes from one target to the next, so as to favour none.

import { art, h, picture, setStyle } from "/static/kit/dom.js";

const hand = h("div", { class: "pointer", hidden: true }, picture(art("hand")));

/** @type {HTMLElement[]} */
let targets = [];
let began = 0;

function follow() {
  const target = targets[Math.floor((performance.now() - began) / 1400) % targets.length];
  hand.hidden = !target?.isConnected;
  if (!target) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width * 0.6, top + height * 0.62];
  // Near the lower edge the hand comes from above, so that it stays on the screen.
  hand.classList.toggle("from-above", y + hand.offsetHeight * 0.8 > innerHeight);
  hand.classList.toggle("from-left", x + hand.offsetWidth * 0.8 > innerWidth);
  setStyle(hand, { transform: `translate(${x}px, ${y}px)` });
}

// Pieces move, and the hand goes with them.
setInterval(() => targets.length && follow(), 150);

/** No targets puts the hand away. @param {HTMLElement[]} elements */
export function pointAt(elements) {
  targets = elements;
  began = performance.now();
  if (!hand.isConnected) document.body.append(h("div", { class: "pointer-layer" }, hand));
  follow();
}

const ring = h("div", { class: "spotlight" }, picture(art("coach")));

/** The owl shows what it is talking about. The hand would ask for a tap. @param {HTMLElement} [target] */
export function spotlight(target) {
  if (!target) return ring.remove();
  const { left, top, width, height } = target.getBoundingClientRect();
  setStyle(ring, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  (target.closest("main") ?? document.body).append(ring);
}
