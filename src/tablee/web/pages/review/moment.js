// A child's review: one kind, true remark, and that moment played again on the board.

import { at } from "/static/kit/addresses.js";
import { mountBoard } from "/static/kit/board.js";
import { art, button, h, link, loadStyles, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { confetti, hurry, relax, sleep, unlessHurried } from "/static/kit/motion.js";
import { describePlayers } from "/static/kit/players.js";
import { draw, kept } from "/static/kit/render.js";
import { sound } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { pageHeader } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { stickerPicture, stickerWords } from "/static/lib/stickers.js";
import { knownTable } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";

/**
 * For this device's children or, on another, for every person. False if none has a moment.
 * @param {string} id @param {import("../table/connection.js").TableInfo} table
 */
export async function showMoments(id, table) {
  const own = knownTable(id).summary?.own?.map(({ seat }) => seat) ?? [];
  const people = own.length ? own : [...table.seats.keys()].filter((one) => !table.seats[one].bot);
  const asked = await Promise.all(
    people.map(async (seat) => ({
      seat,
      ...(await api("GET", `/api/tables/${id}/seats/${seat}/moment`)),
    })),
  );
  const moments = asked.flatMap(({ seat, moment }) => (moment ? { seat, moment } : []));
  if (!moments.length) return false;
  const [pieces] = await Promise.all([
    loadPieces(table.game, table.edition, table.options),
    loadStyles(at("/static/pages/review/moment.css")),
  ]);
  const players = describePlayers(table.seats);
  const stage = h("div", { class: "moment-board" });
  let [shown] = moments;
  let playing = Promise.resolve();
  const sticker = () => ({ ...shown.moment, game: table.game });
  const words = () => [
    say("review.page.well-played", { name: players[shown.seat].name }),
    stickerWords(sticker(), pieces.edition),
  ];

  /** @param {typeof shown} wanted */
  async function play(wanted) {
    const earlier = playing;
    shown = wanted;
    // A board can't drop a scene halfway, so it races through it.
    hurry();
    await earlier;
    if (earlier === playing) playing = replay(shown.moment);
  }

  /** @param {Wire.BestMoment} moment */
  async function replay({ view, scores, events }) {
    const { board, show } = await mounting;
    relax();
    show(view, scores);
    await board.offer([]);
    await unlessHurried(Promise.all([speak(words().join(" ")), sleep(1200)]));
    for (const event of events) await board.animate(event);
    sound("party");
    confetti();
  }

  function remark() {
    const [greeting, praise] = words();
    const faces = moments.map((one) => {
      const { name, face } = players[one.seat];
      const state = { "aria-pressed": one === shown };
      return button({ label: name, picture: face, kind: "round", with: state }, () => play(one));
    });
    const again = { label: say("review.moment.again"), icon: "again", kind: "primary round again" };
    return h(
      "section",
      { class: "panel remark" },
      picture(art("coach")),
      h("p", { "aria-live": "polite" }, h("strong", {}, greeting), " ", praise),
      stickerPicture(sticker(), pieces.edition),
      moments.length > 1 && faces,
      button(again, () => play(shown)),
    );
  }

  const further = { label: say("review.moment.numbers"), icon: "adults", kind: "quiet further" };
  const results = { label: say("review.moment.results"), picture: art("trophy") };
  draw(document.body, () => [
    pageHeader(say("review.moment.title"), art("star")),
    h(
      "main",
      { class: "best-moment" },
      remark(),
      kept(stage),
      h(
        "div",
        { class: "row" },
        link(results, at(`/t/${id}`)),
        link(further, at(`/review?table=${id}&numbers`)),
      ),
    ),
  ]);
  const mounting = mountBoard(stage, pieces, players);
  await mounting;
  forgiveTaps();
  play(shown);
  return true;
}
