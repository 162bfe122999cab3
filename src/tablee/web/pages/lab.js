// The lab: choose a question, guess, and watch robots play until the chart settles.

import { at } from "/static/kit/addresses.js";
import { loadStyles } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { showFailure, startPage } from "/static/lib/chrome.js";
import { readAddress } from "./lab/address.js";
import { showChance } from "./lab/chance.js";
import { showExperiment } from "./lab/experiment.js";
import { showFairness } from "./lab/fair.js";
import { canBeAsked, hasPowers, loadGame } from "./lab/game.js";
import { showMenu } from "./lab/menu.js";
import { showPlaytest } from "./lab/playtest.js";

const STYLES = [
  "menu",
  "experiment",
  "dialogs",
  "fair",
  "playtest",
  "chance/sides",
  "chance/line",
  "chance/puzzle",
];

startPage(async () => {
  const asked = readAddress();
  if (!asked) return showFailure(say("lab.page.bad-rules"));
  const [game] = await Promise.all([
    loadGame(asked),
    ...STYLES.map((name) => loadStyles(at(`/static/pages/lab/${name}.css`))),
  ]);
  // House rules that come with no question go straight to the comparison.
  const question = game.questions.find(({ id, always_compares }) =>
    asked.question === null ? asked.options && always_compares : id === asked.question,
  );
  const choice = { ...asked, game: game.id };
  if (asked.question === "chance" && game.has_draw) return showChance(game, choice);
  if (asked.question === "playtest" && game.has_playtest) return showPlaytest(game, choice);
  if (asked.question === "fair" && hasPowers(game, asked.options))
    return showFairness(game, choice);
  if (question && canBeAsked(game, question, choice.options)) {
    return showExperiment(game, question, choice);
  }
  return showMenu(game, choice);
});
