// The viewer's turn: what glows, what each tap does, and what to say next.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { feel } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { afterBounce, flourish } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { knackAfter, leadingFor } from "./leading.js";

/** @typedef {import("./tray.js").Die} Die */

/** A cell worth taking with throws left. */
const GOOD_ENOUGH = 4;

export class Turn {
  /** @type {string[]} */
  legal = [];
  /** @type {import("./view.js").View} */
  view = /** @type {any} */ (null);
  /** The coach's move. @type {string | null} */
  advice = null;
  isSettled = false;
  /** @type {import("./leading.js").Leading} */
  leading = "free";

  /**
   * @param {import("/static/kit/board.js").Stage} stage
   * @param {import("./tray.js").Tray} tray
   * @param {import("./scoreboard.js").ScoreBoard} scores
   */
  constructor(stage, tray, scores) {
    this.stage = stage;
    this.tray = tray;
    this.scores = scores;
  }

  /** @param {string[]} legal @param {{enchanted: string | null, kept: string[]}} [draft] */
  async offer(legal, draft) {
    if (draft) {
      this.tray.enchanted = draft.enchanted;
      this.tray.keep(draft.kept);
    }
    this.advice = null;
    if (legal.length) {
      this.leading = leadingFor(this.stage.host.knack());
      if (this.leading !== "free") this.tray.gather(this.matching(legal));
      await this.teach(legal);
    }
    this.legal = legal;
    this.refresh();
  }

  /** @param {string[]} legal */
  async teach(legal) {
    const { host, pieces } = this.stage;
    /** @param {string} idea @param {string} shown @param {HTMLElement} [target] */
    const lesson = (idea, shown, target) =>
      host.teach(
        idea,
        line(`dice.board.lesson.${idea}`, {}, [art("coach"), pieces.url(shown)]),
        target,
      );
    if (this.view.step === "enchant") return lesson("aim", "cover", this.scores.cell(2, 5));
    const sparkling = this.tray.dice.find((die) => die.face === this.tray.enchanted);
    if (sparkling) await lesson("wild", "sparkle", sparkling.element);
    const isLast = !legal.some((move) => move.startsWith("keep"));
    await (isLast
      ? lesson("last", "cup", this.tray.counter)
      : lesson("keep", "cup", this.tray.rack));
  }

  /** The rows that may be taken, the best first by the rulebook's own advice. */
  openRows(legal = this.legal) {
    const { scores, view } = this;
    const worth = (/** @type {number} */ row) => view.landings[row] * 10 + view.counts[row];
    return [...scores.faces.keys()]
      .filter((row) => legal.includes(`score ${scores.faces[row]}`))
      .sort((a, b) => worth(b) - worth(a));
  }

  /** The dice that count for the best row. */
  matching(legal = this.legal) {
    const { tray, scores } = this;
    return tray.countingFor(scores.faces[this.openRows(legal)[0]] ?? tray.enchanted);
  }

  get canThrowAgain() {
    return this.legal.includes("keep");
  }

  /** @param {string} face @param {HTMLElement} token */
  tapGolden(face, token) {
    if (!this.legal.includes(`enchant ${face}`)) return this.stage.host.decline(token);
    this.tray.enchanted = face;
    feel(token, "cheer");
    sound("sparkle");
    this.refresh();
  }

  /** @param {Die} die */
  tapDie(die) {
    if (!this.canThrowAgain) return this.stage.host.play("keep", die.element, this.noThrow());
    die.isKept = !die.isKept;
    feel(die.element, die.isKept ? "giggle" : "gasp", 700);
    this.scores.preview(null);
    sound("tap", die.isKept ? this.tray.kept.length : 0);
    this.refresh();
  }

  tapCup() {
    const { tray, stage } = this;
    if (!this.legal.length || !tray.enchanted) return stage.host.decline(tray.cup);
    const move = tray.isChoosing ? `enchant ${tray.enchanted}` : ["keep", ...tray.kept].join(" ");
    if (this.legal.includes(move)) {
      this.scores.preview(null);
      const alike = new Set(tray.kept.filter((face) => face !== tray.enchanted)).size < 2;
      if (!tray.isChoosing) this.judge(alike && (tray.kept.length > 0 || !this.plan.dice?.length));
    }
    stage.host.play(move, tray.cup, this.noThrow());
  }

  /** @param {boolean} isSound whether her choice shows that she has understood */
  judge(isSound) {
    const { host } = this.stage;
    host.setKnack(knackAfter(host.knack(), isSound));
  }

  noThrow() {
    return [this.stage.pieces.url("cup"), art("icons/cross")];
  }

