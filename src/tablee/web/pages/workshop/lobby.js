// The workshop's door: start an edition, print ours, go back to one, or open a zip.

import { at, goTo } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { draw, widget } from "/static/kit/render.js";
import { api, explain } from "/static/lib/api.js";
import { openDialog, pageHeader } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { loadEditions } from "/static/lib/editions.js";
import { fileButton } from "/static/lib/file-button.js";
import { loadGames } from "/static/lib/games.js";
import { openZip } from "/static/lib/imports.js";
import { serverInfo } from "/static/lib/qr.js";
import { openPrinting } from "./files.js";
import { checkSize, knownEditions, loadWorkshop, rememberEdition } from "./known.js";
import { askName } from "./naming.js";
import { randomId } from "./outbox.js";
import { loadAllEditions, ownerPanel } from "./owner.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {import("./known.js").Workshop} Workshop */

async function load() {
  const asked = Promise.all([loadGames(), loadWorkshop(), loadEditions()]);
  const server = can("owner") ? await serverInfo() : null;
  const all = server?.is_owner ? await loadAllEditions() : null;
  const [games, workshop, mine] = await asked;
  return { games, workshop, mine, all, isPublic: Boolean(server?.public) };
}

export async function showLobby() {
  const state = await load();
  const refresh = async () => Object.assign(state, await load());
  draw(document.body, () => {
    const { games, workshop, mine, all, isPublic } = state;
    return [
      pageHeader(say("workshop.page.workshop"), art("workshop")),
      h(
        "main",
        { class: "page stack" },
        h("p", { class: "welcome" }, say("workshop.page.welcome")),
        workshop.may_create
          ? importing(workshop)
          : h("p", { class: "welcome aside" }, say("edition.refusal.closed")),
        mine.length > 0 &&
          h(
            "section",
            { class: "stack" },
            h("h2", {}, say("workshop.page.my-editions")),
            h("div", { class: "known" }, mine.map(editionCard)),
          ),
        h(
          "div",
          { class: "pair offers" },
          games.map((game) => gameCard(game, workshop)),
        ),
        all && ownerPanel(all, workshop, isPublic, refresh),
      ),
    ];
  });
}

/** @param {Game} game @param {Workshop} workshop */
function gameCard(game, workshop) {
  const create = { label: say("workshop.page.create"), icon: "pencil", kind: "primary" };
  const wish = { path: "/api/editions", game: game.id, most: workshop.limits.name };
  const print = { label: say("workshop.page.print-ours"), icon: "print" };
  return h(
    "section",
    { class: "panel game-offer", "data-game": game.id },
    picture(gameArt(game.id, "cover")),
    h("h2", {}, say(game.title)),
    h(
      "div",
      { class: "row" },
      workshop.may_create && button(create, () => askName(say(game.title), wish)),
      can("printing") && button(print, () => openPrinting(game, `/api/games/${game.id}`)),
    ),
  );
}

/** @param {import("/static/kit/pieces.js").Edition} edition */
function editionCard(edition) {
  return h(
    "a",
    { class: "button", key: edition.id, href: at(`/workshop/${edition.id}`) },
    picture(edition.art.cover ?? gameArt(edition.game, "cover")),
    h(
      "span",
      {},
      edition.name,
      can("backup") &&
        !edition.is_exported &&
        h("span", { class: "aside" }, say("workshop.page.unexported")),
    ),
  );
}

/** All that it holds, without its address. @param {import("/static/kit/pieces.js").Edition} edition */
const contentsOf = (edition) =>
  JSON.stringify({ ...edition, is_exported: true }).replaceAll(edition.id, "");

/** A server takes any zip, since others may have the same. One that she has already leads to hers. @param {File} body */
async function addToServer(body) {
  const made = await api("POST", "/api/edition-imports", { body, token: ownerKey() });
  const [path, { token }] = [`/api/editions/${made.id}`, made];
  // A visit shows the shelf too, so that drawings which wait there are never dropped.
  const visit = await api("POST", `${path}/visit`, { body: { device: randomId() }, token });
  const added = contentsOf(visit.edition);
  const isHers = (/** @type {string} */ id) => knownEditions().find((one) => one.id === id)?.token;
  const twin = (await loadEditions()).find((one) => isHers(one.id) && contentsOf(one) === added);
  if (twin) await api("DELETE", path, { token });
  else rememberEdition(made);
  return twin ? { ...made, url: `/workshop/${twin.id}` } : made;
}

/** @param {File} file */
async function openOnDevice(file) {
  const opened = await openZip(file);
  return opened && { ...opened, url: `/workshop/${opened.id}` };
}

/** @param {Workshop} workshop */
const importing = (workshop) =>
  widget({ words: "", isRefused: false }, (outcome) => {
    /** @param {File} file */
    async function importZip(file) {
      Object.assign(outcome, { words: say("workshop.page.wait"), isRefused: false });
      try {
        checkSize(file, workshop.limits.zip_bytes);
        const made = await (can("backup") ? openOnDevice(file) : addToServer(file));
        outcome.words = "";
        if (made?.problems.length) showProblems(made);
        else if (made) goTo(at(made.url));
      } catch (error) {
        const words = say("edition.file.about", { file: file.name, reason: explain(error) });
        Object.assign(outcome, { words, isRefused: true });
      }
    }
    const look = { label: say("workshop.page.import"), icon: "upload" };
    return h(
      "div",
      { class: "importing" },
      fileButton(look, { accept: ".zip,application/zip" }, importZip),
      h("p", { role: "status", class: outcome.isRefused && "warning" }, outcome.words),
    );
  });

/** @param {{url: string, problems: import("/static/kit/speaker.js").Message[]}} made */
function showProblems({ url, problems }) {
  const dialog = openDialog(
    say("workshop.page.partly"),
    h(
      "div",
      { class: "stack" },
      h(
        "ul",
        { class: "problems" },
        problems.map((problem) => h("li", {}, say(problem))),
      ),
      link(
        { label: say("workshop.page.open-edition"), icon: "next", kind: "primary big" },
        at(url),
      ),
    ),
  );
  dialog.addEventListener("close", () => goTo(at(url)));
}
