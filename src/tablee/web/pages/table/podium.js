// The results. The winners cheer; the others sulk for a moment, then give them a thumbs-up.

import { art, h, picture } from "/static/kit/dom.js";
import { character, feel } from "/static/kit/life.js";
import { sleep } from "/static/kit/motion.js";

const SULK = 1800;

/**
 * @param {import("/static/kit/players.js").Player[]} players
 * @param {{scores: number[], winners: number[]}} result
 */
export function podium(players, { scores, winners }) {
  const most = Math.max(1, ...scores);
  const places = players.map(({ name, face, colour }, seat) => {
    const hasWon = winners.includes(seat);
    const figure = character(face);
    feel(figure, hasWon ? "cheer" : "sulk", Infinity);
    if (!hasWon) sleep(SULK).then(() => feel(figure, "admire", Infinity));
    // A tie-break's winner stands higher on the same score.
    const share = hasWon ? 1 : (0.8 * scores[seat]) / most;
    return h(
      "li",
      {
        class: hasWon ? "winner" : null,
        style: { "--seat": `var(--${colour})`, "--share": share },
      },
      hasWon && picture(art("trophy"), "prize won"),
      figure,
      !hasWon && picture(art("reactions/bravo"), "applause"),
      h("span", { class: "step" }, h("strong", {}, scores[seat]), h("span", {}, name)),
    );
  });
  return h("ol", {}, places);
}
