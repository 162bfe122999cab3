// The page's language. `start.js` loads its catalogue before any page runs.

import { reloadPage } from "./addresses.js";
import { recall, remember } from "./device.js";
import { Speaker } from "./speaker.js";

export { capitalised } from "./speaker.js";

/** @typedef {import("./speaker.js").Message} Message */
/** @typedef {import("./speaker.js").Values} Values */

/** Each language's own name, by tag, as the shell lists them. @type {Record<string, string>} */
const NAMES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0];

const TAGS = Object.keys(NAMES);
const wishes = [recall("language", ""), ...navigator.languages].map(withoutRegion);
const chosen = wishes.find((code) => TAGS.includes(code)) ?? "fr";
const regional = navigator.languages.find((tag) => tag.startsWith(`${chosen}-`));

/** The one chosen on this device, else the browser's, else French; with the browser's region. */
export const language = TAGS.find((tag) => tag.toLowerCase() === regional?.toLowerCase()) ?? chosen;

document.documentElement.lang = language;

const offered = TAGS.filter((tag) => tag === withoutRegion(tag));
const next = offered[(offered.indexOf(chosen) + 1) % offered.length];

export const offeredLanguages = offered.map((tag) => ({ tag, name: NAMES[tag] }));

/** The one that `switchLanguage` goes to. */
export const nextLanguage = { tag: next, name: NAMES[next] };

export function switchLanguage() {
  remember("language", next);
  reloadPage();
}

const ID = /^[a-z]+(\.[\w-]+)+$/;

/** @type {Record<string, string>} */
let catalogue;
/** @type {Speaker} */
let speaker;

/** @param {Record<string, string>} messages */
export function useCatalogue(messages) {
  catalogue = messages;
  useWords({});
}

/** From now on, an edition's words stand in for ours. @param {Record<string, string>} words by id */
export function useWords(words) {
  speaker = new Speaker(language, catalogue, words);
}

/** To try words without adopting them. @param {Record<string, string>} words by id */
export const speakerWith = (words) => new Speaker(language, catalogue, words);

/**
 * A message in the page's language. As a value, a string is plain text and `{id}` is a message.
 * @param {string | Message} message its id, or what the server sent @param {Values} [values]
 * @returns {string}
 */
export function say(message, values = {}) {
  if (typeof message === "string") {
    if (ID.test(message) && !(message in catalogue))
      console.error(`No catalogue has the message ${message}.`);
    return speaker.say({ id: message, values });
  }
  return speaker.say({ id: message.id, values: { ...message.values, ...values } });
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const formatNumber = (value, options) => value.toLocaleString(language, options);

/** @param {number} share from 0 to 1 */
export const formatPercent = (share, digits = 0) =>
  formatNumber(share, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** "A, B and C". @param {string[]} items */
export const formatList = (items) => speaker.say(items);
