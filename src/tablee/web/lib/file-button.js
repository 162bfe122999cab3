import { button, h } from "/static/kit/dom.js";

/**
 * A button that asks for files.
 * @param {import("/static/kit/dom.js").Look} look
 * @param {{accept: string, capture?: string, multiple?: boolean, onclick?: () => unknown}} input
 * @param {(...files: File[]) => unknown} use
 */
export function fileButton(look, input, use) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    return files.length && use(...files);
  }
  /** @param {any} event */
  const ask = ({ currentTarget }) => currentTarget.nextElementSibling.click();
  return [button(look, ask), h("input", { type: "file", hidden: true, ...input, onchange })];
}
