// One puzzle, step by step: guess, try, pool the class's tries, let the robots try, and see why.

import { art, button, fill, h, link, picture, setAttribute } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { confetti, flourish, sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { carefulButton } from "/static/lib/chrome.js";
import { answerName, explanation, guessing } from "./line.js";
import { pictograph, timesOf } from "./pictograph.js";
import { anyOf, everyPiece } from "./sides.js";
import { MOST_TRIES, Trials, tallyOf } from "./trials.js";
import { isReal, trying } from "./trying.js";

/** @typedef {import("./types.js").Tally} Tally */

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {string} picture
 * @property {() => unknown} open
 * @property {() => string | null} unfinished what must be done before the steps after it
 */

const ENOUGH = 10;
const ROBOTS = { 100: "bots/easy", 10000: "bots/medium" };
const FRAMES = 25;

export class PuzzleScreen {
  /**
   * @param {import("../types.js").Game} game @param {import("./types.js").Draw} draw
   * @param {import("./types.js").Puzzle} puzzle
   * @param {(words: string, aloud?: boolean) => void} tell @param {string} next the next puzzle's address
   */
  constructor(game, draw, puzzle, tell, next) {
    this.room = game.room;
    this.draw = draw;
    this.puzzle = puzzle;
    this.tell = tell;
    this.guess = "";
    this.trials = new Trials(draw, game);
    this.hasSeenClass = false;
    /** The robots' finished runs, by their size. @type {Map<number, Tally>} */
    this.robots = new Map();
    /** Counts the steps opened, so that a run of the robots knows when it was left. */
    this.visits = 0;
    this.chart = pictograph(draw, puzzle.events);
    this.guessing = guessing(draw, puzzle, (answer) => this.choose(answer));
    this.trying = trying(draw, game.pieces.url(draw.kind === "die" ? draw.bag[0].id : "back"), {
      add: (piece) => this.add(piece),
      undo: () => this.replace(this.trials.pieces.slice(0, -1)),
      erase: () => this.replace([]),
      change: () => this.tellHowToTry(),
    });
    this.steps = this.listSteps();
    this.step = this.steps[0];
    this.buttons = this.steps.map((step) =>
      button({ label: step.label, picture: step.picture, kind: "step" }, () => this.open(step)),
    );
    this.next = link({ label: say("lab.chance.next"), icon: "next", kind: "primary" }, next);
    this.scene = h("div", { class: "scene" });
    this.controls = h(
      "nav",
      { class: "steps", "aria-label": say("lab.chance.steps") },
      this.buttons,
    );
    this.room?.watch(() => this.followClass());
  }

  /** @returns {Step[]} */
  listSteps() {
    const { trials, room } = this;
    const pool = {
      label: say("lab.chance.step-class"),
      picture: art("devices"),
      open: () => this.showClass(true),
      unfinished: () =>
        this.hasSeenClass && timesOf(trials.pooled) >= ENOUGH
          ? null
          : say("lab.chance.wait-class", { count: ENOUGH }),
    };
    return [
      {
        label: say("lab.chance.step-guess"),
        picture: art("chance/even"),
        open: () => this.ask(),
        unfinished: () => (this.guess ? null : say("lab.chance.wait-guess")),
      },
      {
        label: say("lab.chance.step-try"),
        picture: art("hand"),
        open: () => {
          this.showChart(trials.tally, this.trying);
          this.tellHowToTry();
        },
        unfinished: () => {
          const count = room?.device.isTeacher ? 0 : ENOUGH - trials.pieces.length;
          return count > 0 ? say("lab.chance.wait-try", { count }) : null;
        },
      },
      ...(room ? [pool] : []),
      ...Object.entries(ROBOTS).map(([size, face]) => {
        const count = Number(size);
        return {
          label: say("lab.chance.step-robots", { count }),
          picture: art(face),
          open: () => this.letRobotsTry(count, art(face)),
          unfinished: () =>
            this.robots.has(count) ? null : say("lab.chance.wait-robots", { count }),
        };
      }),
      {
        label: say("lab.chance.step-why"),
        picture: art("coach"),
        open: () => this.explain(),
        unfinished: () => null,
      },
    ];
  }

  /** A step that must wait says for what, and points at it. @param {Step} step */
  open(step) {
    const place = this.steps.indexOf(step);
    const awaited = this.steps.slice(0, place).findIndex(({ unfinished }) => unfinished());
    if (awaited >= 0) {
      sound("no");
      flourish(this.buttons[awaited], "hop");
      this.tell(this.steps[awaited].unfinished() ?? "");
      return;
    }
    this.step = step;
    this.visits++;
    step.open();
    this.showSteps();
  }

  showSteps() {
    const awaited = this.steps.findIndex(({ unfinished }) => unfinished());
    const place = this.steps.indexOf(this.step);
    for (const [index, element] of this.buttons.entries()) {
      const isLocked = awaited >= 0 && index > awaited;
      setAttribute(element, "aria-current", index === place ? "step" : null);
      element.classList.toggle("locked", isLocked);
      element.classList.toggle("primary", index === place + 1 && !isLocked);
    }
  }

  get sentences() {
    const [first, second] = this.puzzle.events.map(({ sentence }) => sentence);
    return { kind: this.draw.kind, first, second };
  }

  ask() {
    fill(this.scene, this.guessing);
    const { sentences } = this;
    this.tell(say(sentences.second ? "lab.chance.ask-pair" : "lab.chance.ask-line", sentences));
  }

  /** @param {string} answer */
  choose(answer) {
    this.guess = answer;
    sound("tap");
    this.tell(say("lab.chance.guessed", { guess: answerName(this.puzzle, answer) }));
    this.showSteps();
  }

  /** @param {Tally} tally @param {HTMLElement} beside */
  showChart(tally, beside) {
    fill(this.scene, beside, h("div", { class: "panel charting" }, this.chart.element));
    this.chart.show(tally);
  }

  /** @param {Tally} tally */
  result(tally) {
    const [count, other] = this.puzzle.events.map(({ pieces }) => timesOf(tally, pieces));
    const id = other === undefined ? "lab.chance.result-line" : "lab.chance.result-pair";
    return say(id, { ...this.sentences, total: timesOf(tally), count, other });
  }

  tellHowToTry(aloud = true) {
    const { tally, pieces } = this.trials;
    const how = isReal() ? "lab.chance.try-real" : "lab.chance.try-screen";
    const id = pieces.length < ENOUGH ? how : "lab.chance.try-enough";
    this.tell(say(id, { kind: this.draw.kind, count: ENOUGH, result: this.result(tally) }), aloud);
  }

  /** @param {import("./types.js").Piece} piece */
  add({ id }) {
    const { pieces } = this.trials;
    if (pieces.length >= MOST_TRIES) {
      this.tell(say("lab.chance.try-full", { count: MOST_TRIES }));
      return;
    }
    this.replace([...pieces, id], (pieces.length + 1) % ENOUGH === 0);
    for (const cell of this.chart.newest(id, this.trials.tally)) flourish(cell, "pop");
  }

  /** @param {string[]} pieces */
  replace(pieces, aloud = false) {
    this.trials.keep(pieces);
    this.chart.show(this.trials.tally);
    this.tellHowToTry(aloud);
    this.showSteps();
  }

  /** @param {boolean} isNew whether the step has just been opened */
  showClass(isNew) {
    const { pooled, experiment } = this.trials;
    const device = this.room?.device;
    const look = { label: say("lab.chance.erase"), icon: "trash" };
    this.hasSeenClass = true;
    if (isNew) {
      const eraser =
        device?.isTeacher && carefulButton(look, () => device.clearTallies(experiment));
      this.showChart(pooled, h("div", { class: "who" }, picture(art("devices")), eraser));
    } else this.chart.show(pooled);
    const id = timesOf(pooled) ? "lab.chance.class-result" : "lab.chance.class-empty";
    this.tell(say(id, { result: this.result(pooled) }), isNew);
  }

  followClass() {
    this.trials.followPool();
    const [, own, pool] = this.steps;
    if (this.step === own) this.chart.show(this.trials.tally);
    if (this.step === pool) this.showClass(false);
    this.showSteps();
  }

  /** Each visit is a new run: 100 tries differ a lot, and 10,000 hardly. @param {number} count @param {string} face */
  async letRobotsTry(count, face) {
    const [visit, all, robot] = [this.visits, everyPiece(this.draw), picture(face)];
    const tries = Array.from({ length: count }, () => anyOf(all).id);
    const final = tallyOf(tries);
    this.showChart({}, h("div", { class: "who" }, robot));
    this.tell(say("lab.chance.robots-try", { count }));
    for (let frame = 1; frame <= FRAMES; frame++) {
      this.chart.show(tallyOf(tries.slice(0, (frame * count) / FRAMES)), final);
      if (frame % 5 === 1) {
        flourish(robot, "hop");
        sound("step", (frame - 1) / 5);
      }
      await sleep(100);
      if (visit !== this.visits) return;
    }
    this.robots.set(count, final);
    this.tell(this.result(final));
    this.showSteps();
  }

  explain() {
    const { why, answer } = this.puzzle;
    const isRight = answer === this.guess;
    const sheet = explanation(this.draw, this.puzzle);
    fill(
      this.scene,
      sheet,
      h("div", { class: "who" }, picture(art(isRight ? "star" : "reactions/wow")), this.next),
    );
    this.tell(say(isRight ? "lab.chance.right" : "lab.chance.surprise", { why }));
    sound(isRight ? "party" : "sparkle");
    if (isRight) confetti();
  }
}
