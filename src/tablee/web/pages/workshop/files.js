// Files to take away: the PDF, with its choices, and the zip.

import { recall, remember } from "/static/kit/device.js";
import { button, h } from "/static/kit/dom.js";
import { language, offeredLanguages, say } from "/static/kit/language.js";
import { explain, request } from "/static/lib/api.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { choiceGroup } from "/static/lib/forms.js";

const CHOICES = {
  style: ["colour", "outline", "blank", "blank-large", "box"],
  size: ["poker", "mini"],
  sides: ["single", "duplex", "fold"],
  paper: ["letter", "a4"],
  lang: offeredLanguages.map(({ tag }) => tag),
};
/** @type {Record<string, string>} */
const ICONS = {
  colour: "smile",
  outline: "pencil",
  blank: "camera",
  "blank-large": "camera",
  box: "box",
};

/** Hands her the file under its own name, and gives any warning that came with it. @param {string} url */
export async function takeAway(url) {
  const answer = await request("GET", url);
  // The last name is the fullest.
  const name = /([^"']+)"?$/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
  const isTaken = await saveFile(await answer.blob(), decodeURIComponent(name ?? "tablee"));
  const warning = answer.headers.get("Tablee-Warning");
  return { isTaken, warning: warning ? say(JSON.parse(decodeURIComponent(warning))) : "" };
}

/** @param {import("/static/kit/pieces.js").Game} game @param {string} path an edition's or a game's */
export function openPrinting(game, path) {
  const usualPaper = /-(US|CA|MX)$/i.test(navigator.language) ? "letter" : "a4";
  /** @type {Record<string, string>} */
  const chosen = {
    style: "colour",
    size: "poker",
    sides: "duplex",
    paper: recall("paper", usualPaper),
    lang: language.split("-")[0],
  };
  const hasBacks = game.pieces.some((piece) => piece.kind === "back");
  const hasSizes = () => !chosen.style.startsWith("blank");
  /** What came of the last try. */
  let outcome = { words: "", warning: "" };

  /** @param {keyof typeof CHOICES} key */
  function group(key) {
    const choices = CHOICES[key].map((value, index) => ({
      value,
      label:
        key === "lang"
          ? offeredLanguages[index].name
          : say(`workshop.print.${key}.${value}`, chosen),
      icon: ICONS[value],
    }));
    return choiceGroup(say(`workshop.print.${key}.legend`), choices, chosen[key], (value) => {
      chosen[key] = value;
      // A deck for each pupil, with backs, would empty the school's printer.
      if (key === "size") chosen.sides = value === "mini" ? "single" : "duplex";
      outcome = { words: "", warning: "" };
    });
  }

  async function print() {
    remember("paper", chosen.paper);
    outcome = { words: say("workshop.page.wait"), warning: "" };
    // The page's own language may have a region, and so its own words.
    const lang = language.startsWith(chosen.lang) ? language : chosen.lang;
    const { style, paper } = chosen;
    const query = new URLSearchParams({ ...(hasSizes() && chosen), style, paper, lang });
    outcome = await takeAway(`${path}/pdf?${query}`).then(
      ({ isTaken, warning }) => ({ words: isTaken ? say("workshop.page.printed") : "", warning }),
      (error) => ({ words: "", warning: explain(error) }),
    );
  }

  const make = { label: say("workshop.page.make-pdf"), icon: "print", kind: "primary big" };
  openDialog(say("workshop.page.print"), () =>
    h(
      "div",
      { class: "stack printing" },
      group("style"),
      hasSizes() && [group("size"), hasBacks && group("sides")],
      h("div", { class: "row" }, group("paper"), group("lang")),
      h(
        "div",
        { class: "stack outcome" },
        h(
          "div",
          { role: "status" },
          outcome.warning && h("p", { class: "warning" }, outcome.warning),
          outcome.words,
        ),
        button(make, attempt(print)),
      ),
    ),
  );
}
