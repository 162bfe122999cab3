// Cards laid out over the table: to look through them, to count them, and to tidy them away.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { box, centred, drop, place, scaled } from "/static/kit/layout.js";
import { line } from "/static/kit/lines.js";
import { afterBounce, flourish, pause, sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { cardFace, cardName, specialWorth } from "./cards.js";
import { spreadOut } from "./layout.js";
import { earnsBonus, plusOne } from "./tiles.js";

/** @typedef {import("/static/kit/board.js").Finale} Finale */
/** @typedef {import("/static/kit/layout.js").Box} Box */

const TO_TIDY = 8;

/** Milliseconds without a tap, after which the cards put themselves away. */
const PATIENCE = 3200;

export class Spread {
  /** @type {HTMLElement | null} */
  layer = null;
  /** Puts what is laid out in its place, also after a change of size. */
  arrange = () => {};

  /** @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table */
  constructor(stage, table) {
    this.stage = stage;
    this.table = table;
  }

  open() {
    this.close();
    this.layer = this.stage.element.appendChild(h("div", { class: "spread" }));
    return this.layer;
  }

  close() {
    this.layer?.remove();
    this.layer = null;
    this.arrange = () => {};
  }

  /** @param {string} id @param {Box} from @param {(() => void) | null} onclick */
  addCard(id, from, onclick = null) {
    const { pieces } = this.stage;
    const properties = onclick
      ? { type: "button", "aria-label": cardName(pieces, id), "aria-disabled": false, onclick }
      : { "aria-hidden": true };
    const element = h(
      onclick ? "button" : "div",
      { class: "piece card", ...properties },
      cardFace(pieces, id),
    );
    this.layer?.append(element);
    drop(element, from);
    return element;
  }

  /** The pile, the discards and the won cards are public. A tap or a moment puts them back. @param {string[]} cards @param {HTMLElement} tapped @param {number} [seat] */
  inspect(cards, tapped, seat) {
    const { host, pieces } = this.stage;
    const { table } = this;
    const hunter = seat === undefined ? undefined : table.hunters[seat];
    if (this.layer) return this.layer.classList.contains("inspecting") ? this.close() : undefined;
    if (hunter)
      host.remark({ words: table.power(hunter), pictures: [pieces.url(hunter)], isPublic: true });
    else if (!cards.length && seat === undefined) host.decline(tapped);
    else if (tapped === table.pileSpot && pieces.note(cards[cards.length - 1]))
      host.remark(this.aboutSpecial(cards[cards.length - 1]));
    if (!cards.length) return;
    this.show(cards, table.layout.pile).forEach((element, index) => {
      if (earnsBonus(table.tiles(seat ?? null), cards[index])) element.append(plusOne());
    });
  }

  /** What a special card does. @param {string} copy */
  aboutSpecial(copy, isPublic = true) {
    const { pieces } = this.stage;
    const effect = pieces.piece(copy)?.effect;
    const pictures = [copy, effect ? `effect-${effect}` : "rule-worth"].map((id) => pieces.url(id));
    const values = { card: pieces.name(copy), note: pieces.note(copy) };
    return line("hunt.board.special", values, pictures, { isPublic });
  }

  /** To look at, until a tap or for a moment. @param {string[]} cards @param {Box} from */
  show(cards, from) {
    const { pieces } = this.stage;
    const layer = this.open();
    const shown = cards.map((id) => this.addCard(id, from));
    layer.append(
      h(
        "p",
        { class: "unseen", role: "alert" },
        formatList(cards.map((id) => cardName(pieces, id))),
      ),
    );
    layer.classList.add("inspecting");
    layer.addEventListener("pointerup", () => this.close());
    this.layOut(shown, cards.length);
    sound("card");
    sleep(5000 + 150 * cards.length).then(() => this.layer === layer && this.close());
    return shown;
  }

  /**
   * To take one of, or to go back.
   * @param {string[]} cards @param {Box} from
   * @param {(index: number, tapped: HTMLElement) => void} choose @param {() => void} goBack
   */
  offer(cards, from, choose, goBack) {
    const layer = this.open();
    /** @type {HTMLElement[]} */
    const shown = cards.map((id, index) =>
      this.addCard(id, from, () => choose(index, shown[index])),
    );
    const back = { class: "button round go-back", "aria-label": say("hunt.board.go-back") };
    layer.append(h("button", { ...back, type: "button", onclick: goBack }, icon("cross")));
    layer.classList.add("choosing", "arriving");
    afterBounce().then(() => {
      layer.classList.remove("arriving");
      layer.addEventListener("click", ({ target }) => target === layer && goBack());
    });
    this.layOut(shown, cards.length);
    return shown;
  }

  /** @param {HTMLElement[]} elements @param {number} count how many there will be */
  layOut(elements, count) {
    this.arrange = () => {
      const spots = spreadOut(this.table.layout.room, count);
      for (const [index, element] of elements.entries()) place(element, spots[index]);
    };
    this.arrange();
  }

  /** @param {number} seat @param {Finale} finale @param {boolean} isByCard */
  async count(seat, finale, isByCard) {
    const worth = (/** @type {string} */ copy) =>
      specialWorth(this.stage.pieces, copy) ?? (isByCard ? 1 : Number(copy[1]));
    const won = [...this.table.won[seat]].sort((a, b) => worth(b) - worth(a));
    /** @type {HTMLElement[]} */
    const shown = [];
    let total = 0;
    this.open();
    for (const id of won) {
      if (finale.isSkipped()) return this.close();
      const hasBonus = earnsBonus(this.table.tiles(seat), id);
      total += worth(id) + Number(hasBonus);
      const element = this.addCard(id, this.table.atPlate(seat));
      element.append(
        h("b", { class: "tally running" }, String(total).replace("-", "−")),
        hasBonus ? plusOne() : "",
      );
      shown.push(element);
      this.layOut(shown, won.length);
      await finale.count(seat, total, won.length);
    }
  }

  /** The winner tidies up: each card tapped hops into the box. @param {Finale} finale */
  async tidy(finale) {
    const { host, pieces, plates } = this.stage;
    const layer = this.open();
    const chest = layer.appendChild(h("div", { class: "piece chest" }, picture(pieces.url("box"))));
    const names = formatList(finale.winners.map((seat) => plates.players[seat].name));
    const pictures = ["back", "beats", "box"].map((name) => pieces.url(name));
    const prompt = {
      words: say(finale.isWinnerHere ? "hunt.board.ask-tidy" : "hunt.board.tidies", { names }),
      pictures,
    };
    const middle = () =>
      centred(
        this.table.layout.room,
        Math.min(this.table.layout.room.w, this.table.layout.room.h) * 0.42,
      );
    /** @param {HTMLElement} element */
    const putAway = (element) => {
      if (!left.delete(element)) return;
      element.setAttribute("inert", "");
      element.setAttribute("aria-disabled", "true");
      place(element, scaled(middle(), 0.2), 360);
      element.classList.add("gone");
      flourish(chest, "pop", 300);
      sound("step", TO_TIDY - left.size);
      if (left.size && finale.isWinnerHere) host.ask(prompt, [...left]);
    };
    let idle = finale.isWinnerHere ? 0 : PATIENCE;
    const tap = (/** @type {HTMLElement} */ element) => {
      idle = 0;
      putAway(element);
    };
    const dealt = pieces.game.pieces.filter(({ copies }) => copies).map(({ id }) => id);
    const mixed = Array.from(
      { length: TO_TIDY },
      (_, index) => dealt[Math.floor((((index * 3) % TO_TIDY) * dealt.length) / TO_TIDY)],
    );
    /** @type {HTMLElement[]} */
    const cards = mixed.map((id, index) =>
      this.addCard(id, middle(), finale.isWinnerHere ? () => tap(cards[index]) : null),
    );
    const left = new Set(cards);
    this.arrange = () => {
      const { room } = this.table.layout;
      const chestBox = middle();
      // Half of the cards on each side of the box.
      const [w, h] =
        room.w > room.h ? [chestBox.x - room.x, room.h] : [room.w, chestBox.y - room.y];
      const sides = [
        box(room.x, room.y, w, h),
        box(room.x + room.w - w, room.y + room.h - h, w, h),
      ];
      const spots = sides.flatMap((side) => spreadOut(side, cards.length / 2));
      place(chest, chestBox);
      cards.forEach((element, index) => {
        if (left.has(element)) place(element, scaled(spots[index], 0.85), ((index * 37) % 16) - 8);
      });
    };
    drop(chest, middle());
    this.arrange();
    for (const element of cards) element.classList.toggle("glow", finale.isWinnerHere);
    if (finale.isWinnerHere) host.ask(prompt, cards);
    else host.tell(prompt);
    const tick = 150;
    while (left.size && !finale.isSkipped()) {
      await pause(tick);
      idle += tick;
      if (idle > PATIENCE && left.size) putAway([...left][0]);
    }
    flourish(chest, "dance", 100);
    const done = [pieces.url("box"), art("star")];
    host.tell({ words: say("hunt.board.tidied"), pictures: done, isQuiet: true });
    await pause(800);
    this.close();
  }
}
