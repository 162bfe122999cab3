import { recall, remember } from "./device.js";

/** @typedef {{fr: string, en: string}} Text */
/** @typedef {Record<string, string | number | Text>} Values */

const wanted = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2));

/** The one chosen on this device, else the browser's, else French. @type {"fr" | "en"} */
export const language = wanted.find((code) => code === "fr" || code === "en") ?? "fr";

document.documentElement.lang = language;

export function switchLanguage() {
  remember("language", language === "fr" ? "en" : "fr");
  location.reload();
}

/**
 * The text in the page's language, with its `{placeholders}` filled.
 * @param {Text} text @param {Values} [values]
 * @returns {string}
 */
export function say(text, values = {}) {
  return text[language].replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    if (typeof value === "number") return formatNumber(value);
    return typeof value === "string" ? value : value[language];
  });
}

/**
 * Says `one` or `other` by the language's rule (French says "0 point"), and fills `{count}`.
 * @param {{one: Text, other: Text}} forms @param {number} count @param {Values} [values]
 */
export function sayCount(forms, count, values = {}) {
  const isOne = new Intl.PluralRules(language).select(count) === "one";
  return say(isOne ? forms.one : forms.other, { count, ...values });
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
export const formatList = (items) => new Intl.ListFormat(language).format(items);

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);
