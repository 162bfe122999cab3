// Files to take away: the PDF, with its choices, and the zip.

import { recall, remember } from "/static/kit/device.js";
import { button, download, fill, h } from "/static/kit/dom.js";
import { language, offeredLanguages, say } from "/static/kit/language.js";
import { explain, request } from "/static/lib/api.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { choiceGroup } from "./controls.js";

const CHOICES = {
  style: ["colour", "outline", "blank", "blank-large"],
  size: ["poker", "mini"],
  sides: ["duplex", "fold", "single"],
  paper: ["letter", "a4"],
  lang: offeredLanguages.map(({ tag }) => tag),
};
/** @type {Record<string, string>} */
const ICONS = { colour: "smile", outline: "pencil", blank: "camera", "blank-large": "camera" };

/** Downloads it under the server's name, and gives the server's warning if any. @param {string} url */
export async function saveFile(url) {
  const answer = await request("GET", url);
  // The last name is the fullest.
  const name = /([^"']+)"?$/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
  download(await answer.blob(), decodeURIComponent(name ?? "tablee"));
  const warning = answer.headers.get("Tablee-Warning");
  return warning ? say(JSON.parse(decodeURIComponent(warning))) : "";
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
  const outcome = h("div", { class: "stack", role: "status" });

  /** @param {keyof typeof CHOICES} key */
  function group(key) {
    const choices = CHOICES[key].map((value, index) => ({
      value,
      label: key === "lang" ? offeredLanguages[index].name : say(`workshop.print.${key}.${value}`),
      icon: ICONS[value],
    }));
    const { element, show } = choiceGroup(say(`workshop.print.${key}.legend`), choices, (value) => {
      chosen[key] = value;
      cards.hidden = !hasBacks || chosen.style.startsWith("blank");
      fill(outcome);
    });
    show(chosen[key]);
    return element;
  }

  async function print() {
    remember("paper", chosen.paper);
    fill(outcome, h("p", {}, say("workshop.page.wait")));
    // The page's own language may have a region, and so its own words.
    const lang = language.startsWith(chosen.lang) ? language : chosen.lang;
    try {
      const warning = await saveFile(`${path}/pdf?${new URLSearchParams({ ...chosen, lang })}`);
      fill(
        outcome,
        h("p", { class: "warning" }, warning),
        h("p", {}, say("workshop.page.printed")),
      );
    } catch (error) {
      fill(outcome, h("p", { class: "warning" }, explain(error)));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  const cards = h("div", { class: "stack" }, group("size"), group("sides"));
  cards.hidden = !hasBacks;
  openDialog(
    say("workshop.page.print"),
    h(
      "div",
      { class: "stack printing" },
      group("style"),
      cards,
      h("div", { class: "row" }, group("paper"), group("lang")),
      button(
        { label: say("workshop.page.make-pdf"), icon: "print", kind: "primary big" },
        attempt(print),
      ),
      outcome,
    ),
  );
}
