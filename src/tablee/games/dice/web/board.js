// The dice table. `kit/board.js` describes what a board does.

import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { draw } from "/static/kit/render.js";
import { layOut } from "./layout.js";
import { Scenes } from "./scenes.js";
import { ScoreBoard } from "./scoreboard.js";
import { Tray } from "./tray.js";
import { Turn } from "./turn.js";

/** @typedef {import("./view.js").View} View */

/** @param {import("/static/kit/board.js").Stage} stage @returns {import("/static/kit/board.js").Board} */
export function createBoard(stage) {
  const { pieces, plates } = stage;
  /** @type {Tray} */
  const tray = new Tray(stage, {
    golden: (face, token) => turn.tapGolden(face, token),
    die: (die) => turn.tapDie(die),
    cup: () => turn.tapCup(),
  });
  /** @type {ScoreBoard} */
  const scores = new ScoreBoard(stage, (row) => turn.tapRow(row));
  const turn = new Turn(stage, tray, scores);
  const scenes = new Scenes(stage, tray, scores);

  /** The tokens that a seat has left to place or, in a tie-break, what it threw. @param {View} view @param {number} seat */
  function reserve(view, seat) {
    const thrown = view.tiebreak[view.tied.indexOf(seat)];
    const left = view.turns - view.rows.filter((row) => row[seat] !== null).length;
    const [count, url, words] =
      thrown === undefined
        ? [left, plates.players[seat].token, say("dice.board.tokens-left", { count: left })]
        : [
            thrown,
            pieces.url("sparkle"),
            say("dice.board.tiebreak-throw", { count: thrown, name: plates.players[seat].name }),
          ];
    const pictures = Array.from({ length: count }, () => picture(url));
    return h("span", { class: "reserve", role: "img", "aria-label": words }, pictures);
  }

  /** @param {View} view */
  function show(view) {
    turn.view = view;
    scenes.viewer = view.seat;
    scores.show(view.rows);
    tray.isChoosing = view.step === "enchant";
    tray.enchanted = view.enchanted;
    tray.throws = view.throws;
    tray.mostThrows = view.tied.length > 1 ? 1 : pieces.game.facts.throws;
    tray.setDice(view.dice);
    if (view.step === "roll") tray.keep(view.dice);
    tray.arrange();
    for (const [seat, { extra }] of plates.parts.entries()) draw(extra, () => reserve(view, seat));
  }

  return {
    show,
    resize(width, height) {
      const layout = layOut(width, height, plates);
      scores.arrange(layout);
      tray.arrange(layout);
    },
    begin(view) {
      const rows = view.rows.map((/** @type {unknown[]} */ row) => row.map(() => null));
      show({ ...view, rows, step: "enchant", enchanted: null, dice: [], throws: 0, tied: [] });
    },
    animate: (event) =>
      scenes[/** @type {"enchant" | "keep" | "roll" | "score"} */ (event.type)](event),
    resume(events) {
      const last = events.at(-1);
      if (last?.type !== "roll" || turn.view.step !== "choose") return;
      tray.keep(last.kept);
      tray.arrange();
    },
    offer: (legal, draft) => turn.offer(legal, draft),
    point: (move) => turn.point(move),
    advise: (move) => turn.advise(move),
    count: (seat, finale) => scenes.count(seat, finale),
    explain(totals, [winner]) {
      const count = totals[winner];
      if (totals.filter((total) => total === count).length < 2) return null;
      const values = { name: plates.players[winner].name, points: say("common.points", { count }) };
      return line("dice.board.won-tiebreak", values, [pieces.url("sparkle")]);
    },
  };
}
