// The owner's page: lists, reopens and erases what the server holds.

import { forgetPlayers, ownerKey } from "/static/kit/device.js";
import { art, fill, h, link, picture } from "/static/kit/dom.js";
import { formatList, language, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { describePlayers } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";
import { carefulButton, notice, pageHeader, showFailure, startPage } from "/static/lib/chrome.js";
import { loadGames } from "/static/lib/games.js";
import { connectionHelp, networkSwitch } from "/static/lib/network.js";
import { qrCode, serverInfo } from "/static/lib/qr.js";
import { forgetTable } from "/static/lib/tables.js";
import { WORDS } from "./owner/words.js";

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} game
 * @property {import("/static/kit/players.js").Seat[]} seats
 * @property {number} updated in seconds
 * @property {boolean} finished
 * @property {boolean} damaged
 */

const token = ownerKey();
const main = h("main", { class: "page stack" });

/** @param {Listed} table @param {import("/static/kit/pieces.js").Game[]} games */
function tableRow({ id, game, seats, updated, finished, damaged }, games) {
  const title = games.find((known) => known.id === game)?.title;
  const names = formatList(describePlayers(seats).map(({ name }) => name));
  const when = new Date(updated * 1000).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const status = say(damaged ? WORDS.damaged : finished ? WORDS.finished : WORDS.playing);
  const reopen = async () => {
    const { url } = await api("POST", `/api/owner/tables/${id}/reopen`, { token });
    forgetTable(id);
    location.assign(url);
  };
  const erase = async () => {
    await api("DELETE", `/api/owner/tables/${id}`, { token });
    forgetTable(id);
    await redraw();
  };
  return h(
    "li",
    { class: "row" },
    title && picture(gameArt(game, "cover")),
    h(
      "p",
      {},
      h("strong", {}, names),
      h("span", { class: "aside" }, [title ? say(title) : game, status, when].join(" · ")),
    ),
    !damaged && carefulButton({ label: say(WORDS.reopen), icon: "play" }, reopen),
    carefulButton({ label: say(WORDS.erase), icon: "trash" }, erase),
  );
}

async function eraseEverything() {
  await api("DELETE", "/api/owner/everything", { token });
  forgetPlayers();
  await redraw();
  notice(say(WORDS.erased));
}

/** @param {import("/static/kit/language.js").Text} title @param {...import("/static/kit/dom.js").Child} content */
const section = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, say(title)), content);

async function redraw() {
  const [tables, games, server] = await Promise.all([
    api("GET", "/api/owner/tables", { token }),
    loadGames(),
    serverInfo(),
  ]);
  const rows = tables.map((/** @type {Listed} */ table) => tableRow(table, games));
  fill(
    main,
    !server.public &&
      section(
        WORDS.devices,
        networkSwitch(server, redraw),
        server.invite_url && (await qrCode(server.invite_url)),
        connectionHelp(),
      ),
    section(
      WORDS.tables,
      h("p", { class: "aside" }, say(rows.length ? WORDS.reopenNote : WORDS.none)),
      h("ul", { class: "tables" }, rows),
    ),
    section(
      WORDS.data,
      h("p", {}, say(WORDS.kept)),
      h(
        "div",
        { class: "row" },
        link({ label: say(WORDS.editions), picture: art("workshop") }, "/workshop"),
        carefulButton({ label: say(WORDS.eraseAll), icon: "trash" }, eraseEverything),
      ),
    ),
  );
}

startPage(async () => {
  if (!token) return showFailure(say(WORDS.noKey));
  await redraw();
  document.body.append(pageHeader(say(WORDS.title), art("icons/key")), main);
});
