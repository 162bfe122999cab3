// Entering or correcting the result of a table that played with the printed game.

import { h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { nameInput } from "/static/lib/family.js";
import { field, form, select } from "/static/lib/forms.js";
import { pupilChoices } from "./pupils.js";

const SEATS = 4;
const [NOBODY, NEW_PUPIL] = [0, -1];

/** @typedef {{pupil: number, name: string, score: string, won: boolean}} Line */

/** A pupil is picked from the class, so that a slip of spelling can't make a new one. @param {import("./model.js").Room} room @param {Line} line @param {number} number */
function playerRow(room, line, number) {
  const label = say("class.paper.player", { number });
  const set = (/** @type {"name" | "score"} */ key) => (/** @type {any} */ event) => {
    line[key] = event.target.value;
  };
  /** @type {[string, number][]} */
  const choices = [
    [label, NOBODY],
    ...pupilChoices(room),
    [say("class.paper.new-pupil"), NEW_PUPIL],
  ];
  const choose = (/** @type {number} */ pupil) => Object.assign(line, { pupil });
  const newName = say("class.paper.new-name", { number });
  return h(
    "div",
    { class: "paper-row" },
    select(choices, line.pupil, choose, { "aria-label": label }),
    h("input", {
      type: "number",
      min: -9999,
      max: 9999,
      value: line.score,
      placeholder: say("class.csv.score"),
      "aria-label": say("class.paper.score", { number }),
      oninput: set("score"),
    }),
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        checked: line.won,
        onchange: () => Object.assign(line, { won: !line.won }),
      }),
      say("class.won"),
    ),
    line.pupil === NEW_PUPIL &&
      nameInput(line.name, { "aria-label": newName, placeholder: newName, oninput: set("name") }),
  );
}

/** @param {import("./model.js").Room} room @param {Wire.ClassResult} [game] to correct */
export function openPaperGame(room, game) {
  const latest = room.state.round || 1;
  let round = game?.round ?? latest;
  const lines = Array.from({ length: Math.max(SEATS, game?.seats.length ?? 0) }, (_, seat) => {
    const { pupil, score, won = false } = game?.seats[seat] ?? {};
    return { pupil: pupil ?? NOBODY, name: "", score: String(score ?? ""), won };
  });
  let hasOldWinners = Boolean(game);
  /** With another score, the rules decide again. @param {{target: HTMLInputElement}} event */
  function oninput({ target: { type } }) {
    if (hasOldWinners && type === "number") for (const line of lines) line.won = false;
    hasOldWinners &&= type !== "number" && type !== "checkbox";
  }
  const onsubmit = attempt(async () => {
    const filled = lines.filter(({ pupil, score }) => pupil !== NOBODY || score);
    const isWhole = (/** @type {Line} */ { pupil, name, score }) =>
      score && (pupil > 0 || (pupil === NEW_PUPIL && name.trim()));
    if (filled.length < 2 || !filled.every(isWhole)) return notice(say("class.paper.two"));
    const players = filled.map(({ pupil, name, score, won }) => ({
      ...(pupil === NEW_PUPIL ? { name } : { pupil }),
      score: Number(score),
      won,
    }));
    const path = game ? `/paper-games/${game.id}` : "/paper-games";
    await room.call(game ? "PUT" : "POST", path, { players, round });
    dialog.close();
  });
  /** @type {[string, number][]} */
  const rounds = Array.from({ length: latest }, (_, index) => [`${index + 1}`, index + 1]);
  const chooseRound = (/** @type {number} */ chosen) => {
    round = chosen;
  };
  const dialog = openDialog(say("class.paper.title"), () =>
    form(
      { class: "paper-form stack", onsubmit, oninput },
      h("p", {}, say("class.paper.guide", { won: say("class.won") })),
      room.hasTeams && h("p", {}, h("strong", {}, say("class.paper.teams"))),
      lines.map((line, seat) => playerRow(room, line, seat + 1)),
      h(
        "div",
        { class: "row" },
        latest > 1 && field(say("class.csv.round"), select(rounds, round, chooseRound)),
        h("button", { class: "button primary" }, icon("check"), say("class.paper.save")),
      ),
      h("p", { class: "aside" }, say("class.results.once")),
    ),
  );
}
