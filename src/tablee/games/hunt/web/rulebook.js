// The hunt's illustrated rules, as they are under some options, and the game that teaches them.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { illustrated, paperNotes } from "/static/kit/rulebook.js";
import { cardFace, cycle, hunterFace, isFree, specialWorth } from "./cards.js";
import { whoBeatsWhom } from "./families.js";

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */
/** @typedef {import("/static/kit/rulebook.js").Step} Step */

/** It is played by two. */
export const GUIDED_OPTIONS = { teams: false };

/** @param {(string | false)[]} sentences */
const paragraph = (...sentences) => sentences.filter(Boolean).join(" ");

/** Cards of this deck for the pictures, the most ordinary first. @param {Pieces} pieces */
function examples(pieces) {
  const dealt = pieces.game.pieces.filter(({ copies, effect }) => copies && !isFree(effect));
  const oddness = (/** @type {string} */ id) =>
    (pieces.note(id) ? 10 : 0) + Math.abs(Number(id[1]) - 2.6);
  const ids = dealt.map(({ id }) => id).sort((a, b) => oddness(a) - oddness(b));
  const pairs = ids.flatMap((one) => ids.map((other) => [one, other]));
  const beating = pairs.filter(([one, top]) => pieces.game.facts.beats[one].includes(top));
  const alike = pairs.filter(([one, top]) => one[0] === top[0]);
  const plain = ids.filter((id) => !pieces.note(id));
  return {
    capture: beating.find(([one, top]) => one[1] > top[1]) ?? beating[0],
    follow: alike.find(([one, top]) => one < top) ?? alike[0],
    others: [plain.at(-1) ?? ids[0] ?? null, ids[1] ?? null],
  };
}

/** @param {Pieces} pieces @param {Record<string, any>} options @returns {Step[]} */
export function steps(pieces, options) {
  const { facts } = pieces.game;
  const card = (/** @type {string | null} */ id) =>
    h("span", { class: "card" }, cardFace(pieces, id));
  const shown = (/** @type {string} */ id) => picture(pieces.url(id));
  const onto = (/** @type {string[] | undefined} */ pair) =>
    pair ? [card(pair[0]), icon("next"), card(pair[1])] : [];
  const { capture, follow, others } = examples(pieces);
  const coins = pieces.game.pieces.some(
    ({ id, copies }) => copies && specialWorth(pieces, id) !== null,
  );
  const values = { ...options, hand: facts.hand_size, goal: facts.goal, coins };
  /** @param {string} title @param {string} words @param {...HTMLElement} scene */
  const step = (title, words, ...scene) => illustrated(title, words, values, ...scene);
  const teams = { title: say("hunt.rulebook.teams-title"), words: pieces.ownRule("teams") };
  return [
    {
      title: say("hunt.rulebook.cycle-title"),
      words: paragraph(whoBeatsWhom(pieces), say("hunt.rulebook.strength")),
      scene: [cycle(pieces)],
    },
    ...(facts.teams ? [{ ...teams, scene: [shown("rule-teams")] }] : []),
    step(
      "hunt.rulebook.draw-title",
      "hunt.rulebook.deal",
      card(null),
      icon("next"),
      ...others.map(card),
    ),
    step("hunt.rulebook.capture-title", "hunt.rulebook.capture", ...onto(capture), shown("basket")),
    step("hunt.rulebook.follow-title", "hunt.rulebook.follow", ...onto(follow)),
    step(
      "hunt.rulebook.discard-title",
      "hunt.rulebook.discard",
      card(others[0]),
      icon("next"),
      icon("trash"),
    ),
    {
      title: say("hunt.rulebook.end-title"),
      words: paragraph(
        say("hunt.rulebook.last-turn"),
        pieces.ownRule("ends_at"),
        say("hunt.rulebook.total", values),
      ),
      scene: [
        shown(facts.ends_at ? "rule-ends_at" : "basket"),
        facts.goal === "fewest" ? shown("rule-fewest") : picture(art("trophy")),
        shown("box"),
      ],
    },
    ...pieces.game.pieces.flatMap((piece) => pieceSteps(pieces, piece, options.hunters)),
  ];
}

/**
 * A step for a hunter or a special card, and for each copy that has a note of its own.
 * @param {Pieces} pieces @param {import("/static/kit/pieces.js").Piece} piece @param {boolean} hasHunters
 * @returns {Step[]}
 */
function pieceSteps(pieces, { id, kind, copies, effect, in_box: isLeftOut }, hasHunters) {
  const isHunter = kind === "hunter";
  if (isHunter ? !hasHunters || isLeftOut : !copies) return [];
  const rule = paragraph(pieces.note(id), isFree(effect) && say("hunt.rulebook.free"));
  const notes = paperNotes(pieces, id);
  if (rule && !notes.length) notes.push({ copy: id, note: "" });
  return notes.map(({ copy, note }) => ({
    title: capitalised(isHunter ? pieces.names[id] : pieces.name(copy)),
    words: paragraph(rule, note),
    scene: [
      h("span", { class: "card" }, (isHunter ? hunterFace : cardFace)(pieces, copy)),
      ...(effect ? [picture(pieces.url(`effect-${effect}`))] : []),
    ],
  }));
}

/** @param {Record<string, any>} options @returns {import("/static/kit/rulebook.js").Notes} */
export const notes = (options) => ({
  rulings: ["copies", "capture", "open", "tie"].map((name) =>
    say(`hunt.rulebook.ruling-${name}`, options),
  ),
  inventions: ["powers", "options", "youngest"].map((name) =>
    say(`hunt.rulebook.ours-${name}`, options),
  ),
});
