// What a board may ask of this page.

import { helpFor, setHelp } from "/static/lib/help.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";

/**
 * @param {object} needs
 * @param {string} needs.id
 * @param {import("./narrator.js").Narrator} needs.narrator
 * @param {import("./mover.js").Mover} needs.mover
 * @param {import("./hurry.js").Hurry} needs.hurry
 * @returns {import("/static/kit/board.js").Host}
 */
export function hostFor({ id, narrator, mover, hurry }) {
  /** Of the player whose move is on offer. */
  const help = () => (mover.player ? helpFor(mover.player) : {});
  const game = () => mover.offered?.state.table.game ?? "";
  const isShared = knownTable(id).tokens.length > 1;

  /**
   * @param {"taught" | "introduced"} list @param {string} idea
   * @param {import("/static/kit/lines.js").Line} line @param {HTMLElement} [target]
   */
  async function explainOnce(list, idea, line, target) {
    const told = knownTable(id)[list] ?? [];
    if (told.includes(idea)) return;
    rememberTable(id, { [list]: [...told, idea] });
    await hurry.settle();
    await narrator.teach(line, target);
    await hurry.settle();
  }

  return {
    isGuided: narrator.isGuided,
    hasOpenHands: isShared && Boolean(knownTable(id).hasOpenHands),
    tell: (line) => narrator.tell(line),
    ask: (line, targets) => narrator.ask(line, targets),
    remark: (line) => narrator.remark(line),
    play: (move, tapped, pictures = [], mark = "") => mover.play(move, tapped, pictures, mark),
    decline: (tapped) => mover.decline(tapped),
    saveDraft: (draft) => mover.saveDraft(draft),
    wantsPreview: () => Boolean(help().preview),
    knack: () => help().knack?.[game()] ?? 0,
    setKnack(knack) {
      const { player } = mover;
      if (player) setHelp(player, { ...help(), knack: { ...help().knack, [game()]: knack } });
    },
    async teach(...lesson) {
      if (narrator.isGuided) await explainOnce("taught", ...lesson);
    },
    async introduce(...lesson) {
      if (isShared) await explainOnce("introduced", ...lesson);
    },
  };
}
