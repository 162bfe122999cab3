// The shared score board: a row for each heroine, and the players' tokens on it.

import { h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { box, drop, place, scaled } from "/static/kit/layout.js";
import { character } from "/static/kit/life.js";
import { pips } from "/static/kit/pips.js";
import { facesOf } from "./view.js";

/** @typedef {{element: HTMLElement, row: number, seat: number, column: number}} Token */

const COLUMNS = [1, 2, 3, 4, 5];

export class ScoreBoard {
  /** @type {Token[]} */
  tokens = [];
  /** Where the viewer's token would land. @type {Token | null} */
  ghost = null;
  /** The numbers of the cells counted so far. @type {Omit<Token, "seat">[]} */
  counted = [];
  /** @type {import("./layout.js").Layout} */
  layout = /** @type {any} */ (null);

  /** @param {import("/static/kit/board.js").Stage} stage @param {(row: number) => void} onTap */
  constructor(stage, onTap) {
    this.stage = stage;
    this.faces = facesOf(stage.pieces);
    this.frame = h(
      "div",
      { class: "piece frame" },
      h("span", {}, picture(stage.pieces.url("turret")), picture(stage.pieces.url("turret"))),
    );
    this.heading = h(
      "div",
      { class: "piece heading", "aria-hidden": true },
      h(
        "span",
        { class: "cells" },
        [0, ...COLUMNS].map((column) => h("span", {}, h("b", {}, column), pips(column))),
      ),
    );
    this.rows = this.faces.map((face, row) =>
      h(
        "button",
        { class: `piece score-row ${face}`, type: "button", onclick: () => onTap(row) },
        h(
          "span",
          { class: "cells" },
          h("span", {}, character(stage.pieces.url(face))),
          COLUMNS.map(() => h("span", {}, h("i"))),
        ),
      ),
    );
    stage.element.append(this.frame, this.heading, ...this.rows);
  }

  /** @param {import("./layout.js").Layout} layout */
  arrange(layout) {
    this.layout = layout;
    place(this.frame, layout.frame);
    place(this.heading, layout.heading);
    for (const [index, row] of this.rows.entries()) place(row, layout.rows[index]);
    for (const token of this.ghost ? [...this.tokens, this.ghost] : this.tokens) this.move(token);
    for (const { element, row, column } of this.counted) place(element, layout.cells[row][column]);
  }

  /** @param {(number | null)[][]} rows */
  show(rows) {
    this.preview(null);
    this.startCount(null);
    const stale = this.tokens.filter(({ row, seat }) => rows[row][seat] === null);
    for (const { element } of stale) element.remove();
    this.tokens = this.tokens.filter((token) => !stale.includes(token));
    rows.forEach((columns, row) => {
      columns.forEach((column, seat) => {
        if (column === null) return;
        const token = this.tokens.find((known) => known.row === row && known.seat === seat);
        if (token) this.move(token, column);
        else this.add(row, seat, column);
      });
    });
    this.offer([], [], [], 0);
  }

  /** @param {number} row @param {number} seat @param {number} column */
  add(row, seat, column) {
    const token = this.make(row, seat, column);
    this.tokens.push(token);
    return token;
  }

  /** @param {number} row @param {number} seat @param {number} column @returns {Token} */
  make(row, seat, column) {
    const { pieces, plates } = this.stage;
    const shape = picture(plates.players[seat].token);
    const element = h(
      "div",
      { class: "piece token" },
      h("span", {}, shape, picture(pieces.url(this.faces[row]), "face")),
    );
    const token = { element, row, seat, column };
    this.stage.element.append(element);
    drop(element, this.spot(token));
    return token;
  }

  /** @param {Token} token */
  spot({ row, seat, column }) {
    const cell = this.layout.cells[row][column];
    if (column) return scaled(cell, 0.94);
    // The picture column holds any number of tokens: each seat has a corner.
    return box(
      cell.x + (seat % 2) * cell.w * 0.5,
      cell.y + (seat < 2 ? cell.h * 0.5 : 0),
      cell.w * 0.5,
    );
  }

  /** @param {Token} token */
  move(token, column = token.column) {
    token.column = column;
    place(token.element, this.spot(token));
  }

  /** @param {number | null} row */
  preview(row, seat = 0, column = 0) {
    this.ghost?.element.remove();
    this.ghost = row === null ? null : this.make(row, seat, column);
    this.ghost?.element.classList.add("ghost");
    this.ghost?.element.firstElementChild?.append(icon("check"));
    for (const [index, element] of this.rows.entries()) {
      element.setAttribute("aria-pressed", String(index === row));
    }
  }

  /** Wipe the counted cells, and dim every token but this seat's. @param {number | null} seat */
  startCount(seat) {
    for (const { element } of this.counted.splice(0)) element.remove();
    for (const token of this.tokens)
      token.element.classList.toggle("idle", seat !== null && token.seat !== seat);
  }

  /** Number the next cell, over any token on it. @param {number} row @param {number} column */
  count(row, column) {
    const number = h("span", {}, h("b", {}, this.counted.length + 1));
    const element = h("div", { class: "piece counted", "aria-hidden": true }, number);
    this.counted.push({ element, row, column });
    drop(this.stage.element.appendChild(element), this.layout.cells[row][column]);
    return element;
  }

  /** @param {number} row @param {number} column */
  cell(row, column) {
    return /** @type {HTMLElement} */ (this.rows[row].firstElementChild?.children[column]);
  }

  /**
   * Mark the cell that the viewer's token would reach in each row that it is invited to.
   * @param {number[]} open @param {number[]} invited @param {number[]} landings @param {number} seat
   */
  offer(open, invited, landings, seat) {
    const { pieces, plates } = this.stage;
    this.rows.forEach((element, row) => {
      const isOpen = open.includes(row);
      const cell = invited.includes(row) ? this.cell(row, landings[row]) : null;
      const mark = element.querySelector(".landing");
      if (mark?.parentElement !== cell) {
        mark?.remove();
        cell?.append(picture(plates.players[seat].token, "landing"));
      }
      const standing = this.tokens
        .filter((token) => token.row === row)
        .map(({ seat, column }) =>
          say("dice.board.token-at", { name: plates.players[seat].name, column }),
        );
      const label = say("dice.board.row", { piece: pieces.names[this.faces[row]] });
      const reach = isOpen ? [say("dice.board.would-reach", { column: landings[row] })] : [];
      element.setAttribute("aria-label", [label, ...standing, ...reach].join(", "));
      element.setAttribute("aria-disabled", String(!isOpen));
      element.classList.toggle("open", invited.includes(row));
    });
  }
}
