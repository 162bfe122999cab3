// The teacher's guide. Its PDF (`workshop/guide.py`) follows the same outline and messages.

import { at } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { request } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { saveFile } from "/static/lib/files.js";

/** @typedef {{id: string, picture: string, colour: string}} Week */
/** @typedef {{id: string, week: number, minutes: number[], has_curriculum?: boolean}} Lesson */
/**
 * @typedef {object} Outline
 * @property {string[]} advice
 * @property {Week[]} weeks
 * @property {Lesson[]} lessons
 * @property {string[]} rubric
 * @property {Record<string, string>} buttons the message that labels each
 */

const LEVELS = [1, 2, 3];

/** The door, and the labels of the product's own buttons. @type {Record<string, string>} */
const blanks = { door: can("classes") ? "server" : "site" };
let paper = recall("paper", /-(US|CA|MX)$/i.test(navigator.language) ? "letter" : "a4");

/** @param {string} heading @param {string} id */
const note = (heading, id) =>
  h("div", { class: "note" }, h("h3", {}, say(heading, blanks)), h("p", {}, say(id, blanks)));

/** @param {Lesson} lesson @param {number} number @param {Week} look */
function lessonSection({ id, week, minutes, has_curriculum }, number, look) {
  const steps = minutes.map((count, step) =>
    h(
      "li",
      {},
      h("b", {}, say("guide.minutes", { count })),
      note(`guide.${id}.step-${step + 1}.title`, `guide.${id}.step-${step + 1}.text`),
    ),
  );
  const when = `${say("guide.week", { number: week })} · ${say("guide.lesson", { number })}`;
  const title = h("h2", {}, h("small", {}, when), say(`guide.${id}.title`));
  return h(
    "section",
    { class: "panel lesson", "data-week": week, style: { "--lesson": look.colour } },
    h("header", {}, picture(art(look.picture)), title),
    h(
      "div",
      { class: "notes" },
      note("guide.aim", `guide.${id}.aim`),
      note("guide.materials", `guide.${id}.materials`),
    ),
    h("ol", { "aria-label": say("guide.steps") }, steps),
    h(
      "div",
      { class: "notes" },
      note("guide.expected", `guide.${id}.expected`),
      note("guide.further", `guide.${id}.further`),
      has_curriculum && note("guide.curriculum", `guide.${id}.curriculum`),
    ),
  );
}

/** @param {Week} week @param {number} index */
function shortcut({ id, picture: name, colour }, index) {
  const onclick = () => document.querySelector(`[data-week="${index + 1}"]`)?.scrollIntoView();
  return h(
    "button",
    { class: "button", type: "button", onclick, style: { "--lesson": colour } },
    picture(art(name)),
    h("small", {}, say("guide.week", { number: index + 1 })),
    say(`guide.weeks.${id}`),
  );
}

/** @param {string[]} skills */
function rubric(skills) {
  /** @param {string} skill */
  const row = (skill) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, say(`guide.rubric.${skill}.title`)),
      LEVELS.map((level) => h("td", {}, say(`guide.rubric.${skill}.level-${level}`))),
    );
  const levels = LEVELS.map((level) => h("th", {}, say(`guide.rubric.level-${level}`)));
  return h(
    "section",
    { class: "panel stack rubric" },
    h("h2", {}, say("guide.rubric.title")),
    h("table", {}, h("tr", {}, h("td", {}), levels), skills.map(row)),
  );
}

function downloads() {
  /** @param {Event} event */
  function onchange({ currentTarget }) {
    paper = /** @type {HTMLSelectElement} */ (currentTarget).value;
    remember("paper", paper);
  }
  /** @param {string} part @param {string} name */
  const save = (part, name) =>
    attempt(async () => {
      const query = new URLSearchParams({ lang: language, paper, part });
      const answer = await request("GET", `/api/guide/pdf?${query}`);
      await saveFile(await answer.blob(), `${name}.pdf`);
    });
  const whole = { label: say("guide.download"), icon: "print", kind: "primary" };
  const sheets = { label: say("guide.download-sheets"), icon: "pencil" };
  return h(
    "div",
    { class: "row" },
    button(whole, save("all", say("guide.file"))),
    button(sheets, save("sheets", say("guide.file-sheets"))),
    h(
      "select",
      { "aria-label": say("workshop.print.paper.legend"), onchange },
      h("option", { value: "a4", selected: paper === "a4" }, say("workshop.print.paper.a4")),
      h(
        "option",
        { value: "letter", selected: paper !== "a4" },
        say("workshop.print.paper.letter"),
      ),
    ),
  );
}

startPage(async () => {
  /** @type {Outline} */
  const outline = await (await fetch(at("/static/pages/guide/outline.json"))).json();
  for (const [name, id] of Object.entries(outline.buttons))
    blanks[name] = say(id, { kind: "die", style: "colour" });
  draw(document.body, () => [
    pageHeader(say("guide.title"), art("book")),
    h(
      "main",
      { class: "page stack" },
      h("h2", {}, say("guide.subtitle")),
      h("p", {}, say("guide.audience")),
      h("nav", {}, outline.weeks.map(shortcut)),
      can("printing") && downloads(),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, say("guide.before")),
        h(
          "div",
          { class: "notes" },
          outline.advice.map((id) => note(`guide.advice.${id}.title`, `guide.advice.${id}.text`)),
        ),
      ),
      outline.lessons.map((one, index) =>
        lessonSection(one, index + 1, outline.weeks[one.week - 1]),
      ),
      rubric(outline.rubric),
    ),
  ]);
});
