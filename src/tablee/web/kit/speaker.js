// Puts messages into one language's words. Its twins are `core/messages.py` and `core/grammar.py`.

import { parse } from "./patterns.js";

/** @typedef {{id: string, values?: Values}} Message as the server sends it, or as a page makes it */
/** @typedef {string | number | boolean | Message} Item */
/** @typedef {Record<string, Item | Item[] | null | undefined>} Values */

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string} pairs such as `le=l’, ce=cet` */
const table = (pairs) =>
  new Map([...pairs.matchAll(/\s*([^=,]+?)\s*=\s*([^,]+)/g)].map(([, from, to]) => [from, to]));

export class Speaker {
  /** @type {Record<string, Intl.NumberFormat>} */
  formats = {};

  /**
   * @param {string} language @param {Record<string, string>} catalogue
   * @param {Record<string, string>} [words] plain text that stands in for some messages, by id
   */
  constructor(language, catalogue, words = {}) {
    this.language = language;
    this.catalogue = new Map(Object.entries(catalogue));
    this.words = new Map(Object.entries(words));
    this.plurals = new Intl.PluralRules(language);
    this.contractions = table(catalogue["language.contractions"]);
    this.elisions = table(catalogue["language.elisions"]);
    this.vowels = catalogue["language.vowels"];
    const unelided = `${catalogue["language.no-elision"]} ${words["term.unelided"] ?? ""}`;
    this.unelided = unelided.match(/\S+/g) ?? [];
  }

  /** @param {Item | Item[]} value @returns {string} */
  say(value) {
    if (Array.isArray(value)) {
      const items = value.map((item) => this.say(item));
      const last = items.pop() ?? "";
      const and = this.catalogue.get("language.and");
      return items.length ? `${items.join(", ")} ${and} ${last}` : last;
    }
    if (typeof value === "number" && !Number.isInteger(value)) return this.number(value, "");
    if (typeof value !== "object") return String(value);
    const { id, values = {} } = value;
    return this.words.get(id) ?? this.fill("", parse(this.catalogue.get(id) ?? id), values);
  }

  /** @param {string} said @param {import("./patterns.js").Parts} parts @param {Values} values @returns {string} */
  fill(said, parts, values) {
    return parts.reduce((/** @type {string} */ before, part) => {
      if (typeof part === "string") return before + part;
      const value = this.value(part.name, values);
      if (value === undefined) return `${before}{${part.name}}`;
      if (part.branches.size) return this.fill(before, this.branch(part, value), values);
      if (part.kind === "number") return before + this.number(Number(value), part.style);
      return this.join(before, this.say(value));
    }, said);
  }

  /** @param {string} name @param {Values} values @returns {Item | Item[] | undefined} */
  value(name, values) {
    if (Object.hasOwn(values, name)) return values[name] ?? "";
    if (this.catalogue.has(`term.${name}`)) return { id: `term.${name}` };
    const small = name[0].toLowerCase() + name.slice(1);
    const value = small === name ? undefined : this.value(small, values);
    return value === undefined ? undefined : capitalised(this.say(value));
  }

  /** @param {import("./patterns.js").Field} field @param {Item | Item[]} value */
  branch({ kind, branches }, value) {
    const keys =
      kind === "select" ? [this.say(value)] : [`=${value}`, this.plurals.select(Number(value))];
    return branches.get(keys.find((key) => branches.has(key)) ?? "other") ?? [];
  }

  /** @param {number} value @param {string} style */
  number(value, style) {
    const isPercent = style === "percent" || style.includes("%");
    const decimals = style.split(".")[1]?.length ?? 0;
    // Making a format is slow, and a board says many numbers at each move.
    this.formats[style] ??= new Intl.NumberFormat(this.language, {
      style: isPercent ? "percent" : "decimal",
      minimumFractionDigits: decimals,
      maximumFractionDigits: isPercent || style.includes(".") ? decimals : 3,
    });
    return this.formats[style].format(value);
  }

  /** `de Ariel` is `d’Ariel`, and `à le loup` is `au loup`. @param {string} before @param {string} value */
  join(before, value) {
    const [last, first] = [/(\p{L}+)\s$/u.exec(before), /^\p{L}+/u.exec(value)?.[0]];
    if (!last || !first) return before + value;
    const [word, following] = [last[1].toLowerCase(), first.toLowerCase()];
    const replaced = (/** @type {string} */ merged) =>
      before.slice(0, last.index) + (last[1] === word ? merged : capitalised(merged));
    const contracted = this.contractions.get(`${word} ${first}`);
    if (contracted && value[first.length] === " ")
      return replaced(contracted) + value.slice(first.length);
    const isVowel =
      this.vowels.includes(following.normalize("NFD")[0]) &&
      !this.unelided.some((start) => following.startsWith(start));
    const elided = isVowel && this.elisions.get(word);
    if (!elided) return before + value;
    return replaced(/[’']$/.test(elided) ? elided : `${elided} `) + value;
  }
}
