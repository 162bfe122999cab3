// The review itself: the board, the coach's words, the curve, and the game summed up.

import { at, goTo } from "/static/kit/addresses.js";
import { mountBoard } from "/static/kit/board.js";
import { art, button, h, loadStyles, picture, setStyle } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { fallBackToOurArt } from "/static/kit/pieces.js";
import { describePlayers } from "/static/kit/players.js";
import { draw, kept, redraw } from "/static/kit/render.js";
import { hush } from "/static/kit/voice.js";
import { notice, pageHeader } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { loadPieces } from "/static/lib/games.js";
import { commentary } from "./commentary.js";
import { curve } from "./curve.js";
import { Scale } from "./model.js";
import { luckAndChoice, turningPoints } from "./summary.js";

const styles = ["player", "summary"].map((name) =>
  loadStyles(at(`/static/pages/review/${name}.css`)),
);

const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  // What a projector's remote sends.
  ["PageUp", -1],
  ["PageDown", 1],
]);

export function showWaiting() {
  document.body.ondrop = document.body.onkeydown = null;
  draw(document.body, () => [
    pageHeader(say("review.page.title"), art("coach")),
    h(
      "main",
      { class: "page picker" },
      h(
        "section",
        { class: "panel opening waiting", role: "status" },
        picture(art("coach")),
        h("h2", {}, say("review.page.waiting")),
        h("p", { class: "aside" }, say("review.page.first-time")),
      ),
    ),
  ]);
}

/** Animals chosen here could be each other's. @param {number} count */
const numberedPlayers = (count) =>
  describePlayers(
    Array.from({ length: count }, (_, seat) => ({
      name: say("review.page.player", { number: seat + 1 }),
    })),
  ).map((player) => ({ ...player, face: art("icons/person") }));

/**
 * It opens on the game's end, where the coach has a word for each player.
 * @param {import("./model.js").Review} review
 * @param {import("/static/kit/players.js").Seat[] | null} seats none for a file, which names nobody
 * @param {string | null} edition
 * @param {() => void} [openAnother]
 */
export async function showReview(review, seats, edition, openAnother) {
  const [pieces] = await Promise.all([
    loadPieces(review.record.game, edition, review.record.options),
    ...styles,
  ]);
  const players = seats ? describePlayers(seats) : numberedPlayers(review.record.players);
  const game = { review, players, pieces, scale: new Scale(players.length) };
  const last = review.steps.length - 1;
  const boardBox = h("div", { class: "review-board" });
  /** @type {import("./commentary.js").Place} */
  const place = { index: last, move: undefined, jump, pointOut };
  let drawings = 0;

  fallBackToOurArt(pieces, document.body);
  draw(document.body, () => [
    pageHeader(say("review.page.title"), art("coach"), tools(review, edition, openAnother)),
    h(
      "main",
      { class: "review" },
      h(
        "div",
        { class: "review-player" },
        kept(boardBox),
        commentary(game, place),
        curve(game, place.index, showStep),
      ),
      turningPoints(game, jump),
      luckAndChoice(game),
    ),
  ]);
  // The page takes taps while the board is still loading.
  const mounting = mountBoard(boardBox, pieces, players);

  /** On the pieces, with the face of whoever chose it. @param {string} [move] */
  async function pointOut(move) {
    const { view, scores, choice } = review.steps[place.index];
    const drawing = ++drawings;
    const face = choice && move === choice.move ? players[choice.seat].face : art("coach");
    place.move = move;
    setStyle(boardBox, { "--adviser": `url("${face}")` });
    const { board, show } = await mounting;
    show(view, scores);
    await board.offer(view.legal);
    if (move && drawing === drawings) board.advise(move);
  }

  /** @param {number} wanted */
  function showStep(wanted) {
    const index = Math.max(0, Math.min(wanted, last));
    if (drawings && index === place.index) return;
    const { choice } = review.steps[index];
    place.index = index;
    hush();
    pointOut(choice?.hint?.move ?? choice?.move);
    redraw();
  }

  /** @param {number} step */
  function jump(step) {
    showStep(step);
    boardBox.parentElement?.scrollIntoView();
    /** @type {HTMLElement} */ (boardBox.nextElementSibling).focus({ preventScroll: true });
  }

  document.body.onkeydown = (event) => {
    const step = ARROWS.get(event.key);
    const isInSight =
      (boardBox.parentElement?.getBoundingClientRect().bottom ?? 0) > innerHeight / 2;
    if (!step || !isInSight || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showStep(place.index + step);
  };
  showStep(last);
  await mounting;
  if (edition && !pieces.edition) notice(say("review.page.edition-missing"));
}

/** @param {import("./model.js").Review} review @param {string | null} edition @param {() => void} [openAnother] */
function tools({ record }, edition, openAnother) {
  const save = () => {
    const line = JSON.stringify({ ...record, ...(edition && { edition }) });
    const file = new Blob([`${line}\n`], { type: "application/json" });
    return saveFile(file, `tablee-${record.game}.json`);
  };
  const open = openAnother ?? (() => goTo(at("/review")));
  return [
    button({ label: say("review.page.download"), icon: "download", kind: "round" }, save),
    button({ label: say("review.page.open-another"), icon: "upload", kind: "round" }, () => open()),
  ];
}
