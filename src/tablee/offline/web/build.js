// What one build knows of itself. `tablee site` writes the real values in place of this file.

/** Names the folder of this version's files, and its cache. */
export const VERSION = "";

/** The folder of Pyodide, from the site's root. */
export const PYODIDE = "";

/** Each page's addresses, as a regular expression, and its name. @type {[string, string][]} */
export const PAGES = [];

/** Whether the kernels could be compiled. */
export const HAS_KERNELS = false;

/** Typst's folder, and the name and size of what a first printing fetches from it. */
export const TYPST = { folder: "", files: /** @type {[string, number][]} */ ([]) };
