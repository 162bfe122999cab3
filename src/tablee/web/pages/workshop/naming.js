// A new edition begins with its name, be it blank or another's duplicate.

import { at, goTo } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { rememberFor } from "./known.js";

/**
 * @param {string} title
 * @param {{path: string, most: number, name?: string, game?: string, original?: string}} wish
 */
export function askName(title, { path, most, name, game, original }) {
  const input = h("input", {
    required: true,
    maxlength: most,
    value: name,
    placeholder: say("workshop.page.name-example"),
  });
  const create = attempt(async () => {
    const links = await api("POST", path, { body: { game, name: input.value }, token: ownerKey() });
    rememberFor("origins", links.id, { original });
    goTo(at(links.url));
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    create();
  };
  openDialog(
    title,
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, h("span", {}, say("workshop.page.edition-name")), input),
      h("button", { class: "button primary big" }, icon("next"), say("workshop.page.begin")),
    ),
  );
  input.focus();
  input.select();
}
