// Every line reaches the player as pictures, a caption, a voice and an announcement.

import { h, icon, picture } from "/static/kit/dom.js";
import { shrinkToFit, whenResized } from "/static/kit/fit.js";
import { say } from "/static/kit/language.js";
import { isFast, sleep, unlessHurried } from "/static/kit/motion.js";
import { draw } from "/static/kit/render.js";
import { pointAt, spotlight } from "/static/lib/pointer.js";
import { Speech } from "./speech.js";

/** @typedef {import("/static/kit/lines.js").Line} Line */

const HAND_AFTER = 5000;
const REPEAT_AFTER = [12_000, 45_000];
const LOG_LENGTH = 12;

export class Narrator {
  /** @type {{line: Line, targets: HTMLElement[]} | null} */
  prompt = null;
  /** The one in the caption. @type {Line | undefined} */
  line;
  /** For screen readers, the latest last. @type {{key: number, words: string}[]} */
  announced = [];
  /** @type {number[]} */
  timers = [];
  usesKeyboard = false;
  /** The hand points with no wait, because the owl has chosen. */
  isLeading = false;
  speech = new Speech();

  /** @param {boolean} isGuided */
  constructor(isGuided) {
    this.isGuided = isGuided;
    this.caption = h("button", { class: "caption", type: "button", onclick: () => this.repeat() });
    this.log = h("div", { class: "unseen", role: "log" });
    this.draw();
    whenResized(this.caption, () => this.fit());
    addEventListener("keydown", () => {
      this.usesKeyboard = true;
    });
    addEventListener("pointerdown", () => {
      this.usesKeyboard = false;
    });
  }

  /** Say what is happening. The faster setting keeps the caption and drops the voice. @param {Line} line */
  tell(line) {
    this.withdraw();
    this.show(line);
    if (!isFast()) this.speech.next(line);
  }

  /** Say something that takes a moment to grasp. @param {Line} line @param {HTMLElement} [target] */
  async teach(line, target) {
    this.withdraw();
    this.show(line);
    spotlight(target);
    await unlessHurried(Promise.all([this.speech.now(line), sleep(1200 + 35 * line.words.length)]));
    spotlight();
  }

  /** Say what to do, once, and again after a silence. @param {Line} asked @param {HTMLElement[]} targets */
  ask(asked, targets) {
    const line = { standIn: say("table.tap-shining"), ...asked };
    const before = this.prompt?.line;
    this.withdraw();
    this.prompt = { line, targets };
    this.show(line);
    if (!before) this.speech.next(line);
    else if (this.speech.aloud(before) !== this.speech.aloud(line)) this.speech.instead(line);
    if (this.isGuided || this.isLeading) pointAt(targets);
    else this.timers.push(setTimeout(() => pointAt(targets), HAND_AFTER));
    if (!targets.length) return;
    this.timers.push(...REPEAT_AFTER.map((wait) => setTimeout(() => this.speech.now(line), wait)));
    const isIdle = !document.activeElement?.matches('.board [aria-disabled="false"], dialog *');
    // A target may be only a part of its button, such as one cell of a row.
    if (this.usesKeyboard && isIdle) targets[0].closest("button")?.focus({ preventScroll: true });
  }

  /** A refusal, a hint or an answer. The prompt comes back afterwards. @param {Line} line */
  remark(line) {
    const prompt = this.prompt;
    this.show(line);
    this.speech.now(line);
    if (!prompt) return;
    pointAt(prompt.targets);
    const restore = () => this.line === line && this.show(prompt.line);
    this.timers.push(setTimeout(restore, 5000 + 60 * line.words.length));
  }

  repeat() {
    if (this.line) this.speech.now(this.line);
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
    this.line = undefined;
    this.announced = [];
    this.draw();
  }

  /** @param {Line} line */
  show(line) {
    const isSame = line.words === this.line?.words;
    this.line = line;
    if (isSame) return this.draw();
    this.announce(line.words);
    this.fit();
  }

  /** For screen readers alone. @param {string} words */
  announce(words) {
    const key = (this.announced.at(-1)?.key ?? 0) + 1;
    this.announced = [...this.announced.slice(1 - LOG_LENGTH), { key, words }];
    this.draw();
  }

  /** Lines come many times a turn, so they draw only their own part of the page. */
  draw() {
    draw(this.caption, () => [
      h("span", { class: "unseen" }, say("table.repeat")),
      h(
        "span",
        { class: "caption-pictures" },
        this.line?.pictures.map((url) => picture(url)),
      ),
      h("span", { class: "caption-words" }, this.line?.words),
      icon("repeat"),
    ]);
    draw(this.log, () => this.announced.map(({ key, words }) => h("p", { key }, words)));
  }

  fit() {
    shrinkToFit(/** @type {HTMLElement} */ (this.caption.querySelector(".caption-words")));
  }
}
