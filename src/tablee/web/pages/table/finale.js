// The end of a game: the counting, the results and the rematch.

import { at, goTo, redirectTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { confetti, sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";
import { setUpAddress } from "/static/lib/games.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";
import { Counting } from "./counting.js";
import { podium } from "./podium.js";

/** @typedef {import("./connection.js").State} State */

/** How long the results stay up before another player's rematch takes this device along. */
const PODIUM_TIME = 4500;

export class Finale {
  hasRun = false;
  isLeaving = false;
  /** The results on show, once they have been up for long enough. @type {HTMLElement | null} */
  seen = null;
  /** @type {string | null} */
  rematch = null;

  /**
   * @param {object} needs
   * @param {import("./keys.js").Keys} needs.keys
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("./screen.js").Screen} needs.screen
   * @param {import("/static/kit/board.js").Mounted} needs.mounted
   * @param {import("/static/kit/pieces.js").Game} needs.game
   * @param {import("./connection.js").TableInfo} needs.table as the page found it
   */
  constructor({ keys, narrator, screen, mounted, game, table }) {
    this.keys = keys;
    this.narrator = narrator;
    this.screen = screen;
    this.mounted = mounted;
    this.game = game;
    // Whoever opens an old game to look at it is not sent on to its rematch.
    this.oldRematch = keys.isWatching || knownTable(keys.tableId).isOver ? table.rematch : null;
  }

  /** @param {string | null} id */
  followRematch(id = this.rematch) {
    if (!id || id === this.oldRematch) return;
    this.rematch = id;
    if (this.seen?.isConnected) this.leaveFor(id);
  }

  /** @param {string} id */
  leaveFor(id) {
    // Whoever asked for the rematch hears of it twice: in the answer, and on the socket.
    if (this.isLeaving) return;
    this.isLeaving = true;
    redirectTo(at(this.keys.pathAt(id)));
  }

  /** Not awaited: the page must go on hearing of presence and of a rematch. @param {State} state */
  run(state) {
    const { tableId } = this.keys;
    const isFresh = !this.hasRun && !knownTable(tableId).isOver;
    if (!this.hasRun && state.scores.length === 1) this.best = this.updateBest(state);
    this.hasRun = true;
    rememberTable(tableId, { isOver: true, draft: undefined });
    if (isFresh) this.count(state, false);
    else this.showResults(state);
  }

  /** @param {State} state @param {boolean} isByHand */
  async count(state, isByHand) {
    const { keys, narrator, screen, mounted } = this;
    await new Counting({ keys, narrator, screen, mounted }, state, isByHand).run();
    confetti();
    sound("party");
    await this.showResults(state);
  }

  /** This player's best on this device, under these rules. @param {State} state */
  updateBest({ table, scores: [score] }) {
    const key = JSON.stringify([table.game, table.options, this.mounted.plates.players[0].face]);
    const bests = recall("bests", /** @type {Record<string, number>} */ ({}));
    const isNew = score > (bests[key] ?? -1);
    if (isNew) remember("bests", { ...bests, [key]: score });
    return { isNew, score: isNew ? score : bests[key] };
  }

  /** @param {State} state */
  verdict({ winners, scores }) {
    if (this.best) {
      const values = { points: say("common.points", { count: scores[0] }), best: this.best.score };
      return say(this.best.isNew ? "table.new-best" : "table.solo-score", values);
    }
    const names = winners.map((seat) => this.mounted.plates.players[seat].name);
    const hasLoser = this.keys.seats.some((seat) => !winners.includes(seat));
    return say(hasLoser ? "table.well-played" : "table.bravo", { names, count: names.length });
  }

  /** @param {State} state */
  actions(state) {
    const { keys, game } = this;
    const token = keys.tokens[0] ?? keys.host;
    const rematch = attempt(async () => {
      // A guided game is a short one: the next should be a real one.
      if (knownTable(keys.tableId).taught) return goTo(setUpAddress(game.id, state.table.edition));
      this.leaveFor((await api("POST", `/api/tables/${keys.tableId}/rematch`, { token })).id);
    });
    const again = { label: say("table.rematch"), icon: "again", kind: "primary big rematch" };
    const recount = { label: say("table.count-myself"), icon: "count", kind: "round" };
    const review = { label: say("table.review"), picture: art("coach"), kind: "round" };
    return h(
      "div",
      { class: "row too-soon", inert: true },
      link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
      token && button(again, rematch),
      button(recount, () => this.count(state, true)),
      game.has_coach && link(review, at(`/review?table=${keys.tableId}`)),
    );
  }

  /** @param {State} state */
  async showResults(state) {
    const { narrator, screen, best } = this;
    const { board, plates } = this.mounted;
    const reason = board.explain?.(state.scores, state.winners);
    const note = best
      ? { words: say("table.best", { best: best.score }), pictures: [art("star")] }
      : reason;
    const actions = this.actions(state);
    const results = h(
      "div",
      { class: "results" },
      podium(plates.players, state),
      note && h("p", { class: "result-note" }, picture(note.pictures[0]), note.words),
      actions,
    );
    screen.setCover(results);
    sleep(PODIUM_TIME).then(() => {
      if (results.isConnected) this.seen = results;
      this.followRematch();
    });
    // A tap meant for the last card must not leave the results unseen.
    await sleep(700);
    actions.removeAttribute("inert");
    actions.classList.remove("too-soon");
    const faces = state.winners.slice(0, 2).map((seat) => plates.players[seat].face);
    const verdict = { words: this.verdict(state), pictures: [art("trophy"), ...faces] };
    /** @type {HTMLElement | null} */
    const again = actions.querySelector(".rematch");
    narrator.withdraw();
    narrator.ask({ ...verdict, isQuiet: true }, again ? [again] : []);
    narrator.speech.now({ ...verdict, words: `${reason?.words ?? ""} ${verdict.words}`.trim() });
    screen.setPhase("over");
  }
}
