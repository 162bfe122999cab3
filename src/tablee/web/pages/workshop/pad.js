// The drawing pad: a finger, some colours, three brushes, an eraser and undo.

import { button, h, icon, setAttribute } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { placeOn } from "./controls.js";
import { BRUSH_NAMES, CRAYON_NAMES, WORDS } from "./words.js";

/** @typedef {{colour: string, width: number, points: number[][]}} Stroke */

const HEIGHT = 900;
const ERASER = "eraser";
const WRIST_PIXELS = 90;
/** @type {Record<keyof typeof CRAYON_NAMES, string>} */
const CRAYONS = {
  black: "#3b2a35",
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
/** @type {Record<keyof typeof BRUSH_NAMES, number>} */
const BRUSHES = { thin: 12, medium: 32, thick: 90 };

export class Pad {
  /** @type {(Stroke | "clear")[]} */
  #steps = [];
  /** @type {Map<number, Stroke>} By pointer, so that two fingers don't join their lines. */
  #drawing = new Map();
  #colour = CRAYONS.black;
  #width = BRUSHES.medium;

  /**
   * @param {number} shape width over height
   * @param {HTMLImageElement | null} start a picture to go on with
   * @param {() => void} onChange
   */
  constructor(shape, start, onChange) {
    this.start = start;
    this.onChange = onChange;
    this.canvas = h("canvas", {
      class: "sheet",
      width: Math.round(HEIGHT * shape),
      height: HEIGHT,
      role: "img",
      "aria-label": say(WORDS.sheet),
      style: { "--shape": shape },
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#begin(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#extend(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#end(event),
      onpointercancel: (/** @type {PointerEvent} */ event) => this.#end(event),
    });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.undo = button({ label: say(WORDS.undo), icon: "undo" }, () => this.#take(null));
    this.clear = button({ label: say(WORDS.clear), icon: "trash" }, () => this.#take("clear"));
    this.#repaint();
  }

  get isUntouched() {
    return this.#steps.length === 0;
  }

  /** Null if there is nothing on it. @returns {Promise<Blob | null>} */
  async content() {
    const { data } = this.pen.getImageData(0, 0, this.canvas.width, HEIGHT);
    if (!new Uint32Array(data.buffer).some(Boolean)) return null;
    return new Promise((done) => this.canvas.toBlob(done, "image/png"));
  }

  palette() {
    const crayons = Object.entries(CRAYONS).map(([name, colour]) => ({
      label: say(CRAYON_NAMES[/** @type {keyof typeof CRAYONS} */ (name)]),
      style: { background: colour },
      content: null,
      pick: () => this.#dip(colour),
    }));
    const eraser = {
      label: say(WORDS.eraser),
      style: {},
      content: h("span", { class: "eraser" }),
      pick: () => this.#dip(ERASER),
    };
    const brushes = Object.entries(BRUSHES).map(([name, width]) => ({
      label: say(BRUSH_NAMES[/** @type {keyof typeof BRUSHES} */ (name)]),
      style: {},
      content: h("span", { class: "dab", style: { width: `${Math.sqrt(width) * 8}%` } }),
      pick: () => {
        this.#width = width;
      },
    }));
    return [wells([...crayons, eraser], 0), wells(brushes, 1)];
  }

  /** @param {string} colour */
  #dip(colour) {
    this.#colour = colour;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0 || Math.min(event.width, event.height) > WRIST_PIXELS) return;
    this.canvas.setPointerCapture(event.pointerId);
    const stroke = { colour: this.#colour, width: this.#width, points: [] };
    this.#steps.push(stroke);
    this.#drawing.set(event.pointerId, stroke);
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    const stroke = this.#drawing.get(event.pointerId);
    if (!stroke) return;
    const [x, y] = placeOn(event, this.canvas);
    stroke.points.push([x * this.canvas.width, y * HEIGHT]);
    this.#paint({ ...stroke, points: stroke.points.slice(-2) });
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (!this.#drawing.delete(event.pointerId)) return;
    this.undo.disabled = false;
    this.onChange();
  }

  /** @param {"clear" | null} step null takes the last one back */
  #take(step) {
    if (step) this.#steps.push(step);
    else this.#steps.pop();
    this.#repaint();
    this.onChange();
  }

  #repaint() {
    const { pen, start, canvas } = this;
    const cleared = this.#steps.lastIndexOf("clear");
    pen.globalCompositeOperation = "source-over";
    pen.clearRect(0, 0, canvas.width, HEIGHT);
    if (start && cleared < 0) {
      const scale = Math.min(canvas.width / start.width, HEIGHT / start.height);
      const [width, height] = [start.width * scale, start.height * scale];
      pen.drawImage(start, (canvas.width - width) / 2, (HEIGHT - height) / 2, width, height);
    }
    for (const step of this.#steps.slice(cleared + 1)) this.#paint(/** @type {Stroke} */ (step));
    this.undo.disabled = this.isUntouched;
  }

  /** @param {Stroke} stroke */
  #paint({ colour, width, points }) {
    const { pen } = this;
    pen.globalCompositeOperation = colour === ERASER ? "destination-out" : "source-over";
    pen.strokeStyle = colour === ERASER ? "#000" : colour;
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

/**
 * Round buttons of which one is chosen.
 * @param {{label: string, style: object, content: Node | null, pick: () => void}[]} tools
 * @param {number} first
 */
function wells(tools, first) {
  const buttons = tools.map(({ label, style, content, pick }, index) => {
    const onclick = () => {
      for (const other of buttons) setAttribute(other, "aria-pressed", other === buttons[index]);
      pick();
    };
    const states = { "aria-label": label, title: label, "aria-pressed": index === first };
    return h(
      "button",
      { type: "button", class: "well", style, onclick, ...states },
      content,
      icon("check"),
    );
  });
  return h("div", { class: "wells" }, buttons);
}
