// The sheet on which a finger or a stylus draws. `palette.js` shows its tools.

import { h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { redraw } from "/static/kit/render.js";
import { penOf, placeOn } from "./canvases.js";
import { flood } from "./flood.js";

/** @typedef {{colour: string, width: number, points: number[][]}} Stroke */
/** All that came before is hidden under a picture, or a clean sheet. @typedef {{picture: HTMLImageElement | HTMLCanvasElement | null}} Cover */

export const CRAYONS = {
  black: "#3b2a35",
  grey: "#9a98a0",
  red: "#e2372f",
  orange: "#f5891f",
  yellow: "#fbd12c",
  green: "#4aa83c",
  sky: "#6fcdf2",
  blue: "#2a62d0",
  purple: "#8a4fd0",
  pink: "#f48fbd",
  peach: "#f7c9a0",
  brown: "#8a5a33",
};
/** Their widths. The pot fills what it touches. */
export const BRUSHES = { thin: 12, medium: 32, thick: 90, pot: 0 };

const HEIGHT = 900;
const PAPER = "#ffffff";
const ERASER_WIDTH = 70;
const WRIST_PIXELS = 90;
/** For so long after a stylus was seen, a touch is the hand that holds it. */
const STYLUS_MS = 1500;

export class Pad {
  tool = { colour: CRAYONS.black, width: BRUSHES.medium, isErasing: false };

  /** @type {(Stroke | Cover)[]} */
  #steps;
  /** @type {Map<number, Stroke>} By pointer, so that two fingers don't join their lines. */
  #drawing = new Map();
  #stylusSeenAt = -Infinity;
  #isStylusDown = false;

  /**
   * @param {number} shape width over height
   * @param {HTMLImageElement | null} start a picture to go on with
   * @param {(isCleared: boolean) => void} [onChange]
   */
  constructor(shape, start, onChange = () => {}) {
    this.onChange = onChange;
    this.#steps = [{ picture: start }];
    this.canvas = h("canvas", {
      class: "sheet",
      width: Math.round(HEIGHT * shape),
      height: HEIGHT,
      role: "img",
      "aria-label": say("workshop.page.sheet"),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#begin(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#extend(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#end(event),
      onpointercancel: (/** @type {PointerEvent} */ event) => this.#end(event),
    });
    this.pen = penOf(this.canvas);
    this.#repaint();
  }

  get isUntouched() {
    return this.#steps.length === 1;
  }

  get isBlank() {
    const { data } = this.pen.getImageData(0, 0, this.canvas.width, HEIGHT);
    return new Uint32Array(data.buffer).every((pixel) => pixel === 0xffffffff);
  }

  undo() {
    if (this.isUntouched) return;
    this.#steps.pop();
    this.#repaint();
    this.onChange(false);
  }

  /** @param {Cover["picture"]} picture */
  cover(picture) {
    this.#steps.push({ picture });
    this.#repaint();
    this.onChange(true);
  }

  /** @param {PointerEvent} event */
  #isPalm({ pointerType, width, height, timeStamp }) {
    if (pointerType === "pen") this.#stylusSeenAt = timeStamp;
    const holdsStylus = this.#isStylusDown || timeStamp - this.#stylusSeenAt < STYLUS_MS;
    return pointerType === "touch" && (holdsStylus || Math.min(width, height) > WRIST_PIXELS);
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0 || this.#isPalm(event)) return;
    if (event.pointerType === "pen") {
      this.#isStylusDown = true;
      // The hand often lands first.
      for (const pointer of this.#drawing.keys()) this.#takeBack(pointer);
    }
    this.canvas.setPointerCapture(event.pointerId);
    const { isErasing, ...chosen } = this.tool;
    const stroke = { ...(isErasing ? { colour: PAPER, width: ERASER_WIDTH } : chosen), points: [] };
    this.#steps.push(stroke);
    this.#drawing.set(event.pointerId, stroke);
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    if (this.#isPalm(event)) this.#takeBack(event.pointerId);
    const stroke = this.#drawing.get(event.pointerId);
    if (!stroke || (stroke.width === BRUSHES.pot && stroke.points.length)) return;
    const [x, y] = placeOn(event, this.canvas);
    stroke.points.push([x * this.canvas.width, y * HEIGHT]);
    this.#paint({ ...stroke, points: stroke.points.slice(-2) });
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (event.pointerType === "pen") this.#isStylusDown = false;
    if (this.#isPalm(event) || event.type === "pointercancel") this.#takeBack(event.pointerId);
    if (!this.#drawing.delete(event.pointerId)) return;
    this.onChange(false);
    redraw();
  }

  /** @param {number} pointer */
  #takeBack(pointer) {
    const stroke = this.#drawing.get(pointer);
    if (!this.#drawing.delete(pointer)) return;
    this.#steps = this.#steps.filter((step) => step !== stroke);
    this.#repaint();
  }

  #repaint() {
    const last = this.#steps.map((step) => "picture" in step).lastIndexOf(true);
    for (const step of this.#steps.slice(last)) {
      if ("picture" in step) this.#lay(step);
      else this.#paint(step);
    }
  }

  /** @param {Cover} cover */
  #lay({ picture }) {
    const { pen, canvas } = this;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, canvas.width, HEIGHT);
    if (!picture) return;
    const scale = Math.min(canvas.width / picture.width, HEIGHT / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    pen.drawImage(picture, (canvas.width - width) / 2, (HEIGHT - height) / 2, width, height);
  }

  /** @param {Stroke} stroke */
  #paint({ colour, width, points }) {
    const { pen } = this;
    if (width === BRUSHES.pot) return flood(pen, points[0], colour);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.beginPath();
    // A line of no length would draw nothing, and a tap must leave a dot.
    pen.moveTo(points[0][0] - 0.1, points[0][1]);
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.stroke();
  }
}
