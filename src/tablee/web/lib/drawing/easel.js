// The large dialog in which a picture is made: a stage, tools beside it, and buttons at its foot.

import { at } from "/static/kit/addresses.js";
import { button, h, loadStyles } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { attempt } from "/static/lib/chrome.js";
import { fileButton } from "/static/lib/file-button.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

/**
 * @typedef {object} Easel
 * @property {string} step its name: another one starts its tools from the top
 * @property {Child | Child[]} stage
 * @property {number} [shape] the stage's width over its height
 * @property {(Child | Child[])[]} tools
 * @property {Child[]} [buttons]
 */

/** @type {Promise<unknown> | undefined} */
let styles;

export function loadEaselStyles() {
  styles ??= Promise.all(
    ["tools", "easel"].map((name) => loadStyles(at(`/static/lib/drawing/${name}.css`))),
  );
  return styles;
}

/** Warnings have a place of their own: always in sight, and nothing moves under a finger. @param {Easel} parts @param {Child} [warnings] */
export const easel = ({ step, stage, shape = 1, tools, buttons = [] }, warnings) =>
  h(
    "div",
    { class: "easel", "data-step": step, style: { "--stage-shape": shape } },
    h("div", { class: "stage" }, stage),
    h("div", { class: "scrolling tools", key: step, tabindex: 0 }, ...tools),
    h("div", { class: "foot" }, warnings, h("div", { class: "row footer" }, buttons)),
  );

/** @param {() => unknown} action */
export const doneButton = (action) =>
  button(
    { label: say("workshop.page.done"), icon: "check", kind: "primary done" },
    attempt(() => action()),
  );

/** The camera, where there is likely one, and the device's files. @param {(file: File) => unknown} use @param {() => unknown} [onclick] */
export function photoButtons(use, onclick) {
  const camera = { label: say("workshop.page.camera"), icon: "camera" };
  const upload = { label: say("workshop.page.upload"), icon: "upload" };
  return [
    ...(matchMedia("(any-pointer: coarse)").matches
      ? fileButton(camera, { accept: "image/*", capture: "environment", onclick }, use)
      : []),
    ...fileButton(upload, { accept: "image/*,.heic,.heif", onclick }, use),
  ];
}
