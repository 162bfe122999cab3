// Paces what the child sees: plays each state's events in order, then settles whose move it is.

import { art } from "/static/kit/dom.js";
import { line } from "/static/kit/lines.js";
import { pause, relax } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { api } from "/static/lib/api.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";
import { handOver } from "./handover.js";

/** @typedef {import("./connection.js").State} State */

/** More events than this are old news: the page jumps to the present. */
const LONGEST_REPLAY = 45;

/** A board gets which copy each card is with the view. @param {Pick<State, "view" | "copies">} state */
const viewOf = ({ view, copies }) => ({ ...view, copies });

export class Director {
  /** @type {State[]} */
  queue = [];
  /** @type {State | null} */
  drawn = null;
  isBusy = false;
  lastMover = -1;
  lastActor = -1;

  /**
   * @param {object} needs
   * @param {import("./connection.js").Connection} needs.connection
   * @param {import("./finale.js").Finale} needs.finale
   * @param {import("./hurry.js").Hurry} needs.hurry
   * @param {import("./keys.js").Keys} needs.keys
   * @param {import("./mover.js").Mover} needs.mover
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("./owl.js").Owl} needs.owl
   * @param {import("./screen.js").Screen} needs.screen
   * @param {import("/static/kit/board.js").Mounted} needs.mounted
   * @param {boolean} needs.hasSecrets
   */
  constructor(needs) {
    this.connection = needs.connection;
    this.finale = needs.finale;
    this.hurry = needs.hurry;
    this.keys = needs.keys;
    this.mover = needs.mover;
    this.narrator = needs.narrator;
    this.owl = needs.owl;
    this.screen = needs.screen;
    this.mounted = needs.mounted;
    this.hasSecrets = needs.hasSecrets;
    this.hasOpenHands = Boolean(knownTable(this.keys.tableId).hasOpenHands);
    document.addEventListener("visibilitychange", () => document.hidden && this.putHandAway());
  }

  /** Whether this device is passed between players who hide things from each other. */
  get isPassedAround() {
    return this.hasSecrets && !this.hasOpenHands && this.keys.seats.length > 1;
  }

  /** Anyone may be holding a shared device when it wakes. */
  putHandAway() {
    if (!this.isPassedAround || this.connection.token === null) return;
    this.mover.withdraw();
    this.mounted.board.conceal?.();
    this.narrator.forget();
    this.screen.setPhase("showing");
    this.viewAs(null);
  }

  /** Whether that state came for a hand that has since been put away. @param {State} state */
  isPutAway({ seat }) {
    return this.isPassedAround && seat !== null && this.connection.token === null;
  }

  /** @param {State} state */
  receive(state) {
    this.queue.push({ ...state, view: viewOf(state) });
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
    const { mover, narrator, screen, drawn: before } = this;
    const { board, show } = this.mounted;
    const isSame = state.seq === before?.seq && state.seat === before.seat;
    if (isSame && (mover.isOffered || this.finale.hasRun)) return false;
    mover.withdraw();
    screen.setCover();
    screen.setPhase("showing");
    const isPrivate = this.isPassedAround && state.seat !== null;
    narrator.speech.isOverheard = isPrivate;
    const firstNew = (before?.seq ?? 0) - (state.seq - state.events.length);
    const news = state.events.slice(Math.max(0, firstNew));
    const backlog = this.queue.reduce((sum, next) => sum + next.events.length, news.length);
    const isOpening = !before && this.isOpening(state);
    const isLive = (before || isOpening) && backlog <= LONGEST_REPLAY && !document.hidden;
    const events = isLive ? news : [];
    if (!before) {
      rememberTable(this.keys.tableId, { isSeen: true });
      board.offer([]);
    }
    if (isOpening && isLive) board.begin(state.view);

    if (isPrivate && state.seat !== state.to_act) {
      // The device is about to change hands: after the viewer's own move, show only what is public.
      const own = events.slice(0, 1);
      await this.animate(own);
      board.conceal?.();
      narrator.forget();
      const seq = state.seq - events.length + own.length;
      this.drawn = { ...state, seq };
      this.viewAs(null);
      return false;
    }
    await this.animate(events);
    this.drawn = state;
    if (this.isPutAway(state)) return false;
    show(state.view, state.scores);
    if (!isLive) board.resume?.(news);
    if (this.hasOpenHands) this.showOpenHands();
    if (isPrivate && firstNew > 0) {
      await this.hurry.settle();
      await board.recap?.(state.events);
    }
    return true;
  }

