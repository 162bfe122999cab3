// What a special card does once it is on the pile: a scene for each effect, under its name.
// Its picture leaves the card and goes to what it acts on. A joker's scene is its capture.

import { h, picture } from "/static/kit/dom.js";
import { centred, drop, place, scaled, shifted } from "/static/kit/layout.js";
import { feel } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** @typedef {import("/static/kit/layout.js").Box} Box */
/** @typedef {import("/static/kit/language.js").Values} Values */
/** @template {keyof Wire.Details} Fields @typedef {Required<Pick<Wire.Details, Fields>>} Done */

export class EffectScenes {
  /** @param {import("./power-scenes.js").PowerScenes} scenes */
  constructor(scenes) {
    this.scenes = scenes;
    this.stage = scenes.stage;
    this.table = scenes.table;
  }

  /** @param {string} effect @param {string} id @param {Values} values @param {number[]} seats those that it is about */
  tell(effect, id, values = {}, seats = []) {
    const { host, pieces, plates } = this.stage;
    const [who, other = who] = seats.map((seat) => plates.players[seat].name);
    const faces = seats.map((seat) => plates.players[seat].face);
    const pictures = [pieces.url(`effect-${effect}`), ...faces];
    const told = line(id, { who, other, ...values }, pictures, { isPublic: true });
    // However often it comes, a child who can't read must hear why the turn went elsewhere.
    host.tell({ ...told, brief: told.words });
  }

  /**
   * A picture swells over the pile, then travels.
   * @param {string} name @param {Box} to @param {Parameters<typeof sound>[0]} noise
   */
  async send(name, to, noise, degrees = 0) {
    const { pile } = this.table.layout;
    const sign = h("div", { class: "piece sign" }, picture(this.stage.pieces.url(name)));
    drop(this.stage.element.appendChild(sign), centred(pile, pile.w * 0.4));
    place(sign, centred(pile, pile.w * 1.25));
    sound(noise);
    await pause(550);
    place(sign, centred(to, Math.max(to.w, to.h)), degrees);
    await pause(450);
    flourish(sign, "pop");
    pause(500).then(async () => {
      sign.classList.add("gone");
      await pause(400);
      sign.remove();
    });
  }

  async joker() {}

  async bomb() {
    const { table } = this;
    const { pile } = table.layout;
    this.tell("bomb", "hunt.effect.bomb.story");
    await this.send("effect-bomb", scaled(pile, 0.6), "rattle");
    const blown = table.pile.splice(0, table.pile.length - 1);
    const blast = h("div", { class: "piece sign" }, picture(this.stage.pieces.url("fright")));
    drop(this.stage.element.appendChild(blast), centred(pile, pile.w));
    place(blast, centred(pile, pile.w * 2.6), 40);
    sound("pounce");
    blown.forEach(({ element }, index) => {
      element.classList.remove("deep");
      const angle = 2.4 * index - 0.6;
      place(element, shifted(pile, pile.w * 1.3 * Math.cos(angle), pile.w * Math.sin(angle)), 140);
      feel(element, "gasp");
    });
    this.stage.plates.feel(-1, "gasp", "gasp");
    await pause(500);
    blast.remove();
    table.discards.push(...blown);
    table.arrange();
    await pause(400);
  }

  shield() {
    this.tell("shield", "hunt.effect.shield.story");
    return this.send("effect-shield", this.table.layout.pile, "sparkle");
  }

  /** @param {number} _ @param {Done<"seat">} effect */
  async skip(_, { seat }) {
    this.tell("skip", "hunt.effect.skip.story", {}, [seat]);
    await this.send("effect-skip", scaled(this.table.atPlate(seat), 1.5), "no");
    this.stage.plates.feel(seat, "sulk");
    await pause(400);
  }

  /** @param {number} seat */
  async again(seat) {
    this.tell("again", "hunt.effect.again.story", {}, [seat]);
    await this.send("effect-again", scaled(this.table.atPlate(seat), 1.5), "cheer", 360);
    this.stage.plates.feel(seat, "cheer");
  }

  /** @param {number} _ @param {Done<"direction">} effect */
  async reverse(_, { direction }) {
    this.tell("reverse", "hunt.effect.reverse.story");
    await this.send("effect-reverse", this.table.layout.pile, "slide", 360 * direction);
    this.table.direction = direction;
    this.table.arrange();
    for (const { tag } of this.table.seats.parts) flourish(tag, "pop");
    await pause(300);
  }

  /** The draws are events of their own. @param {number} seat @param {Done<"count">} effect */
  draw(seat, { count }) {
    this.tell("draw", "hunt.effect.draw.story", { count }, [seat]);
    return this.send("effect-draw", scaled(this.table.layout.deck, 0.6), "sparkle");
  }

  /** @param {number} seat @param {Omit<import("./power-scenes.js").Robbery, "seat">} effect */
  async rob(seat, effect) {
    const enter = () => this.send("effect-rob", this.table.atPlate(effect.from), "boo");
    if (effect.card) return this.scenes.takeLoot({ ...effect, seat }, enter);
    this.tell("rob", "hunt.effect.rob.story", { count: 0 }, [effect.from]);
    await enter();
    this.stage.plates.feel(effect.from, "giggle");
  }

  /** @param {number} seat @param {Done<"with" | "hand">} effect `hand` is the viewer's new one */
  async trade(seat, { with: other, hand }) {
    const { table, scenes } = this;
    this.tell("trade", "hunt.effect.trade.story", {}, [seat, other]);
    await this.send("effect-trade", table.layout.pile, "sparkle");
    const sizes = [...table.handSizes];
    const old = table.hand.map(({ copy }) => copy);
    for (const [from, to] of [
      [seat, other],
      [other, seat],
    ]) {
      table.handSizes[to] = sizes[from];
      if (hand) continue;
      for (let card = 0; card < sizes[from]; card++)
        pause(70 * card).then(() =>
          scenes.vanish(table.makeCard(null, table.atPlate(from)), table.atPlate(to)),
        );
    }
    if (hand) {
      const theirs = table.atPlate(table.viewer === seat ? other : seat);
      for (const card of table.hand.splice(0)) scenes.vanish(card, theirs);
      // A copy of a card that both hands hold is not told again.
      table.moved = [...table.moved.filter((copy) => !old.includes(copy)), ...old];
      await pause(400);
      for (const id of hand) table.addToHand(id, theirs);
    }
    sound("card");
    table.arrange();
    await pause(700);
  }
}
