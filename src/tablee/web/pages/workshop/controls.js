// Small controls that the workshop's panels share.

import { button, h, setAttribute } from "/static/kit/dom.js";
import { request } from "/static/lib/api.js";

/**
 * Buttons of which one is pressed. `show` presses the one with that value.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: string, icon?: string, picture?: string}[]} choices
 * @param {(value: T) => unknown} choose
 */
export function choiceGroup(legend, choices, choose) {
  const buttons = choices.map((choice) =>
    button(choice, () => {
      show(choice.value);
      choose(choice.value);
    }),
  );
  /** @param {T} value */
  function show(value) {
    choices.forEach((choice, index) => {
      setAttribute(buttons[index], "aria-pressed", isSame(choice.value, value));
    });
  }
  const row = h("div", { class: "row" }, buttons);
  return { element: h("fieldset", {}, h("legend", {}, legend), row), show };
}

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A button that asks for a file. `onTap` runs first, and gives what to do with the file.
 * @param {import("/static/kit/dom.js").Look} look
 * @param {{accept: string, capture?: string}} settings
 * @param {() => (file: File) => unknown} onTap
 */
export function fileButton(look, settings, onTap) {
  let use = onTap();
  const input = h("input", { type: "file", hidden: true, ...settings });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) use(file);
  });
  const ask = () => {
    use = onTap();
    input.click();
  };
  return [button(look, ask), input];
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: "tick" }, input, label);
}

/** @param {Blob} content */
export async function decodePicture(content) {
  const image = new Image();
  image.src = URL.createObjectURL(content);
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

/** Where a pointer is on an element, as shares of its size. @param {PointerEvent} event @param {Element} element */
export function placeOn(event, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height];
}

/** Leaves equal words alone, so that a screen reader doesn't say them again. @param {Element | null} element @param {string} words */
export function setText(element, words) {
  if (element && element.textContent !== words) element.textContent = words;
}

/** @param {HTMLImageElement} image @param {string} url */
export function setPicture(image, url) {
  if (image.getAttribute("src") !== url) image.src = url;
}

/** @param {string | null} url @returns {Promise<Blob | null>} */
export async function fetchPicture(url) {
  const answer = url ? await request("GET", url) : null;
  // A picture that has just been removed leads to our own art.
  return answer && !answer.redirected ? answer.blob() : null;
}
