// A tap while a scene is showing finishes it, and plays nothing.

import { afterBounce, hurry, relax, sleep } from "/static/kit/motion.js";

/** Taps closer than this belong together. */
const BURST = 550;
const LONGEST_BURST = 1500;

export class Hurry {
  /** Resolves a moment after the latest tap that played nothing. */
  quiet = Promise.resolve();
  isBouncing = false;
  /** What a finger came down on too early: lifting it must not play. @type {Element | null} */
  early = null;

  /** @param {import("./screen.js").Screen} screen @param {import("./speech.js").Speech} speech */
  constructor(screen, speech) {
    this.speech = speech;
    const isLocked = () => screen.phase === "showing" || screen.phase === "sending";
    screen.felt.addEventListener("pointerdown", (event) => {
      const target = /** @type {Element} */ (event.target);
      this.early = isLocked() ? target.closest("button") : null;
      // The players' faces are there to be tickled.
      if (isLocked() && !target.closest(".plate")) this.tap();
    });
    screen.felt.addEventListener("keydown", ({ key }) => {
      this.early = null;
      if (isLocked() && (key === "Enter" || key === " ")) this.tap();
    });
    screen.felt.addEventListener(
      "click",
      (event) => {
        if (isLocked() || this.early?.contains(/** @type {Node} */ (event.target)))
          event.stopPropagation();
        this.early = null;
      },
      true,
    );
  }

  tap() {
    this.quiet = sleep(BURST);
    if (this.isBouncing) return;
    this.speech.stop();
    hurry();
  }

  /** A tap has just done something. Its bounce must not skip what it started. */
  async afterMove() {
    this.isBouncing = true;
    await afterBounce();
    this.isBouncing = false;
  }

  /** A tap has just changed the screen. Its bounce must not land on the new one. */
  afterCover() {
    this.quiet = sleep(1.5 * BURST);
  }

  /** Resolves when the tapping has stopped, and brings back the usual pace. */
  async settle() {
    const patience = sleep(LONGEST_BURST).then(() => true);
    for (let quiet; quiet !== this.quiet; ) {
      quiet = this.quiet;
      if (await Promise.race([quiet, patience])) break;
    }
    relax();
  }
}
