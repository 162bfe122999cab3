// Asks a child for one picture, drawn or photographed. It needs no edition, and nothing is sent.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { kept } from "/static/kit/render.js";
import { notice, openDialog } from "/static/lib/chrome.js";
import { asPng, loadPicture, penOf } from "./canvases.js";
import { doneButton, easel, loadEaselStyles, photoButtons } from "./easel.js";
import { flood } from "./flood.js";
import { Framing } from "./framing.js";
import { Pad } from "./pad.js";
import { palette } from "./palette.js";

/**
 * A square PNG, transparent around what she drew, however she leaves. Null if she changed nothing.
 * @param {{title: string, start?: Blob | string | null, side?: number}} wish `side` is in pixels
 * @returns {Promise<Blob | null>}
 */
export async function askForPicture({ title, start, side = 320 }) {
  const [begun] = await Promise.all([loadPicture(start), loadEaselStyles()]);
  const pad = new Pad(1, begun);
  /** @type {Framing | null} */
  let framing = null;

  /** @param {File} file */
  async function frame(file) {
    const photo = await loadPicture(file);
    if (photo) framing = new Framing(photo, 1);
    else notice(say("workshop.page.no-picture"));
  }

  /** @param {boolean} isKept */
  function leaveFrame(isKept) {
    if (framing && isKept) pad.cover(framing.cut());
    framing = null;
  }

  const drawing = () => ({
    step: "pad",
    stage: kept(pad.canvas),
    tools: [palette(pad), h("div", { class: "row" }, photoButtons(frame))],
    buttons: [doneButton(() => dialog.close())],
  });
  /** @param {Framing} photo */
  const cropping = (photo) => ({
    step: "frame",
    stage: kept(photo.element),
    tools: photo.tools(),
    buttons: [
      button({ label: say("workshop.page.discard") }, () => leaveFrame(false)),
      doneButton(() => leaveFrame(true)),
    ],
  });
  const dialog = openDialog(title, () => easel(framing ? cropping(framing) : drawing()));
  dialog.classList.add("roomy");
  await new Promise((closed) => dialog.addEventListener("close", closed));
  leaveFrame(true);
  return pad.isUntouched || pad.isBlank ? null : cutOut(pad.canvas, side);
}

/** @param {HTMLCanvasElement} sheet @param {number} side */
function cutOut(sheet, side) {
  const pen = penOf(sheet);
  const ends = [0, sheet.width - 1];
  for (const [x, y] of ends.flatMap((across) => ends.map((down) => [across, down]))) {
    const isPaper = pen.getImageData(x, y, 1, 1).data.every((channel) => channel === 255);
    if (isPaper) flood(pen, [x, y], "#ffffff", 0);
  }
  // However small she drew it, it fills the picture and stands on its lower edge.
  const { left, top, right, bottom } = inkedPart(pen);
  const span = Math.max(right - left, bottom - top);
  const small = h("canvas", { width: side, height: side });
  const copy = Object.assign(penOf(small), { imageSmoothingQuality: "high" });
  copy.drawImage(sheet, (left + right - span) / 2, bottom - span, span, span, 0, 0, side, side);
  return asPng(small);
}

/** @param {CanvasRenderingContext2D} pen */
function inkedPart(pen) {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (!data[4 * index + 3]) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return { left, top, right, bottom };
}