  /** Each seat's token fetches its own hand, so a bot's or another device's never comes here. */
  async showOpenHands() {
    const { keys, drawn } = this;
    const ask = (/** @type {number} */ seat) =>
      api("GET", `/api/tables/${keys.tableId}`, { token: keys.tokenOf(seat) });
    // The socket tells of an outage.
    const states = await Promise.all(keys.seats.map(ask)).catch(() => []);
    const isCurrent = this.drawn === drawn && states.every(({ seq }) => seq === drawn?.seq);
    if (isCurrent) for (const state of states) this.mounted.board.showOpenHand?.(viewOf(state));
  }

  /** A device sees a game from its start unless a person has already moved. @param {State} state */
  isOpening({ events, table }) {
    const isUnplayed = events.every((event) => this.isSetUp(event) || table.seats[event.seat]?.bot);
    return isUnplayed && !knownTable(this.keys.tableId).isSeen;
  }

  /** @param {{type: string}} event */
  isSetUp({ type }) {
    return Boolean(this.mounted.board.setUpEvents?.includes(type));
  }

  /** @param {any[]} events */
  async animate(events) {
    try {
      for (const event of events) {
        // A tap finishes one player's turn, not everyone's.
        if (event.seat !== this.lastActor && !this.isSetUp(event)) {
          this.lastActor = event.seat;
          relax();
        }
        await this.mounted.board.animate(event);
      }
    } catch (error) {
      console.error(error); // The view that follows puts every piece right.
    }
  }

  /** @param {State} state */
  async settle(state) {
    const { hurry, keys, narrator, screen } = this;
    const turn = state.to_act;
    if (turn === "chance") return;
    if (turn === null || turn === state.seat || this.isPassedAround) await hurry.settle();
    if (this.isPutAway(state)) return;
    if (turn === null) return this.finale.run(state);
    const player = this.mounted.plates.players[turn];
    if (turn === state.seat) return this.offer(state);
    if (keys.tokenOf(turn) && this.isPassedAround) {
      return handOver(screen, narrator, player, () => {
        hurry.afterCover();
        // From further back, so that the board can recall what happened to this seat in secret.
        this.viewAs(turn, Math.max(0, state.seq - LONGEST_REPLAY));
      });
    }
    const { name, face, isBot } = player;
    if (keys.tokenOf(turn)) {
      // The pause keeps a quick second tap from spending the next player's move.
      narrator.tell(line("table.turn-of", { name }, [face], { isQuiet: true }));
      if (state.seat !== null) await pause(400);
      return this.viewAs(turn);
    }
    const { open, warming_up: isWarmingUp } = state.table.seats[turn];
    if (isWarmingUp) {
      narrator.ask(
        line("table.warming-up", { name }, [face, art("sleep")], { isPublic: true }),
        [],
      );
      relax();
      return screen.setPhase("waiting");
    }
    const waiting = open
      ? line("table.awaiting-player", {}, [art("devices")])
      : line("table.turn-of", { name }, [face], { isQuiet: isBot });
    narrator.ask(waiting, []);
    if (!isBot) relax();
    screen.setPhase("waiting");
    if (keys.seats.length === 1 && state.seat === null) this.viewAs(keys.seats[0]);
  }

  /** @param {State} state */
  async offer(state) {
    const seat = /** @type {number} */ (state.seat);
    if (seat !== this.lastMover || seat !== this.lastActor) sound("turn");
    this.lastMover = this.lastActor = seat;
    await this.mover.offer({ state, board: this.mounted.board });
    this.owl.guide();
  }

  /** @param {number | null} seat @param {number} [since] */
  viewAs(seat, since = this.drawn?.seq) {
    this.queue = [];
    this.connection.open(this.keys.tokenOf(seat), since);
  }
}
