// Each event of the dice game as a little scene, and the counting at the end.

import { art } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { drop, place, scaled } from "/static/kit/layout.js";
import { confetti, flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { THROWS } from "./view.js";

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

  /** @param {{seat: number, face: string, tiebreak: boolean}} event */
  async enchant({ seat, face, tiebreak }) {
    const { tray } = this;
    const { host, pieces, plates } = this.stage;
    const player = plates.players[seat];
    const isWatched = seat !== this.viewer;
    plates.setTurn(seat);
    tray.mostThrows = tiebreak ? 1 : THROWS;
    if (isWatched) {
      tray.clear();
      await pause(600);
      sound("sparkle");
    }
    tray.enchanted = face;
    tray.arrange();
    const words = say("dice.board.enchants", { name: player.name, piece: pieces.names[face] });
    const told = host.tell({
      words,
      pictures: [player.face, pieces.url("wand"), pieces.url(face)],
      isQuiet: !isWatched,
    });
    if (isWatched) await Promise.all([told, pause(900)]);
    tray.isChoosing = false;
    tray.arrange();
  }

  /** @param {{seat: number, kept: string[]}} event */
  async keep({ seat, kept }) {
    const { host, pieces, plates } = this.stage;
    const player = plates.players[seat];
    this.scores.preview(null);
    this.tray.keep(kept);
    this.tray.arrange();
    if (seat === this.viewer) return;
    const words = kept.length
      ? say("dice.board.keeps", { count: kept.length, name: player.name })
      : say("dice.board.keeps-none", { name: player.name });
    host.tell({ words, pictures: [player.face, pieces.url("cup")], isQuiet: true });
    sound("tap");
    await pause(900);
  }

  /** @param {{seat: number, kept: string[], thrown: string[], throws: number, enchanted_dice: number, five_of_a_kind: boolean, tiebreak: boolean}} event */
  async roll(event) {
    const { tray } = this;
    const { host, pieces, plates } = this.stage;
    const player = plates.players[event.seat];
    tray.setDice(event.kept);
    tray.arrange();
    if (event.throws > 1) await pause(350);
    flourish(tray.cup, "shake");
    sound("rattle");
    await pause(550);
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
    const names = formatList(tray.dice.map((die) => pieces.names[die.face ?? ""]));
    host.tell({
      words: say("dice.board.rolled", { names }),
      pictures: [player.face, pieces.url("cup")],
      isQuiet: true,
    });
    await pause(event.seat === this.viewer ? 600 : 1200);
    if (event.tiebreak) {
      for (const die of tray.countingFor(tray.enchanted ?? "")) flourish(die.element, "dance");
      const words = say("dice.board.tiebreak-throw", {
        count: event.enchanted_dice,
        name: player.name,
      });
      await Promise.all([
        host.tell({ words, pictures: [player.face, pieces.url("sparkle")] }),
        pause(1800),
      ]);
    } else if (event.five_of_a_kind) {
      confetti();
      sound("party");
      for (const [index, die] of tray.dice.entries()) flourish(die.element, "dance", 90 * index);
      const words = say(
        event.enchanted_dice === tray.dice.length
          ? "dice.board.five-enchanted"
          : "dice.board.five-alike",
      );
      await Promise.all([host.tell({ words, pictures: [art("star"), art("star")] }), pause(1800)]);
    }
  }

  /** Each die that counts flies to the row, and the token hops one cell for it. @param {{seat: number, face: string, count: number, column: number}} event */
  async score({ seat, face, count, column }) {
    const { tray, scores } = this;
    const { host, pieces, plates } = this.stage;
    const player = plates.players[seat];
    const row = scores.faces.indexOf(face);
    scores.preview(null);
    const token = scores.add(row, seat, 0);
    drop(token.element, { ...plates.boxes[seat], w: plates.boxes[seat].h });
    scores.move(token);
    token.element.classList.add("moving");
    await pause(550);
    for (const [index, die] of tray.countingFor(face).entries()) {
      place(die.element, scaled(scores.layout.cells[row][index + 1], 0.7));
      if (die.face !== face) sound("sparkle");
      await pause(300);
      die.element.classList.add("gone");
      scores.move(token, index + 1);
      flourish(token.element, "hop");
      sound("step", index + 1);
      await pause(180);
    }
    await pause(350);
    if (column < count) {
      const pictures = [art("coach"), player.token];
      await host.teach("slide", { words: say("dice.board.lesson.slide"), pictures }, token.element);
    }
    for (let cell = count - 1; cell >= column; cell--) {
      flourish(token.element, "no");
      sound("slide");
      await pause(400);
      scores.move(token, cell);
      await pause(450);
    }
    token.element.classList.remove("moving");
    plates.setScore(seat, plates.scores[seat] + column);
    const values = {
      name: player.name,
      piece: pieces.names[face],
      points: say("common.points", { count: column }),
    };
    const words = say(column ? "dice.board.scores" : "dice.board.scores-nothing", values);
    await Promise.all([
      host.tell({ words, pictures: [player.face, pieces.url(face)] }),
      pause(800),
    ]);
    tray.clear();
  }

  /** Each token walks back along its row and counts its cells. @param {number} seat @param {import("/static/kit/board.js").Finale} finale */
  async count(seat, finale) {
    const { scores } = this;
    const own = scores.tokens.filter((token) => token.seat === seat).sort((a, b) => a.row - b.row);
    for (const token of scores.tokens) token.element.classList.toggle("idle", token.seat !== seat);
    let total = 0;
    for (const { element, row, column } of own) {
      for (let cell = 1; cell <= column && !finale.isSkipped(); cell++) {
        const counted = scores.cell(row, cell);
        counted.dataset.count = String(++total);
        flourish(cell === column ? element : counted, "pop");
        await finale.count(seat, total);
      }
    }
    if (!finale.isSkipped()) await pause(700);
    for (const cell of this.stage.element.querySelectorAll("[data-count]"))
      cell.removeAttribute("data-count");
    for (const token of scores.tokens) token.element.classList.remove("idle");
  }
}
