// All that the table says aloud passes here. It keeps secrets, and never holds up the game.

import { hush, speak } from "/static/kit/voice.js";

/** @typedef {import("/static/kit/lines.js").Line} Line */

const IN_FULL = 2;

export class Speech {
  /** A hand is showing, and another player's seat is on this device. */
  isOverheard = false;
  /** How often each topic has been spoken. @type {Map<string, number>} */
  heard = new Map();
  /** @type {Promise<void> | null} */
  speaking = null;
  /** Only the latest line waits, so the voice is never far behind. @type {Line | null} */
  waiting = null;

  /** What may be spoken of a line. @param {Line} line */
  aloud(line) {
    return this.isOverheard && !line.isPublic ? (line.standIn ?? "") : line.words;
  }

  /** In full, cutting in. @param {Line} line */
  now(line) {
    this.waiting = null;
    return this.utter(this.aloud(line));
  }

  /** After what is being said, and briefly if it has been heard enough. @param {Line} line */
  next(line) {
    if (line.isQuiet) return;
    const words = this.aloud(line);
    const allowed = words === line.words ? line : { words, pictures: [] };
    if (this.speaking) {
      this.waiting = allowed;
      return;
    }
    const topic = allowed.topic ?? words;
    const times = this.heard.get(topic) ?? 0;
    this.heard.set(topic, times + 1);
    this.utter(times < IN_FULL ? words : (allowed.brief ?? ""));
  }

  /** Like `next`, cutting in. @param {Line} line */
  instead(line) {
    this.stop();
    this.next(line);
  }

  stop() {
    this.waiting = this.speaking = null;
    hush();
  }

  /** @param {string} words */
  async utter(words) {
    if (!words) return;
    const speaking = speak(words);
    this.speaking = speaking;
    await speaking;
    if (this.speaking !== speaking) return;
    const { waiting } = this;
    this.waiting = this.speaking = null;
    // It was stripped of any secret when it came.
    if (waiting) this.next({ ...waiting, isPublic: true });
  }
}
