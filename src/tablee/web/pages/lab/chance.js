// The lab's first level: how likely is it, with one die or one card? Spoken, pictured and counted.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw as drawPage } from "/static/kit/render.js";
import { muteButton } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { addressOf } from "./address.js";
import { PuzzleScreen } from "./chance/puzzle.js";
import { eventPicture } from "./chance/sides.js";
import { bubble, felt, innerHeader, owl } from "./frame.js";
import { withPictures } from "./game.js";

/** @param {import("./types.js").Game} game @param {import("./address.js").Choice} choice */
export async function showChance(game, { options, puzzle: number }) {
  const body = { game: game.id, options: { ...game.usual, ...options } };
  /** @type {import("./chance/types.js").Draw} */
  const draw = withPictures(game.pieces, await api("POST", "/api/lab/chance", { body }));
  let words = "";
  const repeat = () => speak(words);

  /** @param {string} sentence */
  function tell(sentence, aloud = true) {
    words = sentence;
    if (aloud) repeat();
  }

  /** With no number, the list of puzzles. @param {number | null} puzzle from 1 */
  const address = (puzzle) => addressOf({ game: game.id, options, question: "chance", puzzle });

  /** @param {string} title @param {string} back @param {() => HTMLElement[]} view the scene, and any steps */
  function show(title, back, view) {
    const again = { label: say("lab.chance.repeat"), icon: "repeat", kind: "round" };
    drawPage(document.body, () => {
      const [scene, steps] = view();
      return [
        innerHeader(title, back, [button(again, repeat), muteButton()]),
        h("main", { class: "lab chance" }, scene, owl(bubble(words)), steps),
      ];
    });
  }

  const puzzle = number && draw.puzzles[number - 1];
  if (puzzle) {
    const next = address(number < draw.puzzles.length ? number + 1 : null);
    const screen = new PuzzleScreen(game, draw, puzzle, tell, next);
    const [{ sentence }, second] = puzzle.events;
    const title = say(second ? "lab.chance.which" : sentence);
    screen.open(screen.step);
    return show(title, address(null), () => [felt(game, "", screen.scene()), screen.controls()]);
  }
  const list = () =>
    h(
      "nav",
      { class: "questions", "aria-label": say("lab.page.questions") },
      draw.puzzles.map((listed, index) => puzzleCard(draw.kind, listed, address(index + 1))),
    );
  const menu = addressOf({ game: game.id, options, question: "" });
  tell(say("lab.chance.welcome", { kind: draw.kind }));
  show(say("lab.chance.title"), menu, () => [felt(game, "menu", list())]);
}

/** @param {import("./chance/types.js").Kind} kind @param {import("./chance/types.js").Puzzle} puzzle @param {string} href */
function puzzleCard(kind, { events }, href) {
  const [first, second] = events.map((event) => eventPicture(kind, event));
  const sentences = events.map(({ sentence }) => say(sentence));
  return h(
    "a",
    { class: "button question", href },
    h(
      "span",
      { class: "question-art", "data-events": events.length },
      first,
      second && h("b", {}, "?"),
      second,
    ),
    h("span", {}, second ? say("lab.chance.which-short") : sentences[0]),
    second && h("span", { class: "unseen" }, sentences.join(" / ")),
  );
}
