// The help that each child of this device gets at the table. It follows her animal from game to game.

import { recall, remember } from "/static/kit/device.js";
import { art, button } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/**
 * @typedef {object} Help
 * @property {boolean} [owl] the owl points at a good move, unasked
 * @property {boolean} [preview] a first tap shows where a card would go, and a second plays it
 */

const PICTURES = { owl: "coach", preview: "icons/eye" };

const everyone = () => recall("help", /** @type {Record<string, Help>} */ ({}));

/** @param {{avatar?: string | null}} person @returns {Help} */
export const helpFor = ({ avatar }) => everyone()[avatar ?? ""] ?? {};

/** A switch for each of those kinds of help. @param {{avatar?: string | null}} person @param {(keyof Help)[]} kinds */
export const helpSwitches = (person, kinds) =>
  kinds.map((kind) => {
    const element = button(
      { label: say(`table.help.${kind}`), picture: art(PICTURES[kind]) },
      () => {
        const help = { ...helpFor(person), [kind]: !helpFor(person)[kind] };
        remember("help", { ...everyone(), [person.avatar ?? ""]: help });
        element.setAttribute("aria-pressed", String(help[kind]));
      },
    );
    element.setAttribute("aria-pressed", String(Boolean(helpFor(person)[kind])));
    return element;
  });

/** @param {import("/static/kit/pieces.js").Game} game @param {boolean} hasHints @returns {(keyof Help)[]} */
export const kindsOfHelp = (game, hasHints) => [
  ...(game.has_coach && hasHints ? /** @type {const} */ (["owl"]) : []),
  ...(game.facts.has_cards ? /** @type {const} */ (["preview"]) : []),
];
