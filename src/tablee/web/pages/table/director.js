// Paces what the child sees: plays each state's events in order, then settles whose move it is.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";
import { Finale } from "./finale.js";
import { Handover } from "./handover.js";

/** @typedef {import("./connection.js").State} State */
/** @typedef {import("./parts.js").Parts} Parts */

/** More events than this are old news: the page jumps to the present. */
const LONGEST_REPLAY = 45;

export class Director {
  /** @type {State[]} */
  queue = [];
  /** @type {State | null} */
  drawn = null;
  isBusy = false;
  lastMover = -1;

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.handover = new Handover(parts);
    this.finale = new Finale(parts);
  }

  /** Whether this device is passed between players who hide things from each other. */
  get isPassedAround() {
    return this.parts.pieces.game.has_secrets && this.parts.keys.seats.length > 1;
  }

  /** @param {State} state */
  receive(state) {
    this.finale.followRematch(state.table.rematch);
    this.queue.push(state);
    if (!this.isBusy) this.run();
  }

  async run() {
    this.isBusy = true;
    try {
      for (let state = this.queue.shift(); state; state = this.queue.shift()) {
        if ((await this.draw(state)) && !this.queue.length) await this.settle(state);
      }
    } finally {
      this.isBusy = false;
    }
  }

  /** @param {State} state @returns {Promise<boolean>} whether there is something to settle */
  async draw(state) {
    const { board, show, mover, screen } = this.parts;
    const before = this.drawn;
    const isSame = state.seq === before?.seq && state.seat === before.seat;
    if (isSame && (mover.isOffered || this.finale.hasRun)) return false;
    mover.lock();
    this.handover.close();
    screen.setPhase("showing");
    const isOpening = !before && !knownTable(this.parts.id).isSeen;
    const backlog = this.queue.reduce((sum, next) => sum + next.events.length, state.events.length);
    const isLive = (before || isOpening) && backlog <= LONGEST_REPLAY && !document.hidden;
    const events = isLive ? state.events : [];
    if (!before) rememberTable(this.parts.id, { isSeen: true });
    if (isOpening && isLive) board.begin(state.view);

    if (this.isPassedAround && state.seat !== null && state.seat !== state.to_act) {
      // The device is about to change hands: after the viewer's own move, show only what is public.
      const own = events.slice(0, 1);
      await this.animate(own);
      board.conceal?.();
      this.parts.narrator.forget();
      this.viewAs(null, state.seq - events.length + own.length);
      return false;
    }
    await this.animate(events);
    show(state.view, state.scores);
    this.drawn = state;
    return true;
  }

  /** @param {unknown[]} events */
  async animate(events) {
    try {
      for (const event of events) await this.parts.board.animate(event);
    } catch (error) {
      console.error(error); // The view that follows puts every piece right.
    }
  }

  /** @param {State} state */
  async settle(state) {
    const { keys, mover, narrator, plates, screen } = this.parts;
    const turn = state.to_act;
    if (turn === null) return this.finale.run(state);
    if (turn === "chance") return;
    const player = plates.players[turn];
    if (turn === state.seat) {
      if (turn !== this.lastMover || state.events.some((event) => event.seat !== turn))
        sound("turn");
      this.lastMover = turn;
      return mover.offer(state);
    }
    if (keys.tokenOf(turn) && this.isPassedAround) {
      return this.handover.open(player, () => this.viewAs(turn));
    }
    const name = player.name;
    if (keys.tokenOf(turn)) {
      // The pause keeps a quick second tap from spending the next player's move.
      narrator.tell({
        words: say("table.turn-of", { name }),
        pictures: [player.face],
        isQuiet: true,
      });
      if (state.seat !== null) await pause(700);
      return this.viewAs(turn);
    }
    const isFree = state.table.seats[turn].open;
    const words = say(isFree ? "table.awaiting-player" : "table.turn-of", { name });
    narrator.ask(
      { words, pictures: [isFree ? art("devices") : player.face], isQuiet: player.isBot },
      [],
    );
    screen.setPhase("waiting");
    if (keys.seats.length === 1 && state.seat === null) this.viewAs(keys.seats[0]);
  }

  /** @param {number | null} seat @param {number} [since] */
  viewAs(seat, since = this.drawn?.seq) {
    this.queue = [];
    this.parts.connection.open(this.parts.keys.tokenOf(seat), since);
  }
}
