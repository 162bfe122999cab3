// The end of a game: count with me, the winner's treat, the results and the rematch.

import { recall, remember } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { confetti, isFast, pause, sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";

/** @typedef {import("./connection.js").State} State */

export class Finale {
  hasRun = false;
  isLeaving = false;

  /** @param {import("./parts.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
    // Whoever opens an old game to look at it is not sent on to its rematch.
    this.oldRematch = knownTable(parts.id).isOver ? parts.table.rematch : null;
  }

  /** @param {string | null} id */
  followRematch(id) {
    if (id && id !== this.oldRematch) this.leaveFor(id);
  }

  /** @param {string} id */
  leaveFor(id) {
    // Whoever asked for the rematch hears of it twice: in the answer, and on the socket.
    if (this.isLeaving) return;
    this.isLeaving = true;
    rememberTable(this.parts.id, { isOver: true });
    location.replace(this.parts.keys.addressAt(id));
  }

  /** @param {State} state */
  async run(state) {
    if (this.hasRun) return this.showResults(state);
    this.hasRun = true;
    const isFresh = !knownTable(this.parts.id).isOver;
    rememberTable(this.parts.id, { isOver: true });
    this.best = state.scores.length === 1 ? this.updateBest(state.scores[0]) : null;
    // Not awaited: the page must go on hearing of presence and of a rematch.
    if (isFresh) this.count(state);
    else this.showResults(state);
  }

  /** @param {State} state */
  async count(state) {
    const { board, keys, narrator, plates, screen, show } = this.parts;
    let isSkipped = false;
    const skip = button({ label: say("table.skip"), icon: "skip", kind: "round skip" }, () => {
      isSkipped = true;
    });
    /** @type {import("/static/kit/board.js").Finale} */
    const finale = {
      winners: state.winners,
      isWinnerHere: state.winners.some((seat) => keys.tokenOf(seat)),
      isSkipped: () => isSkipped,
      async count(seat, total) {
        plates.setScore(seat, total);
        sound("step", total);
        await Promise.all([!isFast() && speak(String(total)), pause(520)]);
      },
    };
    screen.setCover();
    screen.setPhase("counting");
    screen.tools.prepend(skip);
    plates.setScores(state.scores.map(() => 0));
    for (const [seat, { name, face }] of plates.players.entries()) {
      if (isSkipped) break;
      plates.setTurn(seat);
      await narrator.tell({
        words: say("table.count-with-me", { name }),
        pictures: [art("icons/count"), face],
      });
      await board.count(seat, finale);
      if (isSkipped) break;
      const points = say("common.points", { count: state.scores[seat] });
      await narrator.tell({ words: say("table.total", { name, points }), pictures: [face] });
      await pause(900);
    }
    show(state.view, state.scores);
    if (!isSkipped) await board.celebrate?.(finale);
    skip.remove();
    confetti();
    sound("party");
    await this.showResults(state);
  }

  /** This player's best on this device, under these rules. @param {number} score */
  updateBest(score) {
    const { table, plates } = this.parts;
    const key = JSON.stringify([table.game, table.options, plates.players[0].face]);
    const bests = recall("bests", /** @type {Record<string, number>} */ ({}));
    const isNew = score > (bests[key] ?? -1);
    if (isNew) remember("bests", { ...bests, [key]: score });
    return { isNew, score: isNew ? score : bests[key] };
  }

  /** @param {State} state */
  verdict({ winners, scores }) {
    const { keys, plates } = this.parts;
    if (this.best) {
      const points = say("common.points", { count: scores[0] });
      return say(this.best.isNew ? "table.new-best" : "table.solo-score", {
        points,
        best: this.best.score,
      });
    }
    const names = formatList(winners.map((seat) => plates.players[seat].name));
    const won = say(winners.length > 1 ? "table.shared-win" : "table.win", { names });
    const hasLoser = keys.seats.some((seat) => !winners.includes(seat));
    return `${won} ${say(hasLoser ? "table.well-played" : "table.bravo")}`;
  }

  /** @param {State} state */
  async showResults(state) {
    const { id, keys, narrator, pieces, plates, screen } = this.parts;
    const token = keys.tokens[0] ?? keys.host;
    const rematch = attempt(async () => {
      // A guided game is a short one: the next should be a real one.
      if (knownTable(id).taught) return location.assign(`/new/${pieces.game.id}`);
      this.leaveFor((await api("POST", `/api/tables/${id}/rematch`, { token })).id);
    });
    const again = button(
      { label: say("table.rematch"), icon: "again", kind: "primary big rematch" },
      rematch,
    );
    again.hidden = !token;
    const most = Math.max(1, ...state.scores);
    const podium = plates.players.map(({ name, face, colour }, seat) =>
      h(
        "li",
        { style: { "--seat": `var(--${colour})`, "--share": state.scores[seat] / most } },
        picture(
          art(state.winners.includes(seat) ? "trophy" : "star"),
          state.winners.includes(seat) ? "prize won" : "prize",
        ),
        picture(face),
        h("span", { class: "step" }, h("strong", {}, state.scores[seat]), h("span", {}, name)),
      ),
    );
    const actions = h(
      "div",
      { class: "row", inert: true },
      link({ label: say("common.home"), icon: "home", kind: "round" }, "/"),
      again,
      button({ label: say("table.count-again"), icon: "count", kind: "round" }, () =>
        this.count(state),
      ),
      pieces.game.has_coach &&
        link(
          { label: say("table.review"), picture: art("coach"), kind: "round" },
          `/review?table=${id}`,
        ),
    );
    const best =
      this.best &&
      h("p", { class: "best" }, picture(art("star")), say("table.best", { best: this.best.score }));
    screen.setCover(h("div", { class: "results" }, h("ol", {}, podium), best, actions));
    const faces = state.winners.slice(0, 2).map((seat) => plates.players[seat].face);
    // A tap meant for the last card must not leave the results unseen.
    await sleep(700);
    actions.removeAttribute("inert");
    narrator.ask(
      { words: this.verdict(state), pictures: [art("trophy"), ...faces] },
      token ? [again] : [],
    );
    screen.setPhase("over");
  }
}
