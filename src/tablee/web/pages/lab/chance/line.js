// The line from impossible to certain: to guess on, and then to see the truth on.

import { art, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { flourish } from "/static/kit/motion.js";
import { eventPicture, everyPiece, side } from "./sides.js";

/** @typedef {import("./types.js").Draw} Draw */
/** @typedef {import("./types.js").Puzzle} Puzzle */

const STOPS = ["impossible", "unlikely", "even", "likely", "certain"];
const PAIR = ["first", "same", "second"];

/** @param {Puzzle} puzzle @param {string} answer */
export function answerName({ events }, answer) {
  const event = events[["first", "second"].indexOf(answer)];
  return say(event ? event.sentence : `lab.chance.answer-${answer}`);
}

/** @param {Draw} draw @param {Puzzle} puzzle @param {string} answer */
function answerLook({ kind }, puzzle, answer) {
  const event = puzzle.events[["first", "second"].indexOf(answer)];
  const url = art(answer === "same" ? "icons/equal" : `chance/${answer}`);
  return [
    event ? eventPicture(kind, event) : picture(url),
    h("span", {}, answerName(puzzle, answer)),
  ];
}

/** @param {Draw} draw @param {Puzzle} puzzle @param {string} guess @param {(answer: string) => void} choose */
export function guessing(draw, puzzle, guess, choose) {
  const isPair = puzzle.events.length > 1;
  const style = guess ? { "--at": STOPS.indexOf(guess) / (STOPS.length - 1) } : {};
  const marker = { class: `marker ${guess && "placed"}`, style };
  const token = h("span", marker, eventPicture(draw.kind, puzzle.events[0]));
  const buttons = (isPair ? PAIR : STOPS).map((answer) => {
    function onclick(/** @type {{currentTarget: Element}} */ { currentTarget }) {
      flourish(currentTarget, "pop");
      choose(answer);
    }
    const look = { class: "button stop", type: "button", "aria-pressed": answer === guess };
    return h("button", { ...look, onclick }, answerLook(draw, puzzle, answer));
  });
  const pieces = draw.bag.map((piece) =>
    h("span", {}, side(draw.kind, piece), piece.copies > 1 && h("small", {}, `×${piece.copies}`)),
  );
  return h(
    "div",
    { class: "guessing panel" },
    h("div", { class: "bag", "aria-hidden": true }, pieces),
    isPair
      ? h("div", { class: "pair" }, buttons)
      : h(
          "div",
          { class: "line" },
          h("div", { class: "track" }, token),
          h("div", { class: "stops" }, buttons),
        ),
  );
}

/** Every side or card, those that count first, and where that puts each event. @param {Draw} draw @param {Puzzle} puzzle */
export function explanation(draw, puzzle) {
  const all = everyPiece(draw);
  const rows = puzzle.events.map(({ pieces, share }) => {
    const counts = (/** @type {{id: string}} */ { id }) => pieces.includes(id);
    const cells = [...all.filter(counts), ...all.filter((piece) => !counts(piece))].map((piece) =>
      h("span", { class: counts(piece) ? "counts" : "other" }, side(draw.kind, piece)),
    );
    const whole = h("div", { class: "whole", "aria-hidden": true }, cells);
    return h("div", { class: "share" }, whole, h("strong", {}, say(share)));
  });
  // Two events share the room above the line, so that neither hides the other.
  const [first, second] = puzzle.events.map(({ chance }) => chance);
  const leans =
    second === undefined ? [""] : first <= second ? ["left", "right"] : ["right", "left"];
  const track = h(
    "div",
    { class: "track" },
    puzzle.events.map((event, index) =>
      h(
        "span",
        { class: `marker placed ${leans[index]}`, style: { "--at": event.chance } },
        eventPicture(draw.kind, event),
      ),
    ),
  );
  const stops = STOPS.map((stop) =>
    h(
      "span",
      { class: "stop", "aria-current": stop === puzzle.answer || null },
      answerLook(draw, puzzle, stop),
    ),
  );
  return h(
    "div",
    { class: `explaining panel of-${draw.kind}`, "data-events": rows.length },
    rows,
    h("div", { class: "line" }, track, h("div", { class: "stops" }, stops)),
  );
}
