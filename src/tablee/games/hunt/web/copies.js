// Which of an edition's drawings a card shows. The rules know `M1`, and not which copy it is.
//
// A card gets a drawing when it comes into sight: the first, in an order shuffled for the viewer,
// that no card in sight has. So the choice rests on nothing that the viewer may not see.

export class Copies {
  /** @type {Map<string, string[]>} By viewer and card. */
  #orders = new Map();

  /** @param {Record<string, string[]>} copies each card's, in the edition */
  constructor(copies) {
    this.copies = copies;
  }

  /** @param {string} card @param {number | null} viewer @param {string[]} inSight */
  pick(card, viewer, inSight) {
    const key = `${viewer} ${card}`;
    const order = this.#orders.get(key) ?? shuffled(this.copies[card] ?? []);
    this.#orders.set(key, order);
    // A table's own rules may deal more copies than the edition has.
    return order.find((copy) => !inSight.includes(copy)) ?? card;
  }
}

/** @param {string[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
