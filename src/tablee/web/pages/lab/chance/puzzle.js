// One puzzle, step by step: guess, try, pool the class's tries, let the robots try, and see why.

import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { confetti, flourish, sleep } from "/static/kit/motion.js";
import { redraw } from "/static/kit/render.js";
import { sound } from "/static/kit/sound.js";
import { carefulButton } from "/static/lib/chrome.js";
import { answerName, explanation, guessing } from "./line.js";
import { newestPictures, pictograph, timesOf } from "./pictograph.js";
import { anyOf, everyPiece } from "./sides.js";
import { MOST_TRIES, Trials, tallyOf } from "./trials.js";
import { isReal, trying } from "./trying.js";

/** @typedef {import("./types.js").Tally} Tally */

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {string} picture
 * @property {() => unknown} open
 * @property {() => HTMLElement[]} view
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
    /** The run under way. @type {{sofar: Tally, final: Tally}} */
    this.run = { sofar: {}, final: {} };
    /** @type {import("./types.js").Piece | null} */
    this.lastTry = null;
    this.back = game.pieces.url(draw.kind === "die" ? draw.bag[0].id : "back");
    this.next = next;
    this.steps = this.listSteps();
    this.step = this.steps[0];
    this.room?.watch(() => this.followClass());
  }

  /** @returns {Step[]} */
  listSteps() {
    const { trials, room } = this;
    const pool = {
      label: say("lab.chance.step-class"),
      picture: art("devices"),
      open: () => this.tellOfClass(true),
      view: () => this.classView(),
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
        view: () => [guessing(this.draw, this.puzzle, this.guess, (answer) => this.choose(answer))],
        unfinished: () => (this.guess ? null : say("lab.chance.wait-guess")),
      },
      {
        label: say("lab.chance.step-try"),
        picture: art("hand"),
        open: () => this.tellHowToTry(),
        view: () => this.tryingView(),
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
          open: () => this.letRobotsTry(count),
          view: () => [who(face), this.chart(this.run.sofar, this.run.final)],
          unfinished: () =>
            this.robots.has(count) ? null : say("lab.chance.wait-robots", { count }),
        };
      }),
      {
        label: say("lab.chance.step-why"),
        picture: art("coach"),
        open: () => this.explain(),
        view: () => [
          explanation(this.draw, this.puzzle),
          who(
            this.isRight ? "star" : "reactions/wow",
            link({ label: say("lab.chance.next"), icon: "next", kind: "primary" }, this.next),
          ),
        ],
        unfinished: () => null,
      },
    ];
  }

  scene() {
    return h("div", { class: "scene" }, this.step.view());
  }

  controls() {
    const awaited = this.steps.findIndex(({ unfinished }) => unfinished());
    const place = this.steps.indexOf(this.step);
    const buttons = this.steps.map((step, index) => {
      const isLocked = awaited >= 0 && index > awaited;
      const kind = `step ${isLocked ? "locked" : index === place + 1 ? "primary" : ""}`;
      const current = { "aria-current": index === place ? "step" : null };
      const look = { label: step.label, picture: step.picture, kind, with: current };
      return button(look, () => this.open(step));
    });
    return h("nav", { class: "steps", "aria-label": say("lab.chance.steps") }, buttons);
  }

  /** A step that must wait says for what, and points at it. @param {Step} step */
  open(step) {
    const place = this.steps.indexOf(step);
    const awaited = this.steps.slice(0, place).findIndex(({ unfinished }) => unfinished());
    if (awaited >= 0) {
      sound("no");
      flourish(document.querySelectorAll(".steps .step")[awaited], "hop");
      this.tell(this.steps[awaited].unfinished() ?? "");
      return;
    }
    this.step = step;
    this.visits++;
    step.open();
  }

  get isRight() {
    return this.puzzle.answer === this.guess;
  }

  get sentences() {
    const [first, second] = this.puzzle.events.map(({ sentence }) => sentence);
    return { kind: this.draw.kind, first, second };
  }

  ask() {
    const { sentences } = this;
    this.tell(say(sentences.second ? "lab.chance.ask-pair" : "lab.chance.ask-line", sentences));
  }

  /** @param {string} answer */
  choose(answer) {
    this.guess = answer;
    sound("tap");
    this.tell(say("lab.chance.guessed", { guess: answerName(this.puzzle, answer) }));
  }

  /** @param {Tally} tally @param {Tally} [final] */
  chart(tally, final) {
    const chart = pictograph(this.draw, this.puzzle.events, tally, final);
    return h("div", { class: "charting panel" }, chart);
  }

  tryingView() {
    const tools = trying(this.draw, this.lastTry, this.back, {
      add: (piece) => this.add(piece),
      undo: () => this.replace(this.trials.pieces.slice(0, -1)),
      erase: () => this.replace([]),
      change: () => this.tellHowToTry(),
    });
    return [tools, this.chart(this.trials.tally)];
  }

  classView() {
    const [{ pooled, experiment }, device] = [this.trials, this.room?.device];
    const look = { label: say("lab.chance.erase"), icon: "trash" };
    const eraser = device?.isTeacher && carefulButton(look, () => device.clearTallies(experiment));
    return [who("devices", eraser), this.chart(pooled)];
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
  add(piece) {
    const [{ id }, { pieces }] = [piece, this.trials];
    this.lastTry = piece;
    if (pieces.length >= MOST_TRIES) {
      this.tell(say("lab.chance.try-full", { count: MOST_TRIES }));
      return;
    }
    this.replace([...pieces, id], (pieces.length + 1) % ENOUGH === 0);
    requestAnimationFrame(() => {
      for (const cell of newestPictures(id)) flourish(cell, "pop");
    });
  }

  /** @param {string[]} pieces */
  replace(pieces, aloud = false) {
    this.trials.keep(pieces);
    this.tellHowToTry(aloud);
  }

  /** @param {boolean} aloud */
  tellOfClass(aloud) {
    const { pooled } = this.trials;
    this.hasSeenClass = true;
    const id = timesOf(pooled) ? "lab.chance.class-result" : "lab.chance.class-empty";
    this.tell(say(id, { result: this.result(pooled) }), aloud);
  }

  followClass() {
    const [, own, pool] = this.steps;
    if (this.step === own) this.tellHowToTry(false);
    if (this.step === pool) this.tellOfClass(false);
  }

  /** Each visit is a new run: 100 tries differ a lot, and 10,000 hardly. @param {number} count */
  async letRobotsTry(count) {
    const [visit, all] = [this.visits, everyPiece(this.draw)];
    const tries = Array.from({ length: count }, () => anyOf(all).id);
    const final = tallyOf(tries);
    this.tell(say("lab.chance.robots-try", { count }));
    for (let frame = 1; frame <= FRAMES; frame++) {
      this.run = { sofar: tallyOf(tries.slice(0, (frame * count) / FRAMES)), final };
      redraw();
      await sleep(100);
      if (visit !== this.visits) return;
      if (frame % 5 === 1) {
        for (const robot of document.querySelectorAll(".who > img")) flourish(robot, "hop");
        sound("step", (frame - 1) / 5);
      }
    }
    this.robots.set(count, final);
    this.tell(this.result(final));
    redraw();
  }

  explain() {
    const { why } = this.puzzle;
    this.tell(say(this.isRight ? "lab.chance.right" : "lab.chance.surprise", { why }));
    sound(this.isRight ? "party" : "sparkle");
    if (this.isRight) confetti();
  }
}

/** @param {string} face @param {import("/static/kit/dom.js").Child} [below] */
const who = (face, below) => h("div", { class: "who" }, picture(art(face)), below);
