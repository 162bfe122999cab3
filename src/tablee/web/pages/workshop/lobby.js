// The workshop's door: start an edition, print ours, go back to one, or open a zip.

import { at, goTo } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { attempt, openDialog, pageHeader } from "/static/lib/chrome.js";
import { loadGames } from "/static/lib/games.js";
import { serverInfo } from "/static/lib/qr.js";
import { fileButton } from "./controls.js";
import { openPrinting } from "./files.js";
import { checkSize, forgetEdition, knownEditions, loadWorkshop, rememberEdition } from "./known.js";
import { ownerPanel } from "./owner.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {import("./known.js").Workshop} Workshop */

export async function showLobby() {
  const [games, workshop, server] = await Promise.all([loadGames(), loadWorkshop(), serverInfo()]);
  const mine = h("section", { class: "stack" });
  const showMine = () => fillWithKnown(mine);
  const [owner] = await Promise.all([
    server.is_owner && ownerPanel(workshop, server.public, showMine),
    showMine(),
  ]);
  fill(
    document.body,
    pageHeader(say("workshop.page.workshop"), art("workshop")),
    h(
      "main",
      { class: "page stack" },
      h("p", { class: "welcome" }, say("workshop.page.welcome")),
      mine,
      h(
        "div",
        { class: "pair" },
        games.map((game) => gameCard(game, workshop)),
      ),
      workshop.may_create
        ? importing(workshop)
        : h("p", { class: "welcome aside" }, say("edition.refusal.closed")),
      owner,
    ),
  );
}

/** @param {Game} game @param {Workshop} workshop */
function gameCard(game, workshop) {
  const create = { label: say("workshop.page.create"), icon: "pencil", kind: "primary" };
  const print = { label: say("workshop.page.print-ours"), icon: "print" };
  return h(
    "section",
    { class: "panel game-offer", "data-game": game.id },
    picture(gameArt(game.id, "cover")),
    h("h2", {}, say(game.title)),
    h(
      "div",
      { class: "row" },
      workshop.may_create && button(create, () => askName(game, workshop)),
      button(print, () => openPrinting(game, `/api/games/${game.id}`)),
    ),
  );
}

/** @param {Game} game @param {Workshop} workshop */
function askName(game, workshop) {
  const name = h("input", {
    required: true,
    maxlength: workshop.limits.name,
    placeholder: say("workshop.page.name-example"),
  });
  const create = attempt(async () => {
    const body = { game: game.id, name: name.value };
    const links = await api("POST", "/api/editions", { body, token: ownerKey() });
    goTo(at(links.url));
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    create();
  };
  openDialog(
    say(game.title),
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, h("span", {}, say("workshop.page.edition-name")), name),
      h("button", { class: "button primary big" }, icon("next"), say("workshop.page.begin")),
    ),
  );
  name.focus();
}

/** @param {HTMLElement} section */
async function fillWithKnown(section) {
  const found = await Promise.all(
    knownEditions().map(({ id }) =>
      api("GET", `/api/editions/${encodeURIComponent(id)}`).catch((error) => {
        if (error instanceof Refusal && error.status === 404) forgetEdition(id);
      }),
    ),
  );
  const cards = found.filter(Boolean).map(editionCard);
  section.hidden = !cards.length;
  fill(section, h("h2", {}, say("workshop.page.my-editions")), h("div", { class: "known" }, cards));
}

/** @param {import("/static/kit/pieces.js").Edition} edition */
function editionCard(edition) {
  const pieces = Object.entries(edition.pieces);
  const drawn = pieces.flatMap(([, piece]) => piece.picture ?? []);
  const ours = Object.keys(edition.copies).map(
    (id) => edition.art[id] ?? gameArt(edition.game, id),
  );
  return h(
    "a",
    { class: "button", href: at(`/workshop/${edition.id}`) },
    h(
      "span",
      { class: "fan" },
      [...new Set([...drawn, ...ours])].slice(0, 3).map((url) => picture(url)),
    ),
    h("span", {}, edition.name),
  );
}

/** @param {Workshop} workshop */
function importing(workshop) {
  const outcome = h("p", { role: "status" });
  /** @param {File} file */
  async function importZip(file) {
    outcome.className = "";
    outcome.textContent = say("workshop.page.wait");
    try {
      checkSize(file, workshop.limits.zip_bytes);
      const made = await api("POST", "/api/edition-imports", { body: file, token: ownerKey() });
      rememberEdition(made);
      outcome.textContent = "";
      if (made.problems.length) showProblems(made);
      else goTo(at(made.url));
    } catch (error) {
      outcome.className = "warning";
      outcome.textContent = say("edition.file.about", { file: file.name, reason: explain(error) });
    }
  }
  const look = { label: say("workshop.page.import"), icon: "upload" };
  return h(
    "div",
    { class: "importing" },
    fileButton(look, { accept: ".zip,application/zip" }, () => importZip),
    outcome,
  );
}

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
