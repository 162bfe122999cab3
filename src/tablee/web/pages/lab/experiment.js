// The lab's second screen: one question, from the guess to a million games.

import { button, h, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { confetti } from "/static/kit/motion.js";
import { botLook } from "/static/kit/players.js";
import { draw, redraw } from "/static/kit/render.js";
import { explain, request } from "/static/lib/api.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { addressOf } from "./address.js";
import { figure } from "./figure.js";
import { bubble, felt, innerHeader, owl, turnToBubble } from "./frame.js";
import { tables } from "./numbers.js";
import { poster } from "./poster.js";
import { commonestSize } from "./room.js";
import { sheets } from "./rules.js";
import { askLab, Run } from "./run.js";
import { openSettings } from "./settings.js";
import { stageButtons } from "./stages.js";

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
  const screen = new ExperimentScreen(game, question, choice, experiment, blank);
  draw(document.body, () => screen.view());
  // One game that nobody sees, so that the robots get ready while the class guesses.
  askLab(game, { ...experiment, until: 1 }).catch(() => {});
}

class ExperimentScreen {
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
    this.isGuessing = true;
  }

  get table() {
    const players = say("lab.page.players", { count: this.shown.players });
    return this.question.bots.length > 1 ? `${players} · ${botLook(this.shown.bot).name}` : players;
  }

  view() {
    const { game, question, shown, isGuessing } = this;
    const menu = addressOf({ game: game.id, options: this.keptOptions, question: "" });
    const label = say(isGuessing ? "lab.page.your-guess" : "lab.page.how-many");
    return [
      innerHeader(say(question.title), menu),
      h(
        "main",
        { class: "lab" },
        felt(game, "experiment", this.toolbar(), h("div", { class: "sheets" }, this.panels())),
        owl(bubble(this.words), this.guessed()),
        h(
          "div",
          { class: "controls", role: "group", "aria-label": label },
          isGuessing
            ? this.guesses()
            : stageButtons(this.run, shown.games, this.playing?.goal, (stage) => this.press(stage)),
        ),
      ),
    ];
  }

  toolbar() {
    const count = this.shown.games;
    /** @param {string} id @param {string} icon @param {() => unknown} action */
    const tool = (id, icon, action) =>
      button({ label: say(id), icon, kind: "tool", with: { disabled: !count } }, attempt(action));
    return h(
      "div",
      { class: "toolbar" },
      h(
        "p",
        { class: "tally" },
        h("strong", { class: "counter" }, say("lab.page.game-count", { count })),
        h("span", {}, say(this.question.caption)),
      ),
      h(
        "div",
        { class: "row" },
        button({ label: this.table, icon: "settings" }, () => this.openSettings()),
        tool("lab.page.numbers", "count", () => this.openNumbers()),
        tool("lab.page.save-picture", "download", () => this.savePicture()),
        tool("lab.page.again", "again", () => this.startAgain()),
      ),
    );
  }

  panels() {
    const change = { label: say("lab.page.change-rules"), icon: "pencil", kind: "round" };
    return sheets(this.game, this.shown).map(({ heading, chart }, place) =>
      h(
        "section",
        { key: place, class: "panel sheet" },
        heading &&
          h(
            "header",
            {},
            h("h2", {}, heading.title, " ", h("small", {}, heading.detail)),
            place === 1 &&
              this.shown.panels.length > 1 &&
              button(change, () => this.openSettings()),
          ),
        this.figures[place](chart),
      ),
    );
  }

  guesses() {
    return [
      ...this.shown.guesses.map((guess) =>
        button({ label: say(guess.label), picture: guess.picture, kind: "guess" }, () =>
          this.begin(guess),
        ),
      ),
      button({ label: say("lab.page.no-guess"), kind: "quiet" }, () => this.begin(null)),
    ];
  }

  guessed() {
    const { guess, verdict } = this;
    if (!guess) return null;
    const titles = {
      open: "lab.page.your-guess",
      right: "lab.page.right",
      surprise: "lab.page.surprise",
    };
    const words =
      verdict === "surprise"
        ? say("lab.page.you-said", { words: guess.label })
        : say("language.quoted", { text: guess.label });
    return h(
      "p",
      { class: "guessed", "data-verdict": verdict },
      picture(guess.picture),
      h("span", {}, h("strong", {}, say(titles[verdict])), " ", words),
    );
  }

  /** What the owl says. */
  get words() {
    const { prompt, answer, games, kernels } = this.shown;
    if (this.isGuessing) return say(prompt);
    if (this.playing)
      return say(
        kernels === "compiling" && games >= 100 ? "lab.page.warming-up" : "lab.page.playing",
      );
    if (!answer) return say("lab.page.choose-games");
    if (kernels !== "absent") return say(answer.sentence);
    return say("lab.page.sprinted", { count: games, answer: answer.sentence });
  }

  /** The game's suggestion of a house rule doesn't follow the class to other questions. */
  get keptOptions() {
    return this.choice.options === this.game.house_rule ? null : this.choice.options;
  }

  /** @param {ExperimentScreen["guess"]} guess */
  begin(guess) {
    this.guess = guess;
    this.isGuessing = false;
    turnToBubble();
  }

  startAgain() {
    this.stop();
    this.run = this.newRun();
    this.shown = this.run.latest;
    this.guess = null;
    this.isGuessing = true;
    turnToBubble();
  }

  stop() {
    this.playing?.stopper.abort();
    this.playing = null;
  }

  /** @param {number} stage */
  press(stage) {
    const wasGoal = this.playing?.goal === stage;
    this.stop();
    const reached = this.run.reached.get(stage);
    if (reached) this.shown = reached;
    else if (!wasGoal) this.play(stage);
  }

  /** @param {number} goal */
  async play(goal) {
    const playing = { goal, stopper: new AbortController() };
    const wasSure = this.run.latest.answer?.certainty === "sure";
    this.playing = playing;
    this.shown = this.run.latest;
    try {
      for await (const result of this.run.playTo(goal, playing.stopper.signal)) {
        this.shown = result;
        redraw();
      }
    } catch (error) {
      notice(explain(error));
    }
    if (this.playing !== playing) return;
    this.playing = null;
    redraw();
    if (this.verdict === "right" && !wasSure) confetti();
  }

  /** A guess is judged only once the answer is sure. */
  get verdict() {
    const { answer } = this.shown;
    if (!this.guess || this.playing || answer?.certainty !== "sure") return "open";
    return answer.outcomes.includes(this.guess.id) ? "right" : "surprise";
  }

  openSettings() {
    openSettings(this.game, this.question, this.choice, this.shown);
  }

  get fileName() {
    return `tablee-${this.game.id}-${this.question.id}`;
  }

  openNumbers() {
    const results = [...new Set([...this.run.reached.values(), this.run.latest])];
    const save = attempt(async () => {
      const earlier = results.map(({ notes }) => notes);
      const words = this.game.pieces.edition?.words ?? {};
      const body = { ...this.run.experiment, notes: earlier.pop(), earlier, words };
      const sheet = await request("POST", `/api/lab/spreadsheet?lang=${language}`, { body });
      await saveFile(await sheet.blob(), `${this.fileName}.csv`);
    });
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
    await saveFile(await poster(words, sheets(game, shown)), `${this.fileName}-${shown.games}.png`);
  }
}
