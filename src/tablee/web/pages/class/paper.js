// Entering the result of a table that played with the printed game.

import { button, fill, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { nameInput } from "/static/lib/family.js";

const SEATS = 4;

/** @param {import("./model.js").Room} room */
export function openPaperGame(room) {
  const known = new Map(room.state.pupils.map(({ id }) => [room.look(id).name, id]));
  const rows = Array.from({ length: SEATS }, (_, seat) => {
    const [name, number] = [nameInput(), seat + 1];
    name.setAttribute("list", "class-names");
    name.setAttribute("aria-label", say("class.paper.player", { number }));
    name.placeholder = say("class.paper.player", { number });
    const label = say("class.paper.score", { number });
    const score = h("input", { type: "number", min: 0, max: 9999, "aria-label": label });
    score.placeholder = say("class.csv.score");
    const won = h("input", { type: "checkbox" });
    const element = h(
      "div",
      { class: "paper-row" },
      name,
      score,
      h("label", {}, won, say("class.won")),
    );
    return { name, score, won, element };
  });
  const filled = () => rows.filter(({ name, score }) => name.value.trim() || score.value);
  // The best score wins unless she says otherwise, as after a tie-break.
  function tickTheBest() {
    const best = Math.max(...filled().map(({ score }) => Number(score.value)));
    for (const { score, won } of rows)
      won.checked = score.value !== "" && Number(score.value) === best;
  }
  for (const { score } of rows) score.addEventListener("input", tickTheBest);
  const save = attempt(async () => {
    const players = filled().map(({ name, score, won }) => {
      const typed = name.value.trim();
      const id = [...known].find(([called]) => isSameName(called, typed))?.[1];
      const who = id ? { pupil: id } : { name: typed };
      return { ...who, score: Number(score.value), won: won.checked };
    });
    if (filled().some(({ name, score }) => !name.value.trim() || !score.value))
      return notice(say("class.paper.incomplete"));
    for (const { name } of filled()) {
      const typed = name.value.trim();
      const namesakes = room.state.pupils.filter((pupil) => isSameName(pupil.name ?? "", typed));
      const names = namesakes.map(({ id }) => room.look(id).name);
      if (new Set(namesakes.map((pupil) => pupil.name)).size < names.length)
        return notice(say("class.paper.which", { names }));
    }
    await room.call("POST", "/paper-games", { players });
    dialog.close();
  });
  const form = h("form", {
    class: "stack",
    onsubmit(/** @type {Event} */ event) {
      event.preventDefault();
      save();
    },
  });
  const submit = button(
    { label: say("class.paper.save"), icon: "check", kind: "primary" },
    () => {},
  );
  submit.type = "submit";
  fill(
    form,
    h("p", {}, say("class.paper.how")),
    rows.map(({ element }) => element),
    h(
      "datalist",
      { id: "class-names" },
      [...known.keys()].map((value) => h("option", { value })),
    ),
    submit,
  );
  const dialog = openDialog(say("class.paper.title"), form);
}

/** "zoe" is Zoé. @param {string} one @param {string} other */
const isSameName = (one, other) =>
  one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;
