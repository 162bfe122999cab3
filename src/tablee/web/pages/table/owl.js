// The coach at the table: a hint when asked, or a pointing hand at every move.

import { art } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { sound } from "/static/kit/sound.js";
import { api, explain } from "/static/lib/api.js";
import { helpFor } from "/static/lib/help.js";

export class Owl {
  /** The offer that it guides through. @type {import("./mover.js").Offer | null} */
  guided = null;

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
    addEventListener("helpchange", () => this.guide());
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

  /** For a player who wants it. It moves no piece, says nothing, and keeps its failures to itself. */
  async guide() {
    const { offered: offer, player } = this.mover;
    if (!offer || !player) return;
    const { legal, table } = offer.state;
    const isWanted = Boolean(table.hints && this.pieces.game.has_coach && helpFor(player).owl);
    if (isWanted === (this.guided === offer)) return;
    this.guided = isWanted ? offer : null;
    if (!isWanted) return this.lead(offer, null);
    const hint =
      legal.length > 1 ? await this.hintFor(offer).catch(() => null) : { move: legal[0] };
    if (hint && this.guided === offer) this.lead(offer, hint.move);
  }

  /** @param {import("./mover.js").Offer} offer @param {string | null} move */
  lead({ board }, move) {
    this.narrator.isLeading = move !== null;
    board.point?.(move);
  }
}
