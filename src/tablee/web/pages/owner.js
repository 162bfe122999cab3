// The owner's page: lists, reopens and erases what the server holds.

import { at, goTo } from "/static/kit/addresses.js";
import { forgetPlayers, ownerKey } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { describePlayers } from "/static/kit/players.js";
import { draw, kept } from "/static/kit/render.js";
import { api } from "/static/lib/api.js";
import {
  attempt,
  carefulButton,
  notice,
  pageHeader,
  showFailure,
  startPage,
} from "/static/lib/chrome.js";
import { forgetClass } from "/static/lib/classes.js";
import { formatTime } from "/static/lib/dates.js";
import { loadGames } from "/static/lib/games.js";
import { connectionHelp, networkSwitch } from "/static/lib/network.js";
import { qrCode, serverInfo } from "/static/lib/qr.js";
import { forgetTable, rememberTable } from "/static/lib/tables.js";

/** @typedef {Wire.TableSummary} Listed */

const token = ownerKey();

async function fetchHoldings() {
  const [tables, classes, games, server] = await Promise.all([
    api("GET", "/api/owner/tables", { token }),
    api("GET", "/api/owner/classes", { token }),
    loadGames(),
    serverInfo(),
  ]);
  return {
    tables,
    classes,
    games,
    server,
    qr: server.invite_url && (await qrCode(server.invite_url)),
  };
}

/** @type {Awaited<ReturnType<typeof fetchHoldings>>} */
let holdings;

async function refresh() {
  holdings = await fetchHoldings();
}

/** @param {Wire.TableSummary} table @param {import("/static/kit/pieces.js").Game[]} games */
function tableRow({ id, game, seats, updated, finished, damaged }, games) {
  const title = games.find((known) => known.id === game)?.title;
  const names = formatList(describePlayers(seats).map(({ name }) => name));
  const when = formatTime(updated);
  const status = say(damaged ? "owner.damaged" : finished ? "owner.finished" : "owner.playing");
  const reopen = async () => {
    const { url } = await api("POST", `/api/owner/tables/${id}/reopen`, {
      token,
      body: { keep: true },
    });
    // A finished game then opens on its results, and stays there though it has a rematch.
    if (finished) rememberTable(id, { isOver: true });
    goTo(at(url));
  };
  const erase = async () => {
    await api("DELETE", `/api/owner/tables/${id}`, { token });
    forgetTable(id);
    await refresh();
  };
  return h(
    "li",
    { class: "row", key: id },
    title && picture(gameArt(game, "cover")),
    h(
      "p",
      {},
      h("strong", {}, names),
      h("span", { class: "aside" }, [title ? say(title) : game, status, when].join(" · ")),
    ),
    !damaged && button({ label: say("owner.reopen"), icon: "play" }, attempt(reopen)),
    carefulButton({ label: say("owner.erase"), icon: "trash" }, erase),
  );
}

/** @param {Wire.ClassSummary} room */
function classRow({ id, game, pupils: count, created, damaged }) {
  const erase = async () => {
    await api("DELETE", `/api/classes/${id}`, { token });
    forgetClass(id);
    await refresh();
  };
  const summary = say("class.summary", { when: formatTime(created), count });
  return h(
    "li",
    { class: "row", key: id },
    !damaged && picture(gameArt(game, "cover")),
    h("p", {}, h("strong", {}, damaged ? say("owner.damaged") : summary)),
    !damaged && link({ label: say("owner.reopen"), icon: "play" }, at(`/class/${id}`)),
    carefulButton({ label: say("owner.erase"), icon: "trash" }, erase),
  );
}

async function eraseEverything() {
  await api("DELETE", "/api/owner/everything", { token });
  forgetPlayers();
  await refresh();
  notice(say("owner.erased"));
}

/** @param {string} title @param {...import("/static/kit/dom.js").Child} content */
const section = (title, ...content) =>
  h("section", { class: "panel stack", key: title }, h("h2", {}, say(title)), content);

function view() {
  const { tables, classes, games, server, qr } = holdings;
  const rows = tables.map((table) => tableRow(table, games));
  return h(
    "main",
    { class: "page stack" },
    !server.public &&
      section("owner.devices", networkSwitch(server, refresh), qr && kept(qr), connectionHelp()),
    classes.length > 0 &&
      section("owner.classes", h("ul", { class: "tables" }, classes.map(classRow))),
    section(
      "owner.tables",
      h("p", { class: "aside" }, say(rows.length ? "owner.reopen-note" : "owner.none")),
      h("ul", { class: "tables" }, rows),
    ),
    section(
      "owner.data",
      h("p", {}, say("owner.kept")),
      h(
        "div",
        { class: "row" },
        link({ label: say("owner.editions"), picture: art("workshop") }, at("/workshop")),
        carefulButton({ label: say("owner.erase-all"), icon: "trash" }, eraseEverything),
      ),
    ),
  );
}

startPage(async () => {
  if (!token) return showFailure(say("owner.no-key"));
  await refresh();
  draw(document.body, () => [pageHeader(say("owner.title"), art("icons/key")), view()]);
});
