// The tokens that this device holds for one table, and the seats that they open.

import { takeFragment } from "/static/kit/device.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";

export class Keys {
  /** @type {Map<number, string>} */
  bySeat = new Map();

  /** With `?watch`, the page leaves this device's tokens alone. @param {string} tableId */
  constructor(tableId) {
    this.isWatching = new URLSearchParams(location.search).has("watch");
    const [known, given] = [knownTable(tableId), takeFragment()];
    const received = given.get("seats")?.split(",").filter(Boolean) ?? [];
    this.tableId = tableId;
    // A table has four seats at most; any older token has been replaced.
    this.tokens = [...new Set([...received, ...known.tokens])].slice(0, 4);
    this.host = given.get("host") || known.host;
    if (this.isWatching) [this.tokens, this.host] = [[], null];
    this.save();
  }

  get seats() {
    return [...this.bySeat.keys()];
  }

  /** @param {number | null} seat */
  tokenOf(seat) {
    return seat === null ? null : (this.bySeat.get(seat) ?? null);
  }

  /** @param {string[]} tokens @param {(number | null)[]} seats what the server says each opens */
  learn(tokens, seats) {
    tokens.forEach((token, index) => {
      const seat = seats[index];
      if (seat === null) this.drop(token);
      else this.bySeat.set(seat, token);
    });
  }

  /** @param {string | null} dead */
  drop(dead) {
    this.tokens = this.tokens.filter((token) => token !== dead);
    this.bySeat = new Map([...this.bySeat].filter(([, token]) => token !== dead));
    this.save();
  }

  /** A rematch takes the same tokens. They go in its address in case storage is refused. @param {string} id */
  pathAt(id) {
    if (this.isWatching) return `/t/${id}${location.search}`;
    return `/t/${id}#seats=${this.tokens.join(",")}&host=${this.host ?? ""}`;
  }

  save() {
    if (!this.isWatching) rememberTable(this.tableId, { tokens: this.tokens, host: this.host });
  }
}
