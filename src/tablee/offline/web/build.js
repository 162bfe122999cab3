// What one build knows of itself. `tablee site` writes the real values in place of this file.

/** Names the folder of this version's files, and its cache. */
export const VERSION = "";

/** The folder of Pyodide, from the site's root. */
export const PYODIDE = "";

/** Each page's addresses, as a regular expression, and its name. @type {[string, string][]} */
export const PAGES = [];
