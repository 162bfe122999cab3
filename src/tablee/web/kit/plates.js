// The seats' plates: who plays, whose turn it is, and the scores.

import { art, fill, h, picture, setAttribute, setStyle } from "./dom.js";
import { shrinkToFit } from "./fit.js";
import { say } from "./language.js";
import { box, centred, clamp, grid, place } from "./layout.js";
import { character, feel } from "./life.js";
import { flourish } from "./motion.js";
import { playRecording } from "./sound.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./players.js").Player} Player */

export class Plates {
  /** For a board that shows more of the scores. */
  onScores = () => {};
  /** The room that `arrange` kept under each plate. @type {Box[]} */
  aprons = [];

  /** @param {HTMLElement} board @param {Player[]} players */
  constructor(board, players) {
    this.players = players;
    this.scores = players.map(() => 0);
    /** @type {Box[]} */
    this.boxes = players.map(() => box(0, 0, 0));
    this.parts = players.map((_, seat) => {
      const face = h("span", { class: "plate-face" });
      const name = h("span");
      const score = h("span", { class: "plate-score", role: "img" });
      /** A board may put more of the seat's things here. */
      const extra = h("span", { class: "plate-extra" });
      const details = h("span", { class: "plate-details" }, score, extra);
      const text = h(
        "span",
        { class: "plate-text" },
        h("span", { class: "plate-name" }, name),
        details,
      );
      const onpointerdown = () => {
        const { cheer } = this.players[seat];
        if (cheer) playRecording(cheer);
      };
      const root = h("div", { class: "piece plate", role: "listitem", onpointerdown }, face, text);
      return { root, face, name, score, extra };
    });
    board.append(
      h(
        "div",
        { role: "list" },
        this.parts.map(({ root }) => root),
      ),
    );
    this.setPlayers(players);
    this.setScores(this.scores);
  }

  /** @param {Player[]} players */
  setPlayers(players) {
    this.players = players;
    this.parts.forEach(({ root, face, name }, seat) => {
      const player = players[seat];
      setStyle(root, { "--seat": `var(--${player.colour})` });
      root.classList.toggle("away", player.isAway);
      const asleep = h("img", {
        class: "plate-asleep",
        src: art("sleep"),
        alt: say("common.away"),
      });
      fill(
        face,
        character(player.face),
        picture(player.token, "plate-token"),
        player.isAway && asleep,
      );
      name.textContent = player.name;
      shrinkToFit(name);
    });
  }

  /** @param {number[]} scores */
  setScores(scores) {
    this.scores = [...scores];
    this.parts.forEach(({ score }, seat) => {
      score.textContent = String(scores[seat]).replace("-", "−");
      score.setAttribute("aria-label", say("common.points", { count: scores[seat] }));
    });
    this.onScores();
  }

  /** @param {number} seat @param {number} total */
  setScore(seat, total) {
    this.setScores(this.scores.map((score, index) => (index === seat ? total : score)));
    flourish(this.parts[seat].score, "pop");
  }

  /** @param {number} seat @param {import("./life.js").Mood} mood @param {import("./life.js").Mood} [others] */
  feel(seat, mood, others) {
    this.parts.forEach(({ face }, index) => {
      const felt = index === seat ? mood : others;
      if (felt) feel(face, felt);
    });
  }

  /** @param {number | null} turn */
  setTurn(turn) {
    this.parts.forEach(({ root }, seat) => {
      setAttribute(root, "aria-current", seat === turn ? "true" : null);
    });
  }

  /**
   * Lay the plates along the top, or down the left of a low screen, and return the room left.
   * @param {Box} area @param {number} gap @param {number} narrowest a plate's least width
   * @param {number} apron the room to keep under each, as a share of its height
   */
  arrange(area, gap, narrowest, apron = 0) {
    const count = this.parts.length;
    const isLow = area.h < 400 && area.w > area.h * 1.6;
    const columns = isLow ? 1 : area.w / count < narrowest ? 2 : count;
    const rows = Math.ceil(count / columns);
    const share = (area.h - gap * (rows - 1)) / rows;
    const height = isLow
      ? Math.min(apron ? 48 : 54, share)
      : clamp(48, Math.min(area.h * 0.125, area.w / columns / 3.3, (area.h * 0.15) / rows), 128);
    const below = Math.min(height * apron, share - height, (area.h * 0.13) / (isLow ? 1 : rows));
    const tall = rows * (height + below + gap) - gap;
    const wide = isLow ? narrowest : Math.min(area.w, columns * height * 3.9);
    const strip = isLow ? box(area.x, area.y, wide, area.h) : box(area.x, area.y, area.w, tall);
    const cells = grid(centred(strip, wide, tall), columns, rows, gap);
    this.boxes = cells.map(({ x, y, w }) => box(x, y, w, height));
    this.aprons = cells.map(({ x, y, w }) => box(x, y + height, w, below));
    this.parts.forEach(({ root, name }, seat) => {
      place(root, this.boxes[seat]);
      shrinkToFit(name);
    });
    return isLow
      ? box(area.x + wide + gap, area.y, area.w - wide - gap, area.h)
      : box(area.x, area.y + tall + gap, area.w, area.h - tall - gap);
  }

  /** A picture that rises from a seat's plate. @param {number} seat @param {string} url */
  bubble(seat, url) {
    const element = picture(url, "plate-bubble");
    this.parts[seat]?.root.append(element);
    setTimeout(() => element.remove(), 2600);
  }
}
