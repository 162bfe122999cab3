// The lab's second screen: one question, from the guess to a million games.

import {
  art,
  button,
  download,
  fill,
  h,
  icon,
  link,
  picture,
  setAttribute,
  setStyle,
} from "/static/kit/dom.js";
import { formatNumber, say, sayCount } from "/static/kit/language.js";
import { confetti } from "/static/kit/motion.js";
import { botLook } from "/static/kit/players.js";
import { api, explain } from "/static/lib/api.js";
import { attempt, notice, openDialog, pageHeader } from "/static/lib/chrome.js";
import { addressOf } from "./address.js";
import { figure } from "./figure.js";
import { scenery } from "./menu.js";
import { spreadsheet, tables } from "./numbers.js";
import { poster } from "./poster.js";
import { panelHeadings } from "./rules.js";
import { Run } from "./run.js";
import { openSettings } from "./settings.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./address.js").Choice} Choice */

const PATIENCE = 2000;

/** @param {Game} game @param {Question} question @param {Choice} asked */
export async function showBench(game, question, asked) {
  const options = asked.options ?? (question.always_compares ? game.house_rule : null);
  const choice = { ...asked, question: question.id, options };
  const experiment = { ...choice, options: options ?? {} };
  const blank = await api("POST", "/api/lab/run", { body: experiment });
  new Bench(game, question, choice, experiment, blank).open();
  // One game that nobody sees, so that the robots get ready while the class guesses.
  api("POST", "/api/lab/run", { body: { ...experiment, until: 1 } }).catch(() => {});
}

class Bench {
  /**
   * @param {Game} game @param {Question} question @param {Choice} choice
   * @param {Record<string, unknown>} experiment @param {Result} blank
   */
  constructor(game, question, choice, experiment, blank) {
    this.game = game;
    this.question = question;
    this.choice = choice;
    this.newRun = () => new Run(experiment, blank);
    this.run = this.newRun();
    this.shown = blank;
    /** @type {Result["guesses"][number] | null} */
    this.guess = null;
    /** @type {{goal: number, stopper: AbortController} | null} */
    this.playing = null;
    this.figures = blank.panels.map(({ chart }, place) => figure(chart, place));
    this.counter = h("strong", { class: "counter" });
    this.bubble = h("p", { class: "bubble", role: "status", tabindex: -1 });
    this.guessed = h("p", { class: "guessed", hidden: true });
    this.controls = h("div", { class: "controls", role: "group" });
    this.stages = this.run.stages.map((stage) => this.stageButton(stage));
    this.tools = [
      button({ label: say(WORDS.numbers), icon: "count", kind: "tool" }, () => this.openNumbers()),
      button(
        { label: say(WORDS.savePicture), icon: "download", kind: "tool" },
        attempt(() => this.savePicture()),
      ),
      button({ label: say(WORDS.again), icon: "again", kind: "tool" }, () => this.startAgain()),
    ];
  }

  get table() {
    const players = sayCount(WORDS.players, this.shown.players);
    return this.question.bots.length > 1 ? `${players} · ${botLook(this.shown.bot).name}` : players;
  }

  open() {
    const { game, question, choice, shown } = this;
    const settings = () => openSettings(game, question, choice, shown);
    const panels = panelHeadings(game, shown).map((heading, place) =>
      h(
        "section",
        { class: "panel sheet" },
        heading &&
          h(
            "header",
            {},
            h("h2", {}, heading.title, " ", h("small", {}, heading.detail)),
            place > 0 &&
              button({ label: say(WORDS.changeRules), icon: "pencil", kind: "round" }, settings),
          ),
        this.figures[place].element,
      ),
    );
    const header = pageHeader(say(question.title));
    const menu = addressOf({ game: game.id, options: this.keptOptions, question: "" });
    header.firstChild?.replaceWith(
      link({ label: say(WORDS.otherQuestions), icon: "back", kind: "round" }, menu),
    );
    fill(
      document.body,
      header,
      h(
        "main",
        { class: "lab" },
        h(
          "div",
          { class: "felt", style: scenery(game) },
          h(
            "div",
            { class: "toolbar" },
            h("p", { class: "tally" }, this.counter, h("span", {}, say(question.caption))),
            h(
              "div",
              { class: "row" },
              button({ label: this.table, icon: "settings" }, settings),
              this.tools,
            ),
          ),
          h("div", { class: "sheets" }, panels),
        ),
        h("div", { class: "owl" }, picture(art("coach")), this.bubble, this.guessed),
        this.controls,
      ),
    );
    this.show(shown);
    this.askForGuess();
  }

  /** The game's suggestion of a house rule doesn't follow the class to other questions. */
  get keptOptions() {
    return this.choice.options === this.game.house_rule ? null : this.choice.options;
  }

  askForGuess() {
    const guesses = this.shown.guesses.map((guess) =>
      button({ label: say(guess.label), picture: guess.picture, kind: "guess" }, () =>
        this.begin(guess),
      ),
    );
    const skip = button({ label: say(WORDS.noGuess), kind: "quiet" }, () => this.begin(null));
    this.bubble.textContent = say(this.shown.prompt);
    this.controls.setAttribute("aria-label", say(WORDS.yourGuess));
    fill(this.controls, guesses, skip);
  }

  /** @param {Bench["guess"]} guess */
  begin(guess) {
    this.guess = guess;
    this.controls.setAttribute("aria-label", say(WORDS.howMany));
    fill(this.controls, this.stages);
    this.show(this.shown);
    this.tell();
    this.bubble.focus({ preventScroll: true });
  }

