// The viewer's turn: what glows, what each tap does, and what to say next.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { feel } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { flourish } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** A second tap this soon is a bounce, not a yes. */
const BOUNCE = 350;

export class Turn {
  /** @type {string[]} */
  legal = [];
  /** @type {import("./view.js").View} */
  view = /** @type {any} */ (null);
  /** The coach's move. @type {string | null} */
  advice = null;
  isSettled = false;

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
    if (legal.length) await this.teach(legal);
    this.legal = legal;
    this.advice = null;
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

  get openRows() {
    return this.scores.faces.flatMap((face, row) =>
      this.legal.includes(`score ${face}`) ? [row] : [],
    );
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

  /** @param {import("./tray.js").Die} die */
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
    if (this.legal.includes(move)) this.scores.preview(null);
    stage.host.play(move, tray.cup, this.noThrow());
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
    if (isPreviewed || !this.openRows.includes(row)) {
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
    setTimeout(() => {
      this.isSettled = this.scores.ghost === ghost || this.isSettled;
    }, BOUNCE);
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

  /** @param {string} move */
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
    const counting = tray.helped === null ? null : tray.countingFor(tray.helped);
    for (const [face, token] of tray.golden) {
      mark(token, isEnchanting, !tray.enchanted, verb === "enchant" && face === advised[0]);
    }
    // With all five kept and no row to take, the only way on is to let a die go.
    const mustLetGo = !this.openRows.length && tray.isAllKept;
    for (const die of tray.dice) {
      const mayGlow = mustLetGo || (!die.isKept && !counting);
      mark(die.element, this.canThrowAgain, mayGlow, advisedDice.includes(die));
      die.element.classList.toggle("idle", Boolean(counting && !counting.includes(die)));
    }
    const canThrow = isEnchanting ? Boolean(tray.enchanted) : this.canThrowAgain && !tray.isAllKept;
    mark(tray.cup, canThrow, !counting, verb === "keep");
    scores.offer(this.openRows, view?.landings ?? [], view?.turn ?? 0);
    scores.ghost?.element.classList.toggle(
      "advised",
      this.advice === `score ${scores.faces[scores.ghost.row]}`,
    );
    for (const row of scores.rows) row.classList.toggle("urgent", !canThrow && !counting);
    tray.arrange();
    if (!legal.length) return;
    this.stage.host.saveDraft({ enchanted: tray.enchanted, kept: tray.kept });
    this.stage.host.ask(...(isEnchanting ? this.askToEnchant() : this.askToChoose()));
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
    const { tray, scores, view } = this;
    const [verb, ...faces] = this.advice?.split(" ") ?? [];
    if (verb === "keep") return { dice: tray.pick(faces) };
    if (verb === "score") return { row: scores.faces.indexOf(faces[0]) };
    const worth = (/** @type {number} */ row) => view.landings[row] * 10 + view.counts[row];
    const [row] = this.openRows.sort((a, b) => worth(b) - worth(a));
    const matching = tray.countingFor(scores.faces[row] ?? tray.enchanted);
    const isFull = matching.length === tray.dice.length;
    if (row !== undefined && (!this.canThrowAgain || isFull || tray.isAllKept)) return { row };
    // One die alone matches nothing, unless it is enchanted; and one die at least must be thrown.
    const isAlone = matching.length === 1 && matching[0].face !== tray.enchanted;
    return { dice: isAlone ? [] : matching.slice(0, tray.dice.length - 1) };
  }

  /** @returns {[import("/static/kit/board.js").Line, HTMLElement[]]} */
  askToChoose() {
    const { tray, scores, view } = this;
    const { pieces, plates } = this.stage;
    const token = plates.players[view.turn].token;
    if (scores.ghost) {
      const { row, column } = scores.ghost;
      const kind = !column ? "zero" : column < view.counts[row] ? "slid" : "confirm";
      const points = say("common.points", { count: column });
      const pictures = [token, art("icons/check")];
      const asked = line(`dice.board.ask-${kind}`, { points }, pictures, { brief: points });
      return [asked, [scores.cell(row, column)]];
    }
    const { row, dice } = this.plan;
    if (!dice) {
      const id = view.landings[row] ? "dice.board.ask-row" : "dice.board.ask-any-row";
      const asked = line(id, {}, [art("hand"), token], { brief: say("dice.board.place-token") });
      return [asked, [scores.cell(row, view.landings[row])]];
    }
    const stray = tray.dice.find((die) => die.isKept && !dice.includes(die));
    const next = stray ?? dice.find((die) => !die.isKept);
    const asked = line("dice.board.ask-keep", {}, [art("hand"), pieces.url("cup")]);
    return [asked, [next?.element ?? tray.cup]];
  }
}

/** @param {HTMLElement} element @param {boolean} isOpen @param {boolean} mayGlow @param {boolean} isAdvised */
function mark(element, isOpen, mayGlow, isAdvised) {
  element.setAttribute("aria-disabled", String(!isOpen));
  element.classList.toggle("glow", isOpen && mayGlow);
  element.classList.toggle("advised", isAdvised);
}
