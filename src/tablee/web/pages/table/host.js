// What a board may ask of this page.

import { describePlayers } from "/static/kit/players.js";
import { helpFor } from "/static/lib/help.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";

/**
 * @param {object} needs
 * @param {string} needs.id
 * @param {import("./narrator.js").Narrator} needs.narrator
 * @param {import("./mover.js").Mover} needs.mover
 * @param {import("./hurry.js").Hurry} needs.hurry
 * @returns {import("/static/kit/board.js").Host}
 */
export const hostFor = ({ id, narrator, mover, hurry }) => ({
  tell: (line) => narrator.tell(line),
  ask: (line, targets) => narrator.ask(line, targets),
  remark: (line) => narrator.remark(line),
  play: (move, tapped, pictures = []) => mover.play(move, tapped, pictures),
  decline: (tapped) => mover.decline(tapped),
  saveDraft: (draft) => mover.saveDraft(draft),
  wantsPreview() {
    const { seat, table } = mover.offered?.state ?? {};
    return Boolean(table && helpFor(describePlayers(table.seats)[seat ?? 0]).preview);
  },
  async teach(idea, line, target) {
    const { taught } = knownTable(id);
    if (!taught || taught.includes(idea)) return;
    rememberTable(id, { taught: [...taught, idea] });
    await hurry.settle();
    await narrator.teach(line, target);
    await hurry.settle();
  },
});
