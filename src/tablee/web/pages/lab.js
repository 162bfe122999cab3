// The lab: choose a question, guess, and watch robots play until the chart settles.

import { loadStyles } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { showFailure, startPage } from "/static/lib/chrome.js";
import { readAddress } from "./lab/address.js";
import { showBench } from "./lab/bench.js";
import { showMenu } from "./lab/menu.js";
import { WORDS } from "./lab/words.js";

startPage(async () => {
  const asked = readAddress();
  if (!asked) return showFailure(say(WORDS.badRules));
  const [described, offered] = await Promise.all([
    api("GET", "/api/games"),
    api("GET", "/api/lab/questions"),
    ...["menu", "bench", "dialogs"].map((name) => loadStyles(`/static/pages/lab/${name}.css`)),
  ]);
  /** @type {import("./lab/types.js").Game[]} */
  const games = described.map((/** @type {any} */ game) => ({ ...game, ...offered[game.id] }));
  const game = games.find(({ id }) => !asked.game || id === asked.game);
  if (!game) return showFailure(say("common.unknown-game"));
  // House rules that come with no question, as an edition's do, go straight to the comparison.
  const question = game.questions.find(({ id, always_compares }) =>
    asked.question === null ? asked.options && always_compares : id === asked.question,
  );
  const choice = { ...asked, game: game.id };
  return question ? showBench(game, question, choice) : showMenu(games, game, choice);
});
