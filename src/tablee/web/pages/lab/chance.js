// The lab's first level: how likely is it, with one die or one card? Spoken, pictured and counted.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw as drawPage, kept } from "/static/kit/render.js";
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
  const words = bubble();
  const repeat = () => speak(words.textContent ?? "");
  const tools = [
    button({ label: say("lab.chance.repeat"), icon: "repeat", kind: "round" }, repeat),
    muteButton(),
  ];

  /** @param {string} sentence */
  function tell(sentence, aloud = true) {
    if (words.textContent !== sentence) words.textContent = sentence;
    if (aloud) repeat();
  }

  /** With no number, the list of puzzles. @param {number | null} puzzle from 1 */
  const address = (puzzle) => addressOf({ game: game.id, options, question: "chance", puzzle });

  /** @param {string} title @param {string} back @param {HTMLElement} content @param {HTMLElement} [steps] */
  function show(title, back, content, steps) {
    const main = h("main", { class: "lab chance" }, content, owl(words), steps);
    drawPage(document.body, () => [innerHeader(title, back, tools.map(kept)), kept(main)]);
  }

  const puzzle = number && draw.puzzles[number - 1];
  if (puzzle) {
    const next = address(number < draw.puzzles.length ? number + 1 : null);
    const screen = new PuzzleScreen(game, draw, puzzle, tell, next);
    const [{ sentence }, second] = puzzle.events;
    const title = say(second ? "lab.chance.which" : sentence);
    show(title, address(null), felt(game, "", screen.scene), screen.controls);
    screen.open(screen.step);
    return;
  }
  const cards = draw.puzzles.map(({ events }, index) => {
    const [first, second] = events.map((event) => eventPicture(draw.kind, event));
    const sentences = events.map(({ sentence }) => say(sentence));
    return h(
      "a",
      { class: "button question", href: address(index + 1) },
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
  });
  const list = h("nav", { class: "questions", "aria-label": say("lab.page.questions") }, cards);
  const menu = addressOf({ game: game.id, options, question: "" });
  show(say("lab.chance.title"), menu, felt(game, "menu", list));
  tell(say("lab.chance.welcome", { kind: draw.kind }));
}
