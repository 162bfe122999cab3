// The teacher's guide. Its PDF (`workshop/guide.py`) follows the same outline and messages.

import { at } from "/static/kit/addresses.js";
import { art, button, download, h, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { request } from "/static/lib/api.js";
import { attempt, pageHeader, startPage } from "/static/lib/chrome.js";
import { hasServer, withoutServerNote } from "/static/lib/door.js";

/** @typedef {{id: string, picture: string, colour: string, minutes: number[], has_curriculum?: boolean}} Lesson */

/** The labels of the product's own buttons, so that the guide always names them right. @type {Record<string, string>} */
const buttons = {};

/** @param {string} id */
const text = (id) => h("p", {}, say(id, buttons));

/** @param {string} heading @param {string} id */
const note = (heading, id) => h("div", { class: "note" }, h("h3", {}, say(heading)), text(id));

/** @param {Lesson} lesson @param {number} index */
function lessonSection({ id, picture: name, colour, minutes, has_curriculum }, index) {
  const steps = minutes.map((count, step) =>
    h(
      "li",
      {},
      h("b", {}, say("guide.minutes", { count })),
      note(`guide.${id}.step-${step + 1}.title`, `guide.${id}.step-${step + 1}.text`),
    ),
  );
  const number = h("small", {}, say("guide.lesson", { number: index + 1 }));
  return h(
    "section",
    { class: "panel lesson", id, style: { "--lesson": colour } },
    h("header", {}, picture(art(name)), h("h2", {}, number, say(`guide.${id}.title`))),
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

/** @param {Lesson} lesson @param {number} index */
function shortcut({ id, picture: name, colour }, index) {
  const onclick = () => document.getElementById(id)?.scrollIntoView();
  return h(
    "button",
    { class: "button", type: "button", onclick, style: { "--lesson": colour } },
    picture(art(name)),
    h("small", {}, say("guide.lesson", { number: index + 1 })),
    say(`guide.${id}.title`),
  );
}

function downloads() {
  const isAmerican = navigator.languages.some((tag) => /-(CA|US)$/.test(tag));
  const paper = h(
    "select",
    { "aria-label": say("workshop.print.paper.legend") },
    (isAmerican ? ["letter", "a4"] : ["a4", "letter"]).map((value) =>
      h("option", { value }, say(`workshop.print.paper.${value}`)),
    ),
  );
  /** @param {string} part @param {string} name */
  const save = (part, name) =>
    attempt(async () => {
      const query = new URLSearchParams({ lang: language, paper: paper.value, part });
      download(await (await request("GET", `/api/guide/pdf?${query}`)).blob(), `${say(name)}.pdf`);
    });
  return h(
    "div",
    { class: "row" },
    button(
      { label: say("guide.download"), icon: "print", kind: "primary" },
      save("all", "guide.file"),
    ),
    button(
      { label: say("guide.download-sheets"), icon: "pencil" },
      save("sheets", "guide.file-sheets"),
    ),
    paper,
  );
}

startPage(async () => {
  /** @type {{advice: string[], lessons: Lesson[], buttons: Record<string, string>}} */
  const outline = await (await fetch(at("/static/pages/guide/outline.json"))).json();
  for (const [name, id] of Object.entries(outline.buttons))
    buttons[name] = say(id, { kind: "die" });
  const advice = outline.advice.map((id) =>
    note(`guide.advice.${id}.title`, `guide.advice.${id}.text`),
  );
  document.body.append(
    pageHeader(say("guide.title"), art("book")),
    h(
      "main",
      { class: "page stack" },
      h("h2", {}, say("guide.subtitle")),
      text("guide.audience"),
      h("nav", {}, outline.lessons.map(shortcut)),
      hasServer ? downloads() : withoutServerNote(),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, say("guide.before")),
        h("div", { class: "notes" }, advice),
      ),
      outline.lessons.map(lessonSection),
    ),
  );
});
