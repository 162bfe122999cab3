// The coach at the table: a hint when asked, or a pointing hand at every move.

import { art } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { sound } from "/static/kit/sound.js";
import { api, explain } from "/static/lib/api.js";

export class Owl {
  /**
   * @param {object} needs
   * @param {import("./keys.js").Keys} needs.keys
   * @param {import("./mover.js").Mover} needs.mover
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("/static/kit/pieces.js").Pieces} needs.pieces
   */
  constructor({ keys, mover, narrator, pieces }) {
    this.keys = keys;
    this.mover = mover;
    this.narrator = narrator;
    this.pieces = pieces;
  }

  /** Null if the move has been made meanwhile. @param {import("./mover.js").Offer} offer */
  async hintFor(offer) {
    const { keys, mover } = this;
    const token = keys.tokenOf(offer.state.seat);
    const hint = await api("GET", `/api/tables/${keys.tableId}/hint`, { token });
    return mover.offered === offer && hint.seq === offer.state.seq ? hint : null;
  }

  /** @param {HTMLElement} tapped */
  async advise(tapped) {
    const { mover, narrator, pieces } = this;
    const [offer, owl] = [mover.offered, art("coach")];
    if (!offer || !narrator.prompt) return mover.decline(tapped);
    narrator.show(line("table.thinking", {}, [owl]));
    try {
      const hint = await this.hintFor(offer);
      if (!hint) return;
      offer.board.advise(hint.move);
      sound("sparkle");
      const shown = hint.pieces.slice(0, 2).map((/** @type {string} */ id) => pieces.url(id));
      narrator.remark({
        words: capitalised(say(hint.reason, pieces.names)),
        pictures: [owl, ...shown],
        standIn: say("table.owl-points"),
      });
    } catch (error) {
      if (mover.offered === offer)
        narrator.remark({ words: explain(error), pictures: [owl], isPublic: true });
    }
  }

  /** Unasked, it moves no piece, says nothing, and keeps its failures to itself. */
  async point() {
    const offer = this.mover.offered;
    if (!offer) return;
    const { legal } = offer.state;
    const hint =
      legal.length > 1 ? await this.hintFor(offer).catch(() => null) : { move: legal[0] };
    if (!hint) return;
    this.narrator.isLeading = true;
    offer.board.point?.(hint.move);
  }
}
