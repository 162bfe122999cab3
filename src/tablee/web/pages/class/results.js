// Every round's results, to check, correct and download.

import { at } from "/static/kit/addresses.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { redraw } from "/static/kit/render.js";
import { request } from "/static/lib/api.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { faceOf, nameTag } from "/static/lib/pupils.js";
import { openPaperGame } from "./paper.js";
import { undoButton } from "./rounds.js";

/** @typedef {import("./model.js").Room} Room */
/** @typedef {Wire.ClassResult} Result */

/** @param {Room} room @param {Result} game */
function resultRow(room, game) {
  const { id, table, number, counts, seats, stars } = game;
  const players = seats.map(({ pupil, bot, score, won }, seat) => {
    const face = !bot && room.face(pupil);
    const count = stars[seat];
    return h(
      "span",
      { class: "player" },
      picture(
        face
          ? faceOf({ ...face, plays_as: face.avatar })
          : bot
            ? botLook(bot).face
            : art("icons/person"),
      ),
      face && nameTag(face),
      h("b", {}, score),
      won && h("img", { src: art("trophy"), alt: say("class.won") }),
      h(
        "span",
        { role: "img", "aria-label": `${count} ${say("class.stars", { count })}` },
        Array.from({ length: count }, () => picture(art("star"), "star")),
      ),
    );
  });
  const tools = number
    ? [
        button(
          { label: say(counts ? "class.results.void" : "class.results.count"), kind: "quiet" },
          room.action("PATCH", `/results/${id}`, { counts: !counts }),
        ),
        link(
          { label: say("table.review"), picture: art("coach"), kind: "round" },
          at(`/review?table=${table}&numbers&watch&class=${room.state.id}`),
        ),
      ]
    : [
        button({ label: say("class.results.correct"), icon: "pencil", kind: "round" }, () =>
          openPaperGame(room, game),
        ),
        button(
          { label: say("class.paper.erase"), icon: "trash", kind: "round" },
          room.action("DELETE", `/paper-games/${id}`),
        ),
      ];
  const title = number ? say("class.table", { number }) : say("class.on-paper");
  return h(
    "li",
    { key: id, class: `result ${counts ? "" : "void"}` },
    h("strong", {}, title, !counts && h("small", {}, say("class.results.voided"))),
    h("div", {}, players),
    tools,
  );
}

/** @param {Room} room */
export async function openResults(room) {
  let { version } = room.state;
  /** @type {Result[]} */
  let results = await room.get("/results");
  const refresh = async () => {
    version = room.state.version;
    results = await room.get("/results").catch(() => results);
    redraw();
  };
  const save = (/** @type {string} */ extension) =>
    attempt(async () => {
      const path = `${room.path}/results.${extension}?language=${language}`;
      const response = await request("GET", path, { token: room.token });
      const name = say("class.csv.file", { code: room.state.code });
      await saveFile(await response.blob(), `${name}.${extension}`);
    });

  function view() {
    if (version !== room.state.version) refresh();
    const rounds = [...new Set(results.map(({ round }) => round))].reverse();
    return h(
      "div",
      { class: "stack all-results" },
      h(
        "div",
        { class: "row" },
        button({ label: say("class.paper.title"), icon: "pencil" }, () => openPaperGame(room)),
        button({ label: say("class.results.workbook"), icon: "download" }, save("xlsx")),
        button({ label: "CSV", kind: "quiet" }, save("csv")),
      ),
      room.state.undo?.what === "result" && undoButton(room),
      !rounds.length && h("p", {}, say("class.results.none")),
      rounds.map((round) =>
        h(
          "section",
          { key: round },
          h("h3", {}, say("class.round", { round })),
          h(
            "ul",
            {},
            results.filter((game) => game.round === round).map((game) => resultRow(room, game)),
          ),
        ),
      ),
    );
  }
  openDialog(say("class.results"), view);
}
