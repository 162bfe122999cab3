// Each event of the dice game as a little scene, and the counting at the end.
// A whole turn's scenes take seven seconds at most.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { drop, place, scaled } from "/static/kit/layout.js";
import { feel, lookToward } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { confetti, flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** @template {keyof Wire.DiceEvent} Fields @typedef {Required<Pick<Wire.DiceEvent, "seat" | Fields>>} Told */

/** Milliseconds between two dice that fly to a row, and for all of a token's slide. */
const HOP = 130;
const SLIDE = 450;

export class Scenes {
  /** The seat that is watching: it needs no telling of its own choices. @type {number | null} */
  viewer = null;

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

  /** @param {Told<"face" | "tiebreak">} event */
  async enchant({ seat, face, tiebreak }) {
    const { tray } = this;
    const { host, pieces, plates } = this.stage;
    const player = plates.players[seat];
    const isWatched = seat !== this.viewer;
    plates.setTurn(seat);
    tray.mostThrows = tiebreak ? 1 : pieces.game.facts.throws;
    if (isWatched) {
      tray.clear();
      await pause(200);
      sound("sparkle");
    }
    tray.enchanted = face;
    pieces.playSound(face);
    tray.arrange();
    const values = { name: player.name, piece: pieces.names[face] };
    const pictures = [player.face, pieces.url("wand"), pieces.url(face)];
    host.tell(line("dice.board.enchants", values, pictures, { isQuiet: !isWatched }));
    if (isWatched) {
      feel(/** @type {HTMLElement} */ (tray.golden.get(face)), "cheer");
      await pause(400);
    }
    tray.isChoosing = false;
    tray.arrange();
  }

  /** @param {Told<"kept">} event */
  async keep({ seat, kept }) {
    const { host, pieces, plates } = this.stage;
    const { name, face } = plates.players[seat];
    this.scores.preview(null);
    this.tray.keep(kept);
    this.tray.arrange();
    if (seat === this.viewer) return;
    const id = kept.length ? "dice.board.keeps" : "dice.board.keeps-none";
    host.tell(line(id, { name, count: kept.length }, [face, pieces.url("cup")], { isQuiet: true }));
    sound("tap");
    await pause(300);
  }

  /** @param {Told<"kept" | "thrown" | "throws" | "enchanted_dice" | "five_of_a_kind" | "tiebreak">} event */
  async roll(event) {
    const { tray } = this;
    const { element, host, pieces, plates } = this.stage;
    const { name, face } = plates.players[event.seat];
    tray.setDice(event.kept);
    tray.arrange();
    flourish(tray.cup, "shake");
    sound("rattle");
    lookToward(element, tray.layout.thrown[1]);
    await pause(380);
    const thrown = tray.dice.filter((die) => !die.face);
    // Records list faces in order; real dice don't fall that way.
    const faces = event.thrown
      .map((face) => ({ face, key: Math.random() }))
      .sort((a, b) => a.key - b.key);
    thrown.forEach((die, index) => {
      die.face = faces[index].face;
      flourish(die.element, "tumble");
    });
    tray.throws = event.throws;
    tray.arrange();
    sound("land");
    const names = tray.dice.map((die) => pieces.names[die.face ?? ""]);
    host.tell(line("dice.board.rolled", { names }, [face, pieces.url("cup")], { isQuiet: true }));
    await pause(event.seat === this.viewer ? 330 : 560);
    for (const die of thrown) if (die.face === tray.enchanted) feel(die.element, "cheer");
    if (event.tiebreak) {
      const values = { count: event.enchanted_dice, name };
      const pictures = [face, pieces.url("sparkle")];
      host.tell(line("dice.board.tiebreak-throw", values, pictures, { topic: undefined }));
      await pause(2000);
    } else if (event.five_of_a_kind) {
      confetti();
      sound("party");
      for (const die of tray.dice) feel(die.element, "cheer");
      plates.feel(event.seat, "cheer", "gasp");
      const isMagic = event.enchanted_dice === tray.dice.length;
      const id = isMagic ? "dice.board.five-enchanted" : "dice.board.five-alike";
      host.tell(line(id, {}, [art("star"), art("star")], { brief: say("dice.board.hooray") }));
      await pause(500);
    }
  }

  /** Each die that counts flies to the row, and the token hops one cell for it. @param {Told<"face" | "count" | "column">} event */
  async score({ seat, face, count, column }) {
    const { tray, scores } = this;
    const { element, host, pieces, plates } = this.stage;
    const player = plates.players[seat];
    const row = scores.faces.indexOf(face);
    scores.preview(null);
    const token = scores.add(row, seat, 0);
    drop(token.element, { ...plates.boxes[seat], w: plates.boxes[seat].h });
    token.element.classList.add("moving");
    scores.move(token);
    lookToward(element, scores.layout.cells[row][count]);
    const hops = tray.countingFor(face).map(async (die, index) => {
      await pause(HOP * index);
      place(die.element, scaled(scores.layout.cells[row][index + 1], 0.7));
      if (die.face !== face) sound("sparkle");
      await pause(320);
      die.element.classList.add("gone");
      scores.move(token, Math.max(token.column, index + 1));
      flourish(token.element, "hop");
      sound("step", index + 1);
    });
    await Promise.all(hops);
    await pause(200);
    if (column < count) await this.slide(token, column);
    token.element.classList.remove("moving");
    plates.setScore(seat, plates.scores[seat] + column);
    plates.feel(seat, column ? "cheer" : "sulk");
    if (column) pieces.playSound(face);
    feel(scores.cell(row, 0), column ? "cheer" : "sulk");
    const points = say("common.points", { count: column });
    const values = { name: player.name, piece: pieces.names[face], points };
    const id = column ? "dice.board.scores" : "dice.board.scores-nothing";
    const brief = seat === this.viewer && column ? points : "";
    host.tell(line(id, values, [player.face, pieces.url(face)], { brief }));
    await pause(350);
    tray.clear();
  }

  /** Its cell is taken. @param {import("./scoreboard.js").Token} token @param {number} column */
  async slide(token, column) {
    const { host, plates } = this.stage;
    const pictures = [art("coach"), plates.players[token.seat].token];
    plates.feel(token.seat, "gasp");
    await host.teach("slide", line("dice.board.lesson.slide", {}, pictures), token.element);
    const cells = token.column - column;
    flourish(token.element, "no");
    sound("slide");
    while (token.column > column) {
      await pause(SLIDE / cells);
      this.scores.move(token, token.column - 1);
    }
  }

  /** Each token walks back along its row and counts its cells. @param {number} seat @param {import("/static/kit/board.js").Finale} finale */
  async count(seat, finale) {
    const { scores } = this;
    const own = scores.tokens.filter((token) => token.seat === seat).sort((a, b) => a.row - b.row);
    scores.startCount(seat);
    const steps = own.reduce((sum, { column }) => sum + column, 0);
    for (const { row, column } of own) {
      for (let cell = 1; cell <= column && !finale.isSkipped(); cell++) {
        flourish(scores.count(row, cell), "pop");
        await finale.count(seat, scores.counted.length, steps);
      }
    }
  }
}