  startAgain() {
    this.playing?.stopper.abort();
    this.playing = null;
    this.run = this.newRun();
    this.show(this.run.latest);
    this.tell();
    this.stages[0].focus();
  }

  /** @param {number} stage */
  stageButton(stage) {
    const press = (/** @type {MouseEvent} */ { detail: taps }) => {
      // The second half of a double tap would stop the run, or start one in place of a guess.
      if (taps > 1) return;
      const wasGoal = this.playing?.goal === stage;
      this.playing?.stopper.abort();
      this.playing = null;
      const reached = this.run.reached.get(stage);
      if (reached || wasGoal) {
        this.show(reached ?? this.shown);
        this.tell();
      } else this.play(stage);
    };
    return h(
      "button",
      { class: "button stage", type: "button", onclick: press },
      icon("play"),
      h("span", {}),
    );
  }

  /** @param {number} goal */
  async play(goal) {
    const playing = { goal, stopper: new AbortController() };
    const wasSure = this.run.latest.answer?.certainty === "sure";
    const tellWait = (/** @type {import("./types.js").Text} */ words) => {
      if (this.playing === playing && this.bubble.textContent !== say(words)) {
        this.bubble.textContent = say(words);
      }
    };
    this.playing = playing;
    this.show(this.run.latest);
    tellWait(WORDS.playing);
    const slow = setTimeout(() => tellWait(WORDS.warmingUp), PATIENCE);
    try {
      for await (const result of this.run.playTo(goal, playing.stopper.signal)) {
        clearTimeout(slow);
        tellWait(WORDS.playing);
        this.show(result);
      }
    } catch (error) {
      notice(explain(error));
    }
    if (this.playing !== playing) return;
    this.playing = null;
    this.show(this.run.latest);
    this.tell();
    if (this.verdict === "right" && !wasSure) confetti();
  }

  /** A guess is judged only once the answer is sure. */
  get verdict() {
    const { answer } = this.shown;
    if (!this.guess || this.playing || answer?.certainty !== "sure") return "open";
    return answer.outcomes.includes(this.guess.id) ? "right" : "surprise";
  }

  tell() {
    const { answer } = this.shown;
    this.bubble.textContent = say(answer ? answer.sentence : WORDS.chooseGames);
  }

  /** @param {Result} result */
  show(result) {
    this.shown = result;
    for (const [place, { chart }] of result.panels.entries()) this.figures[place].show(chart);
    this.counter.textContent = sayCount(WORDS.gameCount, result.games);
    for (const tool of this.tools) tool.disabled = !result.games;
    this.showStages();
    this.guessed.hidden = !this.guess;
    if (!this.guess) return;
    const title = say(
      { open: WORDS.yourGuess, right: WORDS.right, surprise: WORDS.surprise }[this.verdict],
    );
    this.guessed.dataset.verdict = this.verdict;
    fill(
      this.guessed,
      picture(this.guess.picture),
      h(
        "span",
        {},
        h("strong", {}, title),
        " ",
        say(this.verdict === "surprise" ? WORDS.youSaid : WORDS.quoted, {
          words: this.guess.label,
        }),
      ),
    );
  }

  showStages() {
    const { stages, reached, latest } = this.run;
    const next = stages.find((stage) => !reached.has(stage));
    for (const [index, stage] of stages.entries()) {
      const [element, isGoal] = [this.stages[index], this.playing?.goal === stage];
      const [badge, label] = element.children;
      const source = art(`icons/${isGoal ? "cross" : reached.has(stage) ? "check" : "play"}`);
      if (badge.getAttribute("src") !== source) badge.setAttribute("src", source);
      const words = isGoal ? [say(WORDS.stop)] : [formatNumber(stage), say(WORDS.gamesUnit)];
      fill(label, h("strong", {}, words[0]), " ", words[1]);
      setStyle(element, {
        "--done": `${stage <= (next ?? stage) ? Math.min(100, (100 * latest.games) / stage) : 0}%`,
      });
      element.classList.toggle("primary", !this.playing && stage === next);
      setAttribute(
        element,
        "aria-current",
        !this.playing && stage === this.shown.games ? "step" : null,
      );
    }
  }

  get fileName() {
    return `tablee-${this.game.id}-${this.question.id}`;
  }

  openNumbers() {
    const results = [...new Set([...this.run.reached.values(), this.run.latest])];
    const save = () => download(spreadsheet(this.game, results), `${this.fileName}.csv`);
    openDialog(
      say(this.question.caption),
      h(
        "div",
        { class: "stack" },
        tables(this.game, results),
        h("p", { class: "aside" }, say(WORDS.method)),
        button({ label: say(WORDS.saveNumbers), icon: "download" }, save),
      ),
    );
  }

  async savePicture() {
    const { game, question, shown } = this;
    const games = sayCount(WORDS.gameCount, shown.games);
    const words = {
      title: say(question.title),
      subtitle: [say(game.title), this.table, games, say(question.caption)].join(" · "),
      sentence: shown.answer ? say(shown.answer.sentence) : "",
    };
    const headings = panelHeadings(game, shown);
    const panels = shown.panels.map(({ chart }, place) => ({ chart, heading: headings[place] }));
    download(await poster(words, panels), `${this.fileName}-${shown.games}.png`);
  }
}
