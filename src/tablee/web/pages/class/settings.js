// The class's settings: how results are told, the next round's game, the CSV, and erasing it.

import { at, redirectTo } from "/static/kit/addresses.js";
import { art, button, h, link } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { adultButton } from "/static/lib/adult.js";
import { request } from "/static/lib/api.js";
import { attempt, languageButton, openDialog } from "/static/lib/chrome.js";
import { forgetClass } from "/static/lib/classes.js";
import { saveFile } from "/static/lib/files.js";
import { invitationBase } from "/static/lib/invitation.js";
import { copyableLink } from "/static/lib/qr.js";
import { openPaperGame } from "./paper.js";
import { planForm } from "./plan.js";

/** @typedef {import("./model.js").Room} Room */

/** @param {Room} room */
async function openPlan(room) {
  const { plan, element } = await planForm(room.state.plan);
  const save = attempt(async () => {
    await room.call("PATCH", "", { plan });
    dialog.close();
  });
  const done = button({ label: say("class.plan.save"), icon: "check", kind: "primary" }, save);
  const dialog = openDialog(say("class.plan.change"), h("div", { class: "stack" }, element, done));
}

/** @param {Room} room */
function scoringChoices(room) {
  const choices = ["standings", "together", "hidden"].map((scoring) => {
    const choose = attempt(async () => {
      await room.call("PATCH", "", { scoring });
      for (const other of choices) other.setAttribute("aria-pressed", String(other === element));
    });
    const element = button({ label: say(`class.scoring.${scoring}`) }, choose);
    element.setAttribute("aria-pressed", String(scoring === room.state.scoring));
    return element;
  });
  return h("div", { class: "row" }, choices);
}

/** @param {Room} room */
export async function openSettings(room) {
  const { id, code } = room.state;
  const saveResults = attempt(async () => {
    const path = `/api/classes/${id}/results.csv?language=${language}`;
    const response = await request("GET", path, { token: room.token });
    await saveFile(await response.blob(), `${say("class.csv.file", { code })}.csv`);
  });
  const erase = async () => {
    await room.call("DELETE", "");
    forgetClass(id);
    redirectTo(at("/class"));
  };
  const instead = (/** @type {(room: Room) => unknown} */ open) =>
    attempt(() => {
      dialog.close();
      return open(room);
    });
  const base = (await invitationBase()) ?? location.origin;
  const dialog = openDialog(
    say("class.settings"),
    h(
      "div",
      { class: "stack" },
      h("h3", {}, say("class.scoring.ask")),
      scoringChoices(room),
      h("p", { class: "aside" }, say("class.scoring.note")),
      h(
        "div",
        { class: "settings-grid" },
        button({ label: say("class.plan.change"), icon: "swap" }, instead(openPlan)),
        button({ label: say("class.paper.title"), icon: "pencil" }, instead(openPaperGame)),
        button({ label: say("class.download"), icon: "download" }, saveResults),
        adultButton(
          { label: say("class.erase"), icon: "trash" },
          say("class.erase-warning"),
          erase,
        ),
      ),
      room.isOwn &&
        h(
          "details",
          {},
          h("summary", {}, say("class.own-link")),
          h("p", { class: "aside" }, say("class.own-link-warning")),
          copyableLink(`${base}/class/${id}#teacher=${room.token}`),
        ),
      h(
        "div",
        { class: "row" },
        link({ label: say("guide.title"), picture: art("book") }, at("/guide")),
        languageButton(),
      ),
    ),
  );
}
