// The lab's second screen: one question, from the guess to a million games.

import { button, download, fill, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { confetti } from "/static/kit/motion.js";
import { botLook } from "/static/kit/players.js";
import { explain } from "/static/lib/api.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { addressOf } from "./address.js";
import { figure } from "./figure.js";
import { bubble, felt, innerHeader, mount, owl } from "./frame.js";
import { spreadsheet, tables } from "./numbers.js";
import { poster } from "./poster.js";
import { commonestSize } from "./room.js";
import { sheets } from "./rules.js";
import { askLab, Run } from "./run.js";
import { openSettings } from "./settings.js";
import { showStages, stageButton } from "./stages.js";

/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./address.js").Choice} Choice */

/** @param {Game} game @param {Question} question @param {Choice} asked */
export async function showExperiment(game, question, asked) {
  const options = asked.options ?? (question.always_compares ? game.house_rule : null);
  const choice = { ...asked, question: question.id, options };
  const { id, usual, own } = game;
  const ownCount = question.seat_counts.find((count) => count === commonestSize(own));
  const table = { players: choice.players ?? ownCount, bot: choice.bot };
  const experiment = {
    game: id,
    question: question.id,
    usual,
    options: options ?? {},
    own,
    ...table,
  };
  const blank = await askLab(game, experiment);
  new Bench(game, question, choice, experiment, blank).open();
  // One game that nobody sees, so that the robots get ready while the class guesses.
  askLab(game, { ...experiment, until: 1 }).catch(() => {});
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
    this.newRun = () => new Run(game, experiment, blank);
    this.run = this.newRun();
    this.shown = blank;
    /** @type {Result["guesses"][number] | null} */
    this.guess = null;
    /** @type {{goal: number, stopper: AbortController} | null} */
    this.playing = null;
    this.figures = sheets(game, blank).map(({ chart }, place) => figure(chart, place));
    this.details = this.figures.map(() => h("small"));
    this.counter = h("strong", { class: "counter" });
    this.bubble = bubble();
    this.guessed = h("p", { class: "guessed", hidden: true });
    this.controls = h("div", { class: "controls", role: "group" });
    this.stages = this.run.stages.map((stage) => stageButton(stage, () => this.press(stage)));
    this.tools = [
      button({ label: say("lab.page.numbers"), icon: "count", kind: "tool" }, () =>
        this.openNumbers(),
      ),
      button(
        { label: say("lab.page.save-picture"), icon: "download", kind: "tool" },
        attempt(() => this.savePicture()),
      ),
      button({ label: say("lab.page.again"), icon: "again", kind: "tool" }, () =>
        this.startAgain(),
      ),
    ];
  }

  get table() {
    const players = say("lab.page.players", { count: this.shown.players });
    return this.question.bots.length > 1 ? `${players} · ${botLook(this.shown.bot).name}` : players;
  }

  open() {
    const { game, question, choice, shown } = this;
    const settings = () => openSettings(game, question, choice, shown);
    const panels = sheets(game, shown).map(({ heading }, place) =>
      h(
        "section",
        { class: "panel sheet" },
        heading &&
          h(
            "header",
            {},
            h("h2", {}, heading.title, " ", this.details[place]),
            place === 1 &&
              shown.panels.length > 1 &&
              button(
                { label: say("lab.page.change-rules"), icon: "pencil", kind: "round" },
                settings,
              ),
          ),
        this.figures[place].element,
      ),
    );
    const menu = addressOf({ game: game.id, options: this.keptOptions, question: "" });
    mount(
      innerHeader(say(question.title), menu),
      h(
        "main",
        { class: "lab" },
        felt(
          game,
          "experiment",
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
        owl(this.bubble, this.guessed),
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
    const skip = button({ label: say("lab.page.no-guess"), kind: "quiet" }, () => this.begin(null));
    this.bubble.textContent = say(this.shown.prompt);
    this.controls.setAttribute("aria-label", say("lab.page.your-guess"));
    fill(this.controls, guesses, skip);
  }

  /** @param {Bench["guess"]} guess */
  begin(guess) {
    this.guess = guess;
    this.controls.setAttribute("aria-label", say("lab.page.how-many"));
    fill(this.controls, this.stages);
    this.show(this.shown);
    this.tell();
    this.bubble.focus({ preventScroll: true });
  }

  startAgain() {
    this.playing?.stopper.abort();
    this.playing = null;
    this.run = this.newRun();
    this.guess = null;
    this.show(this.run.latest);
    this.askForGuess();
    this.bubble.focus({ preventScroll: true });
  }

  /** @param {number} stage */
  press(stage) {
    const wasGoal = this.playing?.goal === stage;
    this.playing?.stopper.abort();
    this.playing = null;
    const reached = this.run.reached.get(stage);
    if (reached || wasGoal) {
      this.show(reached ?? this.shown);
      this.tell();
    } else this.play(stage);
  }

  /** @param {number} goal */
  async play(goal) {
    const playing = { goal, stopper: new AbortController() };
    const wasSure = this.run.latest.answer?.certainty === "sure";
    const tellWait = () => {
      const isSlow = this.shown.kernels === "compiling" && this.shown.games >= 100;
      const words = say(isSlow ? "lab.page.warming-up" : "lab.page.playing");
      if (this.bubble.textContent !== words) this.bubble.textContent = words;
    };
    this.playing = playing;
    this.show(this.run.latest);
    tellWait();
    try {
      for await (const result of this.run.playTo(goal, playing.stopper.signal)) {
        this.show(result);
        tellWait();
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
    const { answer, games, kernels } = this.shown;
    if (!answer) this.bubble.textContent = say("lab.page.choose-games");
    else if (kernels === "absent") {
      this.bubble.textContent = say("lab.page.sprinted", { count: games, answer: answer.sentence });
    } else this.bubble.textContent = say(answer.sentence);
  }

  /** @param {Result} result */
  show(result) {
    this.shown = result;
    for (const [place, { chart, heading }] of sheets(this.game, result).entries()) {
      this.figures[place].show(chart);
      this.details[place].textContent = heading?.detail ?? "";
    }
    this.counter.textContent = say("lab.page.game-count", { count: result.games });
    for (const tool of this.tools) tool.disabled = !result.games;
    showStages(this.stages, this.run, result.games, this.playing?.goal);
    this.guessed.hidden = !this.guess;
    if (!this.guess) return;
    const title = say(
      { open: "lab.page.your-guess", right: "lab.page.right", surprise: "lab.page.surprise" }[
        this.verdict
      ],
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
        this.verdict === "surprise"
          ? say("lab.page.you-said", { words: this.guess.label })
          : say("language.quoted", { text: this.guess.label }),
      ),
    );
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
        h("p", { class: "aside" }, say("lab.page.method")),
        button({ label: say("lab.page.save-numbers"), icon: "download" }, save),
      ),
    );
  }

  async savePicture() {
    const { game, question, shown } = this;
    const games = say("lab.page.game-count", { count: shown.games });
    const words = {
      title: say(question.title),
      subtitle: [game.pieces.title, this.table, games, say(question.caption)].join(" · "),
      sentence: shown.answer ? say(shown.answer.sentence) : "",
    };
    download(await poster(words, sheets(game, shown)), `${this.fileName}-${shown.games}.png`);
  }
}
