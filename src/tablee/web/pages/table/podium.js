// The results. The winners cheer; the others are sorry for a moment, then clap and laugh with them.

import { art, h, picture } from "/static/kit/dom.js";
import { figure } from "/static/kit/figure.js";
import { feel } from "/static/kit/life.js";
import { sleep } from "/static/kit/motion.js";
import { kept } from "/static/kit/render.js";

const SORRY = 900;

/**
 * Its figures act by themselves. What it returns is for a view, given what each seat holds.
 * @param {import("/static/kit/players.js").Player[]} players
 * @param {number[]} scores @param {number[]} winners
 */
export function podium(players, scores, winners) {
  const figures = players.map((player, seat) => {
    const hasWon = winners.includes(seat);
    const element = figure(player, hasWon ? "cheering" : "");
    if (hasWon) element.append(picture(art("trophy"), "won"));
    feel(element, hasWon ? "cheer" : "gasp", Infinity);
    if (!hasWon)
      sleep(SORRY).then(() => {
        element.classList.add("clapping");
        feel(element, "giggle", Infinity);
      });
    return element;
  });
  const most = Math.max(...scores);
  // In teams, or where the fewest points win, a bigger score is no reason to stand higher.
  const isByScore = most > 0 && winners.every((seat) => scores[seat] === most);
  const nearness = (/** @type {number} */ seat) =>
    isByScore ? Math.max(0, scores[seat]) / most : 0.4;
  return (/** @type {(seat: number) => import("/static/kit/dom.js").Child} */ gift) =>
    h(
      "ol",
      { style: { "--places": players.length } },
      players.map(({ name, colour }, seat) => {
        const hasWon = winners.includes(seat);
        // A tie-break's winner stands higher on the same score.
        const share = hasWon ? 1 : 0.6 * nearness(seat);
        return h(
          "li",
          { class: hasWon && "winner", style: { "--seat": `var(--${colour})`, "--share": share } },
          kept(figures[seat]),
          h("span", { class: "step" }, h("strong", {}, scores[seat]), h("span", {}, name)),
          gift(seat),
        );
      }),
    );
}
