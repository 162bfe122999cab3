// What each seat has on and under its plate: its hunter, its hand, its team and how the game is won.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { box, drop, shifted } from "/static/kit/layout.js";
import { draw } from "/static/kit/render.js";
import { cardFace, cardName } from "./cards.js";
import { copiesIn } from "./copies.js";
import { CARD_RATIO } from "./layout.js";

/** As shares of a plate's height. */
const [TAG, OPEN_HAND] = [0.4, 1];
const TEAM_EMBLEMS = ["star", "reactions/heart"];

export class Seats {
  /** The seats that win together. @type {number[][]} */
  sides = [];
  /** With open hands, by seat. @type {string[][]} */
  hands = [];
  blanket = h("div", { class: "piece blanket", hidden: true });

  /** @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table */
  constructor(stage, table) {
    const { element, host, pieces, plates } = stage;
    const { teams, ends_at: endsAt, goal } = pieces.game.facts;
    this.stage = stage;
    this.table = table;
    this.canReverse =
      plates.parts.length > 2 && pieces.game.pieces.some(({ effect }) => effect === "reverse");
    this.hasTags = teams || endsAt > 0 || goal === "fewest" || this.canReverse;
    this.apron = (this.hasTags ? TAG : 0) + (host.hasOpenHands ? OPEN_HAND : 0);
    this.parts = plates.parts.map(({ root }, seat) => {
      const onclick = () => table.taps.inspect(table.won[seat] ?? [], root, seat);
      const button = h("button", { class: "plate-button", type: "button", onclick });
      const [tag, hand] = ["seat-tag", "open-hand"].map((kind) => h("div", { class: kind }));
      root.append(button, tag);
      if (host.hasOpenHands) element.append(hand);
      hand.classList.add("piece");
      return { button, tag, hand };
    });
    plates.onScores = () => this.showTags();
  }

  /** @param {import("./view.js").View} view */
  showOpenHand(view) {
    if (view.seat === null) return;
    this.hands[view.seat] = copiesIn(this.stage.pieces, view, `hand${view.seat}`, view.hand);
    this.showOpenHands();
  }

  show() {
    const { table } = this;
    const { host, pieces, plates } = this.stage;
    plates.parts.forEach(({ extra }, seat) => {
      const [hunter, held] = [table.hunters[seat], table.handSizes[seat] ?? 0];
      draw(extra, () => [
        picture(pieces.url("basket"), "basket"),
        h(
          "span",
          { class: "backs", style: { "--held": Math.max(6, held) } },
          Array.from({ length: held }, () => h("i")),
        ),
        hunter && picture(pieces.url(hunter), "own-hunter"),
        hunter && picture(pieces.url(`do-${table.tiles(seat).do}`), "own-power"),
      ]);
      const [count, { name }] = [table.won[seat]?.length ?? 0, plates.players[seat]];
      const label = say("hunt.board.won-by", { count, name });
      const { button } = this.parts[seat];
      button.setAttribute("aria-label", hunter ? `${label} ${table.power(hunter)}` : label);
    });
    this.showTags();
    this.showBlanket();
    if (host.hasOpenHands) this.showOpenHands();
  }

  /** @param {number[]} side @param {number[]} scores */
  total(side, scores = this.stage.plates.scores) {
    return side.reduce((sum, seat) => sum + scores[seat], 0);
  }

  /** @param {number[]} side */
  namesOf(side) {
    return side.map((seat) => this.stage.plates.players[seat].name);
  }

  showTags() {
    if (!this.hasTags || !this.sides.length) return;
    for (const [seat, { tag }] of this.parts.entries()) draw(tag, () => this.tag(seat));
  }

