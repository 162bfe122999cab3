// Text that is saved as one types, and never replaces unawares what someone else has just saved.

import { button, fill, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain } from "/static/lib/api.js";
import { notice } from "/static/lib/chrome.js";
import { isConflict } from "./live.js";

const TYPING_PAUSE_MS = 700;

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} path of what it belongs to, from the edition's own
 * @property {string} key
 * @property {() => string | null} read
 * @property {number} most characters
 * @property {Record<string, string>} [attributes]
 * @property {string} [note]
 * @property {number} [rows] for more than one line
 * @property {boolean} [required]
 */

/** @param {import("./live.js").LiveEdition} live @param {Field} field @param {AbortSignal} [signal] */
export function savedField(live, field, signal) {
  const { label, path, key, read, rows } = field;
  const settings = { maxlength: field.most, autocomplete: "off", ...field.attributes };
  const input = rows ? h("textarea", { ...settings, rows }) : h("input", settings);
  const trouble = h("div", { class: "warning stack", role: "status" });
  let was = read();
  let isDirty = false;
  let timer = 0;
  let saving = Promise.resolve();
  input.value = was ?? "";

  function touch() {
    isDirty = true;
    live.markUnsaved(input, live.troubleOf(input));
    clearTimeout(timer);
    timer = setTimeout(flush, TYPING_PAUSE_MS);
  }

  function flush() {
    saving = saving.then(save);
  }

  async function save() {
    const now = input.value;
    if (!isDirty) return;
    try {
      if (now.trim() || !field.required) {
        await live.save("PATCH", path, { [key]: { was, now } });
        was = read();
      }
      if (input.value === now) settle();
    } catch (error) {
      live.markUnsaved(input, explain(error));
      if (signal?.aborted) {
        notice(explain(error));
        settle();
      } else if (isConflict(error)) offerBoth();
      else fill(trouble, explain(error));
    }
  }

  function settle() {
    isDirty = false;
    fill(trouble);
    live.markSaved(input);
  }

  function offerBoth() {
    const theirs = read();
    const keepTheirs = () => {
      input.value = theirs ?? "";
      was = theirs;
      settle();
    };
    const useMine = () => {
      was = theirs;
      flush();
    };
    fill(
      trouble,
      h("p", {}, say("workshop.page.other-words", { words: theirs ?? "…" })),
      h(
        "div",
        { class: "row" },
        button({ label: say("workshop.page.keep-theirs") }, keepTheirs),
        button({ label: say("workshop.page.use-mine") }, useMine),
      ),
    );
  }

  live.follow(() => {
    if (document.activeElement === input || isDirty) return;
    if (read() !== was || (field.required && !input.value.trim())) input.value = read() ?? "";
    was = read();
  }, signal);
  input.addEventListener("input", touch);
  input.addEventListener("change", flush);
  document.addEventListener("visibilitychange", flush, { signal });
  signal?.addEventListener("abort", flush);
  const note = field.note && h("span", { class: "aside" }, field.note);
  const labelled = h("label", { class: "field" }, h("span", {}, label), input, note);
  return { input, element: h("div", { class: "saved-field" }, labelled, trouble) };
}
