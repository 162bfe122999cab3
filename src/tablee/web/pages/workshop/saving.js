// Saving as one goes, and asking before replacing what someone else has just saved.

import { button, download, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain } from "/static/lib/api.js";
import { notice, openDialog } from "/static/lib/chrome.js";
import { isConflict } from "./live.js";
import { WORDS } from "./words.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */

const TYPING_PAUSE_MS = 700;

/**
 * Runs `save` after a pause in the changes, one run at a time, and before the page is hidden.
 * @param {LiveEdition} live @param {() => Promise<unknown>} save
 * @param {number} pause @param {AbortSignal} [signal]
 */
export function autosaver(live, save, pause, signal) {
  let isDirty = false;
  let timer = 0;
  /** @type {Promise<void> | null} */
  let running = null;
  /** @type {(() => void) | null} */
  let release = null;
  async function run() {
    while (isDirty) {
      isDirty = false;
      await save().catch((error) => notice(explain(error)));
    }
    running = null;
    release?.();
    release = null;
  }
  function flush() {
    clearTimeout(timer);
    if (isDirty) running ??= run();
    return running;
  }
  document.addEventListener("visibilitychange", flush, { signal });
  addEventListener("beforeunload", flush, { signal });
  signal?.addEventListener("abort", flush);
  return {
    flush,
    isIdle: () => !isDirty && !running,
    touch() {
      isDirty = true;
      release ??= live.hold();
      clearTimeout(timer);
      timer = setTimeout(flush, pause);
    },
  };
}

/**
 * Shows both versions side by side. Closing the dialog keeps the other person's.
 * @param {Node} theirs @param {Node} mine @param {Node} [extra]
 * @returns {Promise<boolean>}
 */
function prefersMine(theirs, mine, extra) {
  return new Promise((answer) => {
    /** @param {Node} shown @param {string} label @param {boolean} isMine */
    const option = (shown, label, isMine) => {
      const onclick = () => {
        answer(isMine);
        dialog.close();
      };
      return h("button", { type: "button", class: "button version", onclick }, shown, label);
    };
    const dialog = openDialog(
      say(WORDS.conflict),
      h(
        "div",
        { class: "stack" },
        h("p", {}, say(WORDS.conflictHow)),
        h(
          "div",
          { class: "versions" },
          option(theirs, say(WORDS.keepTheirs), false),
          option(mine, say(WORDS.useMine), true),
        ),
        extra,
      ),
    );
    dialog.addEventListener("close", () => answer(false));
  });
}

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} path of what it belongs to, from the edition's own
 * @property {string} key
 * @property {() => string | null} read
 * @property {number} most characters
 * @property {string} [placeholder]
 * @property {string} [note]
 * @property {number} [rows] for more than one line
 * @property {boolean} [required]
 */

/** @param {LiveEdition} live @param {Field} field @param {AbortSignal} [signal] */
export function savedField(live, field, signal) {
  const { label, path, key, read, rows, placeholder } = field;
  const settings = { maxlength: field.most, placeholder, autocomplete: "off" };
  const input = rows ? h("textarea", { ...settings, rows }) : h("input", settings);
  let was = read();
  input.value = was ?? "";

  async function save() {
    const now = input.value;
    if (field.required && !now.trim()) return;
    try {
      await live.save("PATCH", path, { [key]: { was, now } });
      was = read();
    } catch (error) {
      if (!isConflict(error)) throw error;
      const theirs = read();
      const quoted = (/** @type {string | null} */ words) => h("q", {}, words || "…");
      if (await prefersMine(quoted(theirs), quoted(input.value))) saver.touch();
      else input.value = theirs ?? "";
      was = theirs;
    }
  }
  const saver = autosaver(live, save, TYPING_PAUSE_MS, signal);
  function follow() {
    const isEmptied = field.required && !input.value.trim();
    if (document.activeElement === input || !saver.isIdle()) return;
    if (read() !== was || isEmptied) input.value = read() ?? "";
    was = read();
  }
  input.addEventListener("input", saver.touch);
  input.addEventListener("change", saver.flush);
  live.addEventListener("change", follow, { signal });
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    input,
    field.note && h("span", { class: "aside" }, field.note),
  );
}

/**
 * Replaces one piece's picture, as it was when this was made, and then our own later versions.
 * Its answer is null if the user preferred someone else's picture.
 * @param {LiveEdition} live @param {string} piece @param {string} ourArt
 */
export function pictureSaver(live, piece, ourArt) {
  let was = live.edition.pieces[piece].version;

  /**
   * @param {Blob | null} content null brings our art back
   * @param {Record<string, string>} [settings]
   * @returns {Promise<{brightened?: boolean} | null>}
   */
  return async function save(content, settings = { brighten: "false" }) {
    const query = new URLSearchParams({ ...(content && settings), was: was ?? "" });
    try {
      const path = `/pieces/${piece}/picture?${query}`;
      const answer = await live.save(content ? "PUT" : "DELETE", path, content ?? undefined);
      was = (answer.edition ?? answer).pieces[piece].version;
      return answer;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    const theirs = live.edition.pieces[piece];
    const mine = content ? URL.createObjectURL(content) : ourArt;
    const look = { label: say(WORDS.saveMine), icon: "download", kind: "quiet" };
    const name = `${piece}.${content?.type.includes("png") ? "png" : "jpg"}`;
    const keepCopy = content ? button(look, () => download(content, name)) : undefined;
    const isMine = await prefersMine(picture(theirs.picture ?? ourArt), picture(mine), keepCopy);
    URL.revokeObjectURL(mine);
    if (!isMine) return null;
    was = theirs.version;
    return save(content, settings);
  };
}
