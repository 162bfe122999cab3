// Every line reaches the player as pictures, a caption, a voice and an announcement.

import { fill, h, icon, picture, refill } from "/static/kit/dom.js";
import { shrinkToFit } from "/static/kit/fit.js";
import { say } from "/static/kit/language.js";
import { isFast, sleep } from "/static/kit/motion.js";
import { hush, speak } from "/static/kit/voice.js";
import { pointAt } from "/static/lib/pointer.js";

/** @typedef {import("/static/kit/board.js").Line} Line */

const HAND_AFTER = 5000;
const REPEAT_AFTER = [20_000, 60_000];
const LOG_LENGTH = 12;

export class Narrator {
  /** @type {{line: Line, targets: HTMLElement[]} | null} */
  prompt = null;
  /** @type {number[]} */
  timers = [];
  usesKeyboard = false;

  /** @param {boolean} isGuided */
  constructor(isGuided) {
    this.isGuided = isGuided;
    this.pictures = h("span", { class: "caption-pictures" });
    this.words = h("span", { class: "caption-words" });
    this.caption = h(
      "button",
      { class: "caption", type: "button", onclick: () => this.repeat() },
      h("span", { class: "unseen" }, say("table.repeat")),
      this.pictures,
      this.words,
      icon("repeat"),
    );
    this.log = h("div", { class: "unseen", role: "log" });
    new ResizeObserver(() => shrinkToFit(this.words)).observe(this.caption);
    addEventListener("keydown", () => {
      this.usesKeyboard = true;
    });
    addEventListener("pointerdown", () => {
      this.usesKeyboard = false;
    });
  }

  /** Say what happened. The faster setting keeps the caption and drops the voice. @param {Line} line */
  async tell(line) {
    this.withdraw();
    this.show(line);
    if (!line.isQuiet && !isFast()) await speak(line.words);
  }

  /** Say something that takes a moment to grasp. @param {Line} line @param {HTMLElement} [target] */
  async teach(line, target) {
    this.withdraw();
    this.show(line);
    if (target) pointAt([target]);
    await Promise.all([speak(line.words), sleep(1500 + 35 * line.words.length)]);
    pointAt([]);
  }

  /** Say what to do, once, and again after a silence. @param {Line} line @param {HTMLElement[]} targets */
  ask(line, targets) {
    const isNew = line.words !== this.prompt?.line.words;
    this.withdraw();
    this.prompt = { line, targets };
    this.show(line);
    if (isNew && !line.isQuiet) speak(line.words);
    if (this.isGuided) pointAt(targets);
    else this.timers.push(setTimeout(() => pointAt(targets), HAND_AFTER));
    if (!targets.length) return;
    this.timers.push(...REPEAT_AFTER.map((wait) => setTimeout(() => speak(line.words), wait)));
    const isIdle = !document.activeElement?.matches('.board [aria-disabled="false"], dialog *');
    // A target may be only a part of its button, such as one cell of a row.
    if (this.usesKeyboard && isIdle) targets[0].closest("button")?.focus({ preventScroll: true });
  }

  /** A refusal, a hint or an answer. The prompt comes back afterwards. @param {Line} line */
  remark(line) {
    const prompt = this.prompt;
    this.show(line);
    speak(line.words);
    if (!prompt) return;
    pointAt(prompt.targets);
    const restore = () => this.line === line && this.show(prompt.line);
    this.timers.push(setTimeout(restore, 5000 + 60 * line.words.length));
  }

  repeat() {
    speak(this.line?.words ?? "");
    pointAt(this.prompt?.targets ?? []);
  }

  /** The prompt has been answered. */
  withdraw() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.prompt = null;
    pointAt([]);
  }

  /** Leave no trace of a line that may have named a hidden card. */
  forget() {
    this.withdraw();
    hush();
    this.line = undefined;
    for (const part of [this.log, this.pictures, this.words]) fill(part);
  }

  /** @param {Line} line */
  show(line) {
    refill(
      this.pictures,
      line.pictures.map((url) => picture(url)),
    );
    const isSame = line.words === this.line?.words;
    this.line = line;
    if (isSame) return;
    this.words.textContent = line.words;
    this.announce(line.words);
    shrinkToFit(this.words);
  }

  /** For screen readers alone. @param {string} words */
  announce(words) {
    this.log.append(h("p", {}, words));
    if (this.log.childElementCount > LOG_LENGTH) this.log.firstElementChild?.remove();
  }
}
