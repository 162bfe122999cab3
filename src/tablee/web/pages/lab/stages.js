// The buttons that play 10 games, 100, and so on, and fill up as they go.

import { art, fill, h, icon, setAttribute, setStyle } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";

/** @param {number} stage @param {(stage: number) => void} press */
export function stageButton(stage, press) {
  // The second half of a double tap would stop the run, or start one in place of a guess.
  const onclick = (/** @type {MouseEvent} */ { detail: taps }) => taps > 1 || press(stage);
  return h("button", { class: "button stage", type: "button", onclick }, icon("play"), h("span"));
}

/** "100 games", with the number large wherever the language puts it. @param {number} count */
function games(count) {
  const [words, number] = [say("lab.page.game-count", { count }), formatNumber(count)];
  const [before, after] = words.split(number);
  return after === undefined ? [words] : [before, h("strong", {}, number), after];
}

/**
 * @param {HTMLElement[]} buttons @param {import("./run.js").Run} run
 * @param {number} shown how many games the chart shows @param {number} [goal] while playing
 */
export function showStages(buttons, run, shown, goal) {
  const { stages, reached, latest } = run;
  const next = stages.find((stage) => !reached.has(stage));
  for (const [index, stage] of stages.entries()) {
    const [element, isGoal, isSprint] = [buttons[index], goal === stage, run.isSprint(stage)];
    const [badge, label] = element.children;
    const source = art(`icons/${isGoal ? "cross" : reached.has(stage) ? "check" : "play"}`);
    if (badge.getAttribute("src") !== source) badge.setAttribute("src", source);
    const words = isGoal ? say("lab.page.stop") : isSprint && say("lab.page.sprint");
    fill(label, words ? h("strong", {}, words) : games(stage));
    const done = stage <= (next ?? stage) && !isSprint ? Math.min(1, latest.games / stage) : 0;
    setStyle(element, { "--done": `${100 * done}%` });
    element.classList.toggle("primary", !goal && stage === next);
    const isShown = isSprint ? shown > stages[index - 1] : shown === stage;
    setAttribute(element, "aria-current", !goal && isShown ? "step" : null);
  }
}
