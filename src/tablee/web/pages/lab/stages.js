// The buttons that play 10 games, 100, and so on, and fill up as they go.

import { h, icon } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";

/** "100 games", with the number large wherever the language puts it. @param {number} count */
function games(count) {
  const [words, number] = [say("lab.page.game-count", { count }), formatNumber(count)];
  const [before, after] = words.split(number);
  return after === undefined ? [words] : [before, h("strong", {}, number), after];
}

/**
 * @param {import("./run.js").Run} run @param {number} shown how many games the chart shows
 * @param {number | undefined} goal while playing @param {(stage: number) => void} press
 */
export function stageButtons(run, shown, goal, press) {
  const { stages, reached, latest } = run;
  const next = stages.find((stage) => !reached.has(stage));
  return stages.map((stage, index) => {
    const [isGoal, isSprint] = [goal === stage, run.isSprint(stage)];
    const words = isGoal ? say("lab.page.stop") : isSprint && say("lab.page.sprint");
    const done = stage <= (next ?? stage) && !isSprint ? Math.min(1, latest.games / stage) : 0;
    const isShown = isSprint ? shown > stages[index - 1] : shown === stage;
    return h(
      "button",
      {
        key: stage,
        class: `button stage ${!goal && stage === next ? "primary" : ""}`,
        type: "button",
        style: { "--done": `${100 * done}%` },
        "aria-current": !goal && isShown ? "step" : null,
        // The second half of a double tap would stop the run, or start one in place of a guess.
        onclick: (/** @type {MouseEvent} */ { detail: taps }) => taps > 1 || press(stage),
      },
      icon(isGoal ? "cross" : reached.has(stage) ? "check" : "play"),
      h("span", {}, words ? h("strong", {}, words) : games(stage)),
    );
  });
}
