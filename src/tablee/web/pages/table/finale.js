// The end of a game: the counting, the results and the rematch.

import { at, goTo, redirectTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { afterPaint, confetti, sleep } from "/static/kit/motion.js";
import { botLook } from "/static/kit/players.js";
import { redraw } from "/static/kit/render.js";
import { playRecording, sound } from "/static/kit/sound.js";
import { api } from "/static/lib/api.js";
import { buddySize, isBuddy } from "/static/lib/buddy.js";
import { attempt } from "/static/lib/chrome.js";
import { markOf } from "/static/lib/family.js";
import { setUpAddress } from "/static/lib/games.js";
import { carryOver, isShared, noteTable, tally, teamWinners } from "/static/lib/past.js";
import { albumOf, stickerPicture } from "/static/lib/stickers.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";
import { Counting } from "./counting.js";
import { backToWorkshop } from "./menu.js";
import { podium } from "./podium.js";

/** @typedef {import("./connection.js").State} State */

/** How long the results stay up before another player's rematch takes this device along. */
const PODIUM_TIME = 4500;
const LONGEST_CHEER = 3000;

export class Finale {
  hasRun = false;
  isLeaving = false;
  /** The results on show, once they have been up for long enough. @type {HTMLElement | null} */
  seen = null;
  /** @type {string | null} */
  rematch = null;
  /** Until the stickers are given and the robot has grown. @type {Promise<unknown>} */
  noted = Promise.resolve();

  /**
   * @param {object} needs
   * @param {import("./keys.js").Keys} needs.keys
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("./screen.js").Screen} needs.screen
   * @param {import("/static/kit/board.js").Mounted} needs.mounted
   * @param {import("/static/kit/pieces.js").Pieces} needs.pieces
   * @param {import("./connection.js").TableInfo} needs.table as the page found it
   */
  constructor({ keys, narrator, screen, mounted, pieces, table }) {
    this.keys = keys;
    this.narrator = narrator;
    this.screen = screen;
    this.mounted = mounted;
    this.pieces = pieces;
    // Whoever opens an old game to look at it is not sent on to its rematch.
    this.oldRematch = keys.isWatching || knownTable(keys.tableId).isOver ? table.rematch : null;
  }

  /** So that the home page has this game as it stands, however she leaves. @param {State} state */
  note(state) {
    const { tableId, seats, isWatching } = this.keys;
    if (isWatching) return;
    const write = () => noteTable(tableId, state, seats);
    if (state.winners.length) this.noted = write().then(redraw);
    // Not in the way of a tap's answer, and never over the end.
    else afterPaint(() => knownTable(tableId).summary?.winners.length || write());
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
    if (!this.keys.isWatching) carryOver(this.keys.tableId, id);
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
    const { avatar } = this.mounted.plates.players[0];
    const key = JSON.stringify([table.game, table.options, markOf(avatar)]);
    const bests = recall("bests", /** @type {Record<string, number>} */ ({}));
    const isNew = score > (bests[key] ?? -1);
    if (isNew) remember("bests", { ...bests, [key]: score });
    return { isNew, score: isNew ? score : bests[key] };
  }

  get isTeam() {
    return Boolean(knownTable(this.keys.tableId).isTeam);
  }

  /** @param {State} state @param {number[]} winners */
  verdict({ scores, table }, winners) {
    if (this.best) {
      const values = { points: say("common.points", { count: scores[0] }), best: this.best.score };
      return say(this.best.isNew ? "table.new-best" : "table.solo-score", values);
    }
    const haveWon = winners.some((seat) => !table.seats[seat].bot);
    if (this.isTeam) return say(haveWon ? "table.team.won" : "table.team.lost");
    const names = winners.map((seat) => this.mounted.plates.players[seat].name);
    const hasLoser = this.keys.seats.some((seat) => !winners.includes(seat));
    return say(hasLoser ? "table.well-played" : "table.bravo", { names, count: names.length });
  }

  /** The size of the next game's robot, if there is one to match. @param {State} state */
  nextSize({ table }) {
    const own = knownTable(this.keys.tableId).summary?.own ?? [];
    return own.length && table.seats.some(isBuddy) ? buddySize(own, table.game, this.isTeam) : null;
  }

  /** @param {State} state */
  async askForRematch(state) {
    const { tableId, tokens, host } = this.keys;
    const { taught, summary } = knownTable(tableId);
    const { players } = this.mounted.plates;
    const hasNewLook = summary?.own?.some(({ seat, avatar }) => avatar !== players[seat].avatar);
    // A guided game is a short one, and her old animal would get a rematch's sticker.
    if (taught || (hasNewLook && !isShared(knownTable(tableId))))
      return goTo(setUpAddress(state.table.game, state.table.edition));
    await this.noted;
    const size = this.nextSize(state);
    const path = `/api/tables/${tableId}/rematch${size === null ? "" : `?buddy_size=${size}`}`;
    this.leaveFor((await api("POST", path, { token: tokens[0] ?? host })).id);
  }

  /** @param {State} state @param {boolean} isTooSoon */
  actions(state, isTooSoon) {
    const { tableId, tokens, host } = this.keys;
    const again = { label: say("table.rematch"), icon: "again", kind: "primary big rematch" };
    const recount = { label: say("table.count-myself"), icon: "count", kind: "round" };
    const review = { label: say("table.review"), picture: art("coach"), kind: "round" };
    const rematch = attempt((/** @type {Event} */ _) => this.askForRematch(state));
    return h(
      "div",
      { class: `row ${isTooSoon ? "too-soon" : ""}`, inert: isTooSoon },
      link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
      (tokens[0] ?? host) && button(again, rematch),
      button(recount, () => this.count(state, true)),
      this.pieces.game.has_coach && link(review, at(`/review?table=${tableId}`)),
      backToWorkshop(tableId),
    );
  }

  /** This game's sticker, which leads to her album. @param {number} seat */
  stickerOf(seat) {
    const { tableId } = this.keys;
    const { avatar } = knownTable(tableId).summary?.own?.find((one) => one.seat === seat) ?? {};
    const sticker = avatar && albumOf(avatar).stickers.find(({ table }) => table === tableId);
    if (!sticker) return null;
    const label = say("stickers.new", { name: this.mounted.plates.players[seat].name });
    const look = { class: "gift", href: at(`/?album=${avatar}`), "aria-label": label };
    return h("a", look, stickerPicture(sticker, this.pieces.edition));
  }

  /** The one thing worth a line under the podium. @param {State} state @param {import("/static/kit/lines.js").Line | null} [reason] */
  news(state, reason) {
    const { best } = this;
    if (best) return { words: say("table.best", { best: best.score }), pictures: [art("star")] };
    if (this.isTeam)
      return { words: say("table.team.score", tally().teams), pictures: [art("logo")] };
    const [before, size] = [state.table.seats.find(isBuddy)?.bot, this.nextSize(state)];
    if (reason || !before || size === null) return reason;
    const [was, is] = [botLook(before), botLook(`buddy:${size}`)];
    const hasGrown = is.face !== was.face && is.height > was.height;
    return hasGrown ? { words: say("table.buddy-grows"), pictures: [was.face, is.face] } : null;
  }

  /** @param {State} state */
  async showResults(state) {
    const { narrator, screen } = this;
    const { board, plates } = this.mounted;
    const reason = board.explain?.(state.scores, state.winners);
    const winners = this.isTeam ? teamWinners(state.table.seats, state.winners) : state.winners;
    const places = podium(plates.players, state.scores, winners);
    let isTooSoon = true;
    screen.setCover(() => {
      const news = this.news(state, reason);
      const pictures = news?.pictures.slice(0, news === reason ? 1 : 2).map((url) => picture(url));
      return h(
        "div",
        { class: "results" },
        places((seat) => this.stickerOf(seat)),
        h("p", { class: "result-note" }, pictures, news?.words),
        this.actions(state, isTooSoon),
      );
    });
    const shown = /** @type {HTMLElement} */ (screen.root.querySelector(".results"));
    sleep(PODIUM_TIME).then(() => {
      if (shown.isConnected) this.seen = shown;
      this.followRematch();
    });
    // A tap meant for the last card must not leave the results unseen.
    await sleep(700);
    isTooSoon = false;
    redraw();
    await Promise.race([this.noted, sleep(300)]);
    const faces = winners.slice(0, 2).map((seat) => plates.players[seat].face);
    const verdict = { words: this.verdict(state, winners), pictures: [art("trophy"), ...faces] };
    // Alone, the verdict already gives her record.
    const news = this.best ? null : this.news(state, reason);
    const said = news === reason ? [reason?.words, verdict.words] : [verdict.words, news?.words];
    /** @type {HTMLElement | null} */
    const again = shown.querySelector(".rematch");
    narrator.withdraw();
    narrator.ask({ ...verdict, isQuiet: true }, again ? [again] : []);
    screen.setPhase("over");
    const cheering = [...winners, ...this.keys.seats].map((seat) => plates.players[seat].cheer);
    const cheer = cheering.find(Boolean);
    if (cheer) await Promise.race([playRecording(cheer), sleep(LONGEST_CHEER)]);
    if (shown.querySelector(".gift")) said.push(say("stickers.here"));
    if (shown.isConnected)
      narrator.speech.now({ ...verdict, words: said.filter(Boolean).join(" ") });
  }
}
