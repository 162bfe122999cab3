// Reads the catalogues' ICU patterns. Its twin, `core/patterns.py`, lists what they may hold.

/** @typedef {{name: string, kind: string, style: string, branches: Map<string, Parts>}} Field */
/** @typedef {(string | Field)[]} Parts */

const FIELD = /\{\s*(\w+)\s*(?:,\s*(number|plural|select)\s*(?:,([^{}]*)(?=\})|,)?)?/y;
const BRANCH = /\s*(=?\w+)\s*\{/y;
const CLOSING = /\s*\}/y;
const LITERAL = /'(')|'([{}][^']*)'|(.[^{}#']*)/sy;

/** @param {string} pattern @returns {Parts} */
export function parse(pattern) {
  let at = 0;

  /** @param {RegExp} token */
  function take(token) {
    token.lastIndex = at;
    const found = token.exec(pattern);
    if (found) at = token.lastIndex;
    return found;
  }

  /** @param {RegExp} token */
  function expect(token) {
    const found = take(token);
    if (!found) throw new Error(`Can't read the message "${pattern}" at character ${at}.`);
    return found;
  }

  /** Up to the next closing brace. @param {string} count the value that `#` stands for */
  function parts(count) {
    /** @type {Parts} */
    const found = [];
    while (at < pattern.length && pattern[at] !== "}") {
      if (pattern[at] === "{") found.push(field(count));
      else if (count && take(/#/y))
        found.push({ name: count, kind: "number", style: "", branches: new Map() });
      else found.push(expect(LITERAL).slice(1).join(""));
    }
    return found;
  }

  /** @param {string} count @returns {Field} */
  function field(count) {
    const [, name, kind = "", style = ""] = expect(FIELD);
    const branches = new Map();
    for (let branch = take(BRANCH); branch; branch = take(BRANCH)) {
      branches.set(branch[1], parts(kind === "plural" ? name : count));
      expect(CLOSING);
    }
    expect(CLOSING);
    return { name, kind, style: style.trim(), branches };
  }

  return parts("");
}
