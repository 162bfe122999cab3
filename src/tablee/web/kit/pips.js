import { h } from "./dom.js";

/** A number as dots, for those who can't read numerals yet. @param {number} count */
export const pips = (count) =>
  h(
    "span",
    { class: "pips" },
    Array.from({ length: count }, () => h("i")),
  );