  /** The first tap shows where the token would land; the second puts it there. @param {number} row */
  tapRow(row) {
    const { host, pieces } = this.stage;
    const [face, element] = [this.scores.faces[row], this.scores.rows[row]];
    const isPreviewed = this.scores.ghost?.row === row;
    if (isPreviewed && !this.isSettled) return;
    const [open, { landings }] = [this.openRows(), this.view];
    if (isPreviewed) {
      const isEarly = this.plan.dice && landings[row] < GOOD_ENOUGH;
      this.judge(!isEarly && landings[row] >= landings[open[0]] - 1);
    }
    if (isPreviewed || !open.includes(row)) {
      return host.play(`score ${face}`, element, [pieces.url(face), art("icons/cross")]);
    }
    this.preview(row);
    this.refresh();
  }

  /** @param {number} row */
  preview(row) {
    this.scores.preview(row, this.view.turn, this.view.landings[row]);
    const { ghost } = this.scores;
    if (ghost) flourish(ghost.element, "hop");
    sound("step", this.view.landings[row]);
    this.isSettled = false;
    afterBounce().then(() => {
      this.isSettled = this.scores.ghost === ghost || this.isSettled;
    });
  }

  /** Lay the pieces out as the move would have them, so that one tap is left. @param {string} move */
  advise(move) {
    const [verb, ...faces] = move.split(" ");
    this.scores.preview(null);
    if (verb === "enchant") this.tray.enchanted = faces[0];
    if (verb === "keep") this.tray.keep(faces);
    if (verb === "score") this.preview(this.scores.faces.indexOf(faces[0]));
    this.point(move);
  }

  /** @param {string | null} move */
  point(move) {
    this.advice = move;
    this.refresh();
  }

  refresh() {
    const { tray, scores, legal, view } = this;
    const isEnchanting = legal.length > 0 && tray.isChoosing;
    const [verb, ...advised] = this.advice?.split(" ") ?? [];
    const advisedDice = verb === "keep" ? tray.pick(advised) : [];
    tray.helped = scores.ghost && scores.faces[scores.ghost.row];
    const invited = this.invited();
    for (const [face, token] of tray.golden) {
      mark(token, isEnchanting, !tray.enchanted, verb === "enchant" && face === advised[0]);
    }
    for (const die of tray.dice) {
      mark(die.element, this.canThrowAgain, invited.dice.includes(die), advisedDice.includes(die));
      die.element.classList.toggle("idle", !invited.inFocus.includes(die));
    }
    const canThrow = isEnchanting ? Boolean(tray.enchanted) : this.canThrowAgain && !tray.isAllKept;
    mark(tray.cup, canThrow, invited.cup, verb === "keep");
    scores.offer(this.openRows(), invited.rows, view?.landings ?? [], view?.turn ?? 0);
    if (scores.ghost) {
      const { element, row } = scores.ghost;
      element.classList.toggle("glow", !this.isTooSoon);
      element.classList.toggle("advised", this.advice === `score ${scores.faces[row]}`);
    }
    const isUrgent = !scores.ghost && !(canThrow && invited.cup);
    for (const row of scores.rows) row.classList.toggle("urgent", isUrgent);
    tray.arrange();
    if (!legal.length) return;
    this.stage.host.saveDraft({ enchanted: tray.enchanted, kept: tray.kept });
    this.stage.host.ask(...(isEnchanting ? this.askToEnchant() : this.askToChoose()));
  }

  /** A beginner has tapped a row while she has better to do. */
  get isTooSoon() {
    return this.leading !== "free" && Boolean(this.scores.ghost && this.plan.dice);
  }

  /** The dice to tap so that just those are kept, any to let go first. @param {Die[]} wanted */
  toTap(wanted) {
    const strays = this.tray.dice.filter((die) => die.isKept && !wanted.includes(die));
    return strays.length ? strays : wanted.filter((die) => !die.isKept);
  }

  /** What shines, and the dice that are not dimmed. */
  invited() {
    const { tray, leading } = this;
    const all = { dice: [], cup: true, rows: this.openRows(), inFocus: tray.dice };
    if (!this.legal.length || tray.isChoosing) return all;
    if (tray.helped && !this.isTooSoon)
      return { ...all, cup: false, rows: [], inFocus: tray.countingFor(tray.helped) };
    // With all five kept and no row to take, the only way on is to let a die go.
    const mustLetGo = !all.rows.length && tray.isAllKept;
    const loose = tray.dice.filter((die) => mustLetGo || !die.isKept);
    if (leading === "free") return { ...all, dice: loose };
    const { row, dice } = this.plan;
    if (!dice) {
      if (leading === "eased") return { ...all, cup: false };
      const inFocus = tray.countingFor(this.scores.faces[row]);
      return { dice: [], cup: false, rows: [row], inFocus };
    }
    const next = this.toTap(dice);
    if (leading === "eased")
      return { ...all, rows: [], dice: loose, cup: !next.length || tray.kept.length > 0 };
    const inFocus = next.length ? [...dice, ...next] : tray.dice;
    return { dice: next, cup: !next.length, rows: [], inFocus };
  }

