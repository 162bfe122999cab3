// Counting the scores out: briskly by itself, or by the child, a tap for each step.

import { art, button } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { hurry, pause, relax } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** Milliseconds for all the seats together, and for one step at most. */
const WHOLE_COUNT = 7000;
const SLOWEST_STEP = 350;
/** The share of a seat's time for which its total stays up. */
const TOTAL_SHARE = 0.3;

export class Counting {
  isSkipped = false;
  isCounted = false;
  /** Ends the wait for the child's next tap. */
  step = () => {};

  /**
   * @param {object} needs
   * @param {import("./keys.js").Keys} needs.keys
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("./screen.js").Screen} needs.screen
   * @param {import("/static/kit/board.js").Mounted} needs.mounted
   * @param {import("./connection.js").State} state @param {boolean} isByHand
   */
  constructor({ keys, narrator, screen, mounted }, state, isByHand) {
    this.keys = keys;
    this.narrator = narrator;
    this.screen = screen;
    this.mounted = mounted;
    this.state = state;
    this.isByHand = isByHand;
    this.seatTime = WHOLE_COUNT / Math.max(2, state.scores.length);
  }

  tools() {
    const byHand = {
      label: say("table.count-myself"),
      icon: "count",
      kind: "round primary counter",
    };
    return [
      !this.isCounted &&
        this.keys.seats.length > 0 &&
        button(byHand, () => {
          this.isByHand = true;
          this.step();
        }),
      button({ label: say("table.skip"), icon: "skip", kind: "round skip" }, () => {
        this.isSkipped = true;
        this.step();
        hurry();
      }),
    ];
  }

  /** Resolves when all is counted and the winner has had their treat. */
  async run() {
    const { keys, screen, state } = this;
    const { board, plates, show } = this.mounted;
    /** @type {import("/static/kit/board.js").Finale} */
    const finale = {
      winners: state.winners,
      isWinnerHere: state.winners.some((seat) => keys.tokenOf(seat)),
      isSkipped: () => this.isSkipped,
      count: (seat, total, steps) => this.countTo(seat, total, steps),
    };
    const tap = () => (this.isByHand ? this.step() : hurry());
    // A tap anywhere counts. The piece under the finger must not refuse it.
    const swallow = (/** @type {Event} */ event) => event.stopPropagation();
    screen.setCover();
    screen.setPhase("counting");
    screen.setTools(() => this.tools());
    screen.felt.addEventListener("pointerdown", tap);
    screen.felt.addEventListener("click", swallow, true);
    plates.setScores(state.scores.map(() => 0));
    for (const seat of state.scores.keys()) if (!this.isSkipped) await this.countSeat(seat, finale);
    screen.felt.removeEventListener("pointerdown", tap);
    screen.felt.removeEventListener("click", swallow, true);
    this.isCounted = true;
    screen.setTools(() => this.tools());
    relax();
    show(state.view, state.scores);
    if (!this.isSkipped) await board.celebrate?.(finale);
    relax();
    screen.setTools(null);
  }

  /** @param {number} seat @param {import("/static/kit/board.js").Finale} finale */
  async countSeat(seat, finale) {
    const { board, plates } = this.mounted;
    const { name, face } = plates.players[seat];
    relax();
    plates.setTurn(seat);
    const pictures = [art("icons/count"), face];
    this.narrator.tell(line("table.counting", { name }, pictures, { isQuiet: true }));
    await board.count(seat, finale);
    if (this.isSkipped) return;
    const points = say("common.points", { count: this.state.scores[seat] });
    this.narrator.tell(line("table.total", { name, points }, [face], { topic: undefined }));
    plates.feel(seat, "cheer");
    await pause(this.isByHand ? 2000 : this.seatTime * TOTAL_SHARE);
  }

  /** @param {number} seat @param {number} total @param {number} steps */
  async countTo(seat, total, steps) {
    const { narrator } = this;
    const { plates } = this.mounted;
    plates.setScore(seat, total);
    sound("step", Math.abs(total));
    if (!this.isByHand)
      return pause(Math.min(SLOWEST_STEP, (this.seatTime * (1 - TOTAL_SHARE)) / steps));
    const { name, face } = plates.players[seat];
    const isFirst = !narrator.prompt;
    const prompt = line("table.count-with-me", { name }, [art("hand"), art("icons/count"), face]);
    /** @type {HTMLElement | null} */
    const counter = this.screen.root.querySelector(".counter");
    narrator.ask({ ...prompt, isQuiet: true }, counter ? [counter] : []);
    const number = { words: String(total), pictures: [] };
    narrator.speech.now(isFirst ? { ...number, words: `${prompt.words} ${total}` } : number);
    await new Promise((done) => {
      this.step = () => done(null);
    });
  }
}
