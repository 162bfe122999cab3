// The help that each child of this device gets at the table. It follows her animal from game to game.

import { recall, remember } from "/static/kit/device.js";
import { art, button } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/**
 * @typedef {object} Help
 * @property {boolean} [owl] the owl points at a good move, unasked
 * @property {boolean} [preview] a first tap shows where a card would go, and a second plays it
 * @property {Record<string, number>} [knack] by game: how well she has shown that she knows it
 */

const PICTURES = { owl: "coach", preview: "icons/eye" };

const everyone = () => recall("help", /** @type {Record<string, Help>} */ ({}));

/** @param {{avatar?: string | null}} person @returns {Help} */
export const helpFor = ({ avatar }) => everyone()[avatar ?? ""] ?? {};

/** The owl listens. @param {{avatar?: string | null}} person @param {Help} help */
export function setHelp({ avatar }, help) {
  remember("help", { ...everyone(), [avatar ?? ""]: help });
  dispatchEvent(new Event("helpchange"));
}

/** A switch for each of those kinds of help. @param {{avatar?: string | null}} person @param {(keyof typeof PICTURES)[]} kinds */
export const helpSwitches = (person, kinds) =>
  kinds.map((kind) => {
    const help = helpFor(person);
    const look = { label: say(`table.help.${kind}`), picture: art(PICTURES[kind]) };
    return button({ ...look, with: { "aria-pressed": Boolean(help[kind]) } }, () =>
      setHelp(person, { ...help, [kind]: !help[kind] }),
    );
  });

/** @param {import("/static/kit/pieces.js").Game} game @param {boolean} hasHints @returns {(keyof typeof PICTURES)[]} */
export const kindsOfHelp = (game, hasHints) => [
  ...(game.has_coach && hasHints ? /** @type {const} */ (["owl"]) : []),
  ...(game.facts.has_cards ? /** @type {const} */ (["preview"]) : []),
];