  /** @returns {[import("/static/kit/board.js").Line, HTMLElement[]]} */
  askToEnchant() {
    const { tray, view } = this;
    const { pieces, plates } = this.stage;
    const { name, face } = plates.players[view.turn];
    if (tray.enchanted) {
      const values = { piece: pieces.names[tray.enchanted] };
      const pictures = [art("hand"), pieces.url("cup")];
      return [line("dice.board.ask-throw", values, pictures, { brief: values.piece }), [tray.cup]];
    }
    const id = view.tied.length ? "dice.board.ask-tiebreak" : "dice.board.ask-enchant";
    const brief = say("common.your-turn", { name });
    const advised = tray.golden.get(this.advice?.split(" ")[1] ?? "");
    const tokens = advised ? [advised] : [...tray.golden.values()];
    return [line(id, { name }, [face, pieces.url("wand")], { brief }), tokens];
  }

  /** The dice to keep, or the row to take: the coach's, else by the rulebook's own advice. */
  get plan() {
    const { tray, scores } = this;
    const [verb, ...faces] = this.advice?.split(" ") ?? [];
    if (verb === "keep") return { dice: tray.pick(faces) };
    if (verb === "score") return { row: scores.faces.indexOf(faces[0]) };
    const [[row], matching] = [this.openRows(), this.matching()];
    const isFull = matching.length === tray.dice.length;
    if (row !== undefined && (!this.canThrowAgain || isFull || tray.isAllKept)) return { row };
    // One die alone matches nothing, unless it is enchanted; and one die at least must be thrown.
    const isAlone = matching.length === 1 && matching[0].face !== tray.enchanted;
    return { dice: isAlone ? [] : matching.slice(0, tray.dice.length - 1) };
  }

  /** @returns {[import("/static/kit/board.js").Line, HTMLElement[]]} */
  askToChoose() {
    const { tray, scores, view, leading } = this;
    const { pieces, plates } = this.stage;
    const token = plates.players[view.turn].token;
    if (scores.ghost && !this.isTooSoon) {
      const { row, column } = scores.ghost;
      const kind = !column ? "zero" : column < view.counts[row] ? "slid" : "confirm";
      const points = say("common.points", { count: column });
      const pictures = [token, art("icons/check")];
      const asked = line(`dice.board.ask-${kind}`, { points }, pictures, { brief: points });
      return [asked, [scores.cell(row, column)]];
    }
    const { row, dice } = this.plan;
    if (!dice) {
      const shining = leading === "led" ? "dice.board.lead.row" : "dice.board.ask-row";
      const id = view.landings[row] ? shining : "dice.board.ask-any-row";
      const asked = line(id, {}, [art("hand"), token], { brief: say("dice.board.place-token") });
      return [asked, [scores.cell(row, view.landings[row])]];
    }
    const [next] = this.toTap(dice);
    const shown = next ? dice.slice(0, 2).map((die) => die.face ?? "") : ["cup"];
    const pictures = (leading === "led" ? shown : ["cup"]).map((name) => pieces.url(name));
    return [
      line(this.askToKeep(next), {}, [art("hand"), ...pictures]),
      [next?.element ?? tray.cup],
    ];
  }

  /** @param {Die | undefined} next */
  askToKeep(next) {
    if (this.isTooSoon) return "dice.board.lead.too-soon";
    if (this.leading === "free") return "dice.board.ask-keep";
    if (this.leading === "eased") return "dice.board.lead.choose";
    if (!next) return "dice.board.lead.throw";
    return next.isKept ? "dice.board.lead.let-go" : "dice.board.lead.gather";
  }
}

/** @param {HTMLElement} element @param {boolean} isOpen @param {boolean} mayGlow @param {boolean} isAdvised */
function mark(element, isOpen, mayGlow, isAdvised) {
  element.setAttribute("aria-disabled", String(!isOpen));
  element.classList.toggle("glow", isOpen && mayGlow);
  element.classList.toggle("advised", isAdvised);
}