  /** @param {number} seat */
  tag(seat) {
    const { pieces, plates } = this.stage;
    const { teams, ends_at: endsAt, goal } = pieces.game.facts;
    const team = this.sides.findIndex((side) => side.includes(seat));
    const [total, next] = [this.total(this.sides[team]), plates.players[this.table.after(seat)]];
    /** @param {string} kind @param {string} label @param {...import("/static/kit/dom.js").Child} shown */
    const chip = (kind, label, ...shown) =>
      h("span", { class: kind, role: "img", "aria-label": label }, shown);
    const rule = (/** @type {string} */ id) => pieces.ownRule(id);
    const points = say("common.points", { count: total });
    const done = `${Math.round(100 * Math.max(0, Math.min(1, total / endsAt)))}%`;
    return [
      teams &&
        chip(
          `team-${team}`,
          say("hunt.board.team-score", { names: this.namesOf(this.sides[team]), points }),
          picture(art(TEAM_EMBLEMS[team])),
          String(total).replace("-", "−"),
        ),
      endsAt > 0 &&
        chip(
          "race",
          rule("ends_at"),
          h("i", { style: { "--done": done } }),
          picture(pieces.url("rule-ends_at")),
          endsAt,
        ),
      goal === "fewest" && chip("fewest", rule("goal"), picture(pieces.url("rule-fewest"))),
      this.canReverse &&
        chip(
          "then",
          say("hunt.board.then", { other: next.name }),
          icon("next"),
          picture(next.face),
        ),
    ];
  }

  /** The one whose turn it is has her cards in front of her. The others' wait under their plates. */
  showOpenHands() {
    const { pieces, plates } = this.stage;
    this.parts.forEach(({ hand }, seat) => {
      const copies = (seat !== this.table.viewer && this.hands[seat]) || [];
      const { x, y, w, h: tall } = plates.aprons[seat];
      const top = this.hasTags ? (tall * TAG) / this.apron : 4;
      const side = Math.min((tall - top) / CARD_RATIO, w / Math.max(5, copies.length) - 2);
      drop(hand, box(x, y + top, w, tall - top));
      hand.style.fontSize = `${side / 10}px`;
      const cards = formatList(copies.map((copy) => cardName(pieces, copy)));
      const label = say("hunt.board.open-hand", { name: plates.players[seat].name, cards });
      draw(hand, () => [
        copies.length > 0 &&
          h(
            "span",
            { role: "img", "aria-label": label },
            copies.map((copy) => h("span", { class: "card", key: copy }, cardFace(pieces, copy))),
          ),
      ]);
    });
  }

  /** With open hands, the cards in front lie on their owner's colour. */
  showBlanket() {
    const { host, plates } = this.stage;
    const { viewer, layout, hand } = this.table;
    this.blanket.hidden = !host.hasOpenHands || viewer === null;
    if (this.blanket.hidden) return;
    const spots = layout.hand(Math.max(6, hand.length));
    const [[first], margin] = [spots, layout.deck.w * 0.09];
    const right = Math.max(...spots.map(({ x, w }) => x + w));
    const tall = spots[spots.length - 1].y + first.h - first.y;
    const { x, y } = shifted(first, -margin, -1.6 * margin);
    drop(this.blanket, box(x, y, right - first.x + 2 * margin, tall + 2.8 * margin));
    const { colour } = plates.players[viewer ?? 0];
    this.blanket.style.setProperty("--seat", `var(--${colour})`);
  }

  /** Why they won, when the highest score doesn't say. @param {number[]} scores @param {number[]} winners */
  explain(scores, winners) {
    const { pieces } = this.stage;
    const { teams, goal } = pieces.game.facts;
    const [won, lost] = [true, false].map((hasWon) =>
      this.sides.find((side) => winners.includes(side[0]) === hasWon),
    );
    const reasons = [goal === "fewest" ? pieces.ownRule("goal") : ""];
    if (teams && won && lost) {
      const points = say("common.points", { count: this.total(won, scores) });
      const values = { names: this.namesOf(won), points, other: this.total(lost, scores) };
      reasons.push(say("hunt.board.teams-result", values));
    }
    const words = reasons.join(" ").trim();
    return words ? { words, pictures: [pieces.url(teams ? "rule-teams" : "rule-fewest")] } : null;
  }
}
