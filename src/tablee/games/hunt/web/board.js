// The hunt's table. `kit/board.js` describes what a board does.

import { copiesNamed } from "./copies.js";
import { EffectScenes } from "./effect-scenes.js";
import { PowerScenes } from "./power-scenes.js";
import { Spread } from "./spread.js";
import { Table } from "./table.js";
import { Turn } from "./turn.js";

/** @param {import("/static/kit/board.js").Stage} stage @returns {import("/static/kit/board.js").Board} */
export function createBoard(stage) {
  /** @type {Table} */
  const table = new Table(stage, {
    card: (card) => turn.tapCard(card),
    deck: () => turn.tapDeck(),
    hunter: () => turn.tapHunter(),
    under: () => turn.tapUnder(),
    inspect: (cards, tapped, seat) => spread.inspect(cards, tapped, seat),
  });
  const rays = stage.pieces.game.families.map(({ id }) => `${stage.pieces.colour(id)}70`);
  stage.element.style.setProperty("--world", `linear-gradient(100deg, ${rays})`);
  const spread = new Spread(stage, table);
  const turn = new Turn(stage, table, spread);
  const scenes = new PowerScenes(stage, table, spread);
  const effects = new EffectScenes(scenes);

  /** @param {{type: string, copies?: string[]}} event */
  function hear({ type, copies }) {
    table.moved = copiesNamed(stage.pieces, copies);
    if (type === "spy" && copies?.length) table.glimpsed = [...table.moved];
  }

  /** @param {import("./view.js").View} view */
  function show(view) {
    turn.view = view;
    spread.close();
    table.show(view);
  }

  return {
    show,
    setUpEvents: ["hunter", "deal", "flip", "draw"],
    resize(width, height) {
      table.resize(width, height);
      spread.arrange();
      turn.preview?.arrange();
    },
    begin(/** @type {import("./view.js").View} */ view) {
      const [hand_sizes, won] = [view.won.map(() => 0), view.won.map(() => [])];
      show({
        ...view,
        step: "deal",
        direction: 1,
        hunters: [],
        hand: [],
        known: won,
        hand_sizes,
        deck_size: stage.pieces.game.facts.deck_size,
        pile: [],
        discards: [],
        won,
      });
    },
    async animate(event) {
      spread.close();
      hear(event);
      await /** @type {any} */ (scenes)[event.type](event);
      if (event.effect)
        await /** @type {any} */ (effects)[event.effect.do](event.seat, event.effect);
    },
    resume: (events) => events.forEach(hear),
    async recap(events) {
      const isOwnPlay = (/** @type {any} */ { type, seat }) =>
        seat === table.viewer && ["follow", "capture", "bomb", "discard"].includes(type);
      const missed = events.slice(events.map(isOwnPlay).lastIndexOf(true) + 1);
      for (const event of missed) {
        if (event.type !== "take" || event.from !== table.viewer) continue;
        hear(event);
        await scenes.recall(event);
      }
    },
    offer: (legal) => turn.offer(legal),
    point: (move) => turn.point(move),
    advise: (move) => turn.advise(move),
    showOpenHand: (view) => table.seats.showOpenHand(view),
    explain: (scores, winners) => table.seats.explain(scores, winners),
    conceal() {
      turn.offer([]);
      spread.close();
      table.peek(false);
      table.setViewer(null);
    },
    count: (seat, finale) => spread.count(seat, finale, turn.view.house_rules.score === "cards"),
    celebrate: (finale) => spread.tidy(finale),
  };
}
