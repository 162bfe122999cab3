// The dialogs in which rules are built. The game draws their tiles, and its description gives
// each rule's sentence and warnings.

import { at, goTo } from "/static/kit/addresses.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton } from "/static/lib/chrome.js";
import { doneButton } from "/static/lib/drawing/easel.js";
import { currentAvatar, familyMember } from "/static/lib/family.js";
import { rememberTable } from "/static/lib/tables.js";
import { familySentence } from "./families.js";
import { houseRules } from "./house-rules.js";
import { openWork, troubles } from "./status.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */
/** @typedef {import("/static/kit/inventing.js").Desk} Desk */
/** @typedef {import("/static/kit/inventing.js").Inventing} Inventing */
/** @typedef {import("/static/kit/inventing.js").Sentence} Sentence */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {import("./live.js").LiveEdition} LiveEdition */

/** @param {Piece | undefined} piece */
function sentenceOf(piece) {
  if (!piece) return say("workshop.ability.no-card");
  return say(piece.sentence ?? (piece.in_box ? null : piece.note) ?? "workshop.ability.in-box");
}

/** What can't work, of one piece or of all. @param {LiveEdition} live @param {string | null} [piece] */
const warningsOf = ({ game }, piece) =>
  game.warnings.filter(({ about }) => !piece || about === piece).map(({ text }) => say(text));

/** @param {LiveEdition} live @param {string | null} [piece] */
export const advice = (live, piece) =>
  warningsOf(live, piece).map((words) =>
    h("span", { class: "advice", key: words }, picture(art("coach"), "icon"), words),
  );

/** What the piece does, and for who may change it the way in. @param {LiveEdition} live @param {Piece} piece */
export function abilityTile(live, piece) {
  const builder = live.inventing?.builders[piece.kind];
  if (!builder) return null;
  const properties = { class: "tile ability", "data-ability": piece.id };
  const parts = [
    h("span", { class: "tile-row" }, builder.show(live.pieces, piece)),
    h("span", {}, sentenceOf(piece)),
    ...advice(live, piece.id),
  ];
  if (!live.role) return h("div", properties, parts);
  const invitation = h(
    "span",
    { class: "invite" },
    say("workshop.ability.invent", { kind: piece.kind }),
  );
  const onclick = () => openPiece(live, piece);
  return h("button", { ...properties, type: "button", onclick }, parts, invitation);
}

/** A table at once, against as few robots as will do. @param {LiveEdition} live */
async function tryOut(live) {
  await live.settled();
  const { id: edition, game, options } = live.edition;
  const robots = Array(live.game.seat_counts[0] - 1).fill({ bot: "easy" });
  const body = { game, edition, options, seats: [familyMember(currentAvatar()), ...robots] };
  const { id, url } = await api("POST", "/api/tables", { body });
  rememberTable(id, { workshop: edition });
  goTo(at(url));
}

class RuleDialog {
  /** @type {Record<string, any>} */
  memory = {};

  /**
   * @param {LiveEdition} live @param {string | null} piece @param {Sentence} sentence
   * @param {{title: () => string, portrait: () => Child, body: (desk: Desk) => Child[], extra?: () => Child}} parts
   * @param {(family: string) => unknown} [openFamily]
   */
  constructor(live, piece, sentence, parts, openFamily = () => {}) {
    this.live = live;
    this.piece = piece;
    this.sentence = sentence;
    this.openFamily = openFamily;
    const hear = { label: say("workshop.ability.hear"), icon: "sound", kind: "round" };
    const play = { label: say("workshop.ability.try"), icon: "play" };
    this.dialog = openWork(live, piece, parts.title, () => [
      h(
        "div",
        { class: "heard" },
        parts.portrait(),
        h("p", { class: "sentence", role: "status" }, this.sentence(live.game)),
        button(hear, () => this.#read([])),
      ),
      ...parts.body(this.#desk()),
      troubles(live, piece, true, advice(live, piece)),
      h(
        "div",
        { class: "row footer" },
        parts.extra?.(),
        button(
          play,
          attempt(() => tryOut(live)),
        ),
        doneButton(() => this.dialog.close()),
      ),
    ]);
    this.dialog.classList.add("builder");
  }

  /** @param {Sentence} sentence */
  tell(sentence) {
    this.sentence = sentence;
    speak(sentence(this.live.game));
  }

  /** @type {Desk["change"]} */
  async change(place, value, sentence = this.sentence) {
    const known = warningsOf(this.live, this.piece);
    const { rules } = this.live;
    const isMade = await rules.change(place, value);
    if (isMade) this.sentence = sentence;
    if (!this.dialog.open || rules.isWaiting) return isMade;
    if (isMade) this.#read(known);
    else speak(rules.refusal);
    return isMade;
  }

  /** @param {string[]} known the warnings that need no repeating */
  #read(known) {
    const fresh = warningsOf(this.live, this.piece).filter((words) => !known.includes(words));
    speak([this.sentence(this.live.game), ...fresh].join(" "));
  }

  /** @returns {Desk} */
  #desk() {
    const { live, memory, openFamily } = this;
    return {
      pieces: live.pieces,
      usual: live.usualGame,
      options: live.rules.options,
      memory,
      openFamily,
      carefulButton,
      change: (place, value, sentence) => this.change(place, value, sentence),
      tell: (sentence) => this.tell(sentence),
      familySentence: (id) => familySentence(live, id),
      houseRules: () => houseRules(live, this.change.bind(this)),
      openPiece(id) {
        const piece = live.game.pieces.find((one) => one.id === id);
        if (piece) openPiece(live, piece);
      },
    };
  }
}

/** @param {LiveEdition} live @param {Piece} opened */
function openPiece(live, opened) {
  const { id, kind, name } = opened;
  const inventing = /** @type {Inventing} */ (live.inventing);
  const { option, build } = inventing.builders[kind];
  const current = () => live.game.pieces.find((piece) => piece.id === id);
  const usual = { label: say("workshop.ability.usual", { kind }), icon: "undo" };
  /** @type {RuleDialog} */
  const rules = new RuleDialog(live, id, () => sentenceOf(current()), {
    title: () =>
      capitalised(
        say("workshop.ability.title", { kind, name: live.edition.words[name.id] ?? name }),
      ),
    portrait: () => current() && inventing.face(live.pieces, opened, id),
    body: (desk) => [h("div", { class: "scrolling stack" }, build(desk, id))],
    extra: () => button(usual, () => rules.change([option, id], undefined)),
  });
}

/** The rules of the whole game. @param {LiveEdition} live @param {Inventing} inventing @param {(family: string) => unknown} openFamily */
export function openRules(live, { chapters }, openFamily) {
  let [open] = chapters;
  /** @param {Desk} desk */
  const tabs = (desk) =>
    chapters.map((chapter) => {
      const look = { label: say(chapter.title), picture: live.pieces.url(chapter.art) };
      return button({ ...look, with: { "aria-pressed": chapter === open } }, () => {
        open = chapter;
        desk.tell(() => say(chapter.how));
      });
    });
  const parts = {
    title: () => say("workshop.rules.title"),
    portrait: () => picture(art("coach")),
    body: (/** @type {Desk} */ desk) => [
      h("div", { class: "row chapters" }, tabs(desk)),
      h("div", { class: "scrolling stack", key: open.title }, open.build(desk)),
    ],
  };
  new RuleDialog(live, null, () => say(open.how), parts, openFamily);
}
