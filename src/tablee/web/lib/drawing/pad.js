// The drawing pad: a finger, some colours, three brushes, a paint pot, an eraser and undo.

import { art, button, h, icon, picture, setAttribute } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { placeOn } from "/static/pages/workshop/controls.js";
import { flood } from "./flood.js";

/** @typedef {{colour: string, width: number, points: number[][]}} Stroke */

const HEIGHT = 900;
const PAPER = "#ffffff";
const WRIST_PIXELS = 90;
const CRAYONS = {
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
const BRUSHES = { thin: 12, medium: 32, thick: 90 };
const ERASER_WIDTH = 70;
/** The width of a stroke that fills what it touches. */
const POT = 0;

export class Pad {
  /** @type {(Stroke | "clear")[]} */
  #steps = [];
  /** @type {Map<number, Stroke>} By pointer, so that two fingers don't join their lines. */
  #drawing = new Map();
  #colour = CRAYONS.black;
  #width = BRUSHES.medium;
  #isErasing = false;

  /**
   * @param {number} shape width over height
   * @param {HTMLImageElement | null} start a picture to go on with
   * @param {(isCleared: boolean) => void} onChange
   */
  constructor(shape, start, onChange) {
    this.start = start;
    this.onChange = onChange;
    this.canvas = h("canvas", {
      class: "sheet",
      width: Math.round(HEIGHT * shape),
      height: HEIGHT,
      role: "img",
      "aria-label": say("workshop.page.sheet"),
      style: { "--shape": shape },
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#begin(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#extend(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#end(event),
      onpointercancel: (/** @type {PointerEvent} */ event) => this.#end(event),
    });
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { willReadFrequently: true })
    );
    this.undo = button({ label: say("workshop.page.undo"), icon: "undo" }, () => this.#take(null));
    this.clear = button({ label: say("workshop.page.clear"), icon: "trash" }, () =>
      this.#take("clear"),
    );
    this.#repaint();
  }

  get isUntouched() {
    return this.#steps.length === 0;
  }

  /** Null if there is nothing on it. @returns {Promise<Blob | null>} */
  async content() {
    const { data } = this.pen.getImageData(0, 0, this.canvas.width, HEIGHT);
    if (!new Uint32Array(data.buffer).some((pixel) => pixel !== 0xffffffff)) return null;
    return new Promise((done) => this.canvas.toBlob(done, "image/png"));
  }

  palette() {
    /** @type {[HTMLElement, () => boolean][]} */
    const wells = [];
    const show = () => {
      for (const [element, isOn] of wells) setAttribute(element, "aria-pressed", isOn());
    };
    /** @param {string} label @param {Node} content @param {() => boolean} isOn @param {() => void} pick */
    const well = (label, content, isOn, pick) => {
      const onclick = () => {
        this.#isErasing = false;
        pick();
        show();
      };
      const named = { "aria-label": say(label), title: say(label) };
      const properties = { type: "button", class: "well", onclick, ...named };
      const element = h("button", properties, content, icon("check"));
      wells.push([element, isOn]);
      return element;
    };
    const crayons = Object.entries(CRAYONS).map(([name, colour]) =>
      well(
        `workshop.crayon.${name}`,
        h("span", { class: "paint", style: { background: colour } }),
        () => !this.#isErasing && this.#colour === colour,
        () => {
          this.#colour = colour;
        },
      ),
    );
    const brushes = Object.entries({ ...BRUSHES, pot: POT }).map(([name, width]) =>
      well(
        `workshop.brush.${name}`,
        width === POT
          ? picture(art("icons/fill"), "pot")
          : h("span", { class: "dab", style: { width: `${Math.sqrt(width) * 8}%` } }),
        () => !this.#isErasing && this.#width === width,
        () => {
          this.#width = width;
        },
      ),
    );
    const eraser = well(
      "workshop.page.eraser",
      h("span", { class: "eraser" }),
      () => this.#isErasing,
      () => {
        this.#isErasing = true;
      },
    );
    show();
    return [h("div", { class: "wells" }, crayons), h("div", { class: "wells" }, brushes, eraser)];
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button !== 0 || Math.min(event.width, event.height) > WRIST_PIXELS) return;
    this.canvas.setPointerCapture(event.pointerId);
    const [colour, width] = this.#isErasing ? [PAPER, ERASER_WIDTH] : [this.#colour, this.#width];
    const stroke = { colour, width, points: [] };
    this.#steps.push(stroke);
    this.#drawing.set(event.pointerId, stroke);
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    const stroke = this.#drawing.get(event.pointerId);
    if (!stroke || (stroke.width === POT && stroke.points.length)) return;
    const [x, y] = placeOn(event, this.canvas);
    stroke.points.push([x * this.canvas.width, y * HEIGHT]);
    this.#paint({ ...stroke, points: stroke.points.slice(-2) });
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (!this.#drawing.delete(event.pointerId)) return;
    this.undo.disabled = false;
    this.onChange(false);
  }

  /** @param {"clear" | null} step null takes the last one back */
  #take(step) {
    if (step) this.#steps.push(step);
    else this.#steps.pop();
    this.#repaint();
    this.onChange(step === "clear");
  }

  #repaint() {
    const { pen, start, canvas } = this;
    const cleared = this.#steps.lastIndexOf("clear");
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, canvas.width, HEIGHT);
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
    if (width === POT) return flood(pen, points[0], colour);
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
