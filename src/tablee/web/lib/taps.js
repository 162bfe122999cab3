// Taps as small children make them: long, a little smeared, with a wrist resting on the glass.
// Browsers send no click for any of those.

import { h } from "/static/kit/dom.js";

const SMEAR = 40;

export function forgiveTaps() {
  /** @type {Map<number, {x: number, y: number, scroll: number}>} */
  const starts = new Map();
  /** Dialogs scroll and hold fields, so they keep the browser's ways. @param {Event | Touch} at */
  const control = ({ target }) =>
    target instanceof Element && !target.closest("dialog") ? target.closest("button, a") : null;

  addEventListener(
    "touchstart",
    ({ changedTouches }) => {
      for (const { identifier, clientX: x, clientY: y } of changedTouches) {
        starts.set(identifier, { x, y, scroll: scrollY });
      }
    },
    { passive: true },
  );

  addEventListener(
    "touchend",
    (event) => {
      for (const touch of event.changedTouches) {
        const [start, tapped] = [starts.get(touch.identifier), control(touch)];
        starts.delete(touch.identifier);
        if (!start || !(tapped instanceof HTMLElement) || !event.cancelable) continue;
        const distance = Math.hypot(touch.clientX - start.x, touch.clientY - start.y);
        if (distance > SMEAR || start.scroll !== scrollY) continue;
        event.preventDefault();
        tapped.click();
      }
    },
    { passive: false },
  );

  addEventListener("contextmenu", (event) => {
    if (control(event) && starts.size) event.preventDefault();
  });

  // Every press gets an answer, even on the bare table.
  addEventListener("pointerdown", ({ clientX, clientY }) => {
    const ring = h("i", { class: "ripple", style: { left: `${clientX}px`, top: `${clientY}px` } });
    document.body.append(ring);
    setTimeout(() => ring.remove(), 400);
  });
}
