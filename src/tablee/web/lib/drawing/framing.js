// Choosing how a photo is cropped and turned. It follows a finger, so it moves its own elements.

import { button, h, setStyle } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { penOf, placeOn } from "./canvases.js";

const SHOWN_SIDE = 1000;
const SMALLEST = 0.1;
const STEP = 0.04;
/** Which edges of the crop each corner holds: 0 left, 1 top, 2 right, 3 bottom. */
const CORNERS = { nw: [0, 1], ne: [2, 1], sw: [0, 3], se: [2, 3] };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Framing {
  #turn = 0;
  #crop = [0, 0, 1, 1];
  #canvas = h("canvas", { role: "img", "aria-label": say("workshop.page.photo") });
  #shade = h("div", { class: "shade" });
  #frame = h("div", { class: "frame" });

  /** @param {HTMLImageElement} image @param {number} shape that of the piece: width over height */
  constructor(image, shape) {
    this.image = image;
    this.shape = shape;
    this.element = h(
      "div",
      { class: "framing" },
      this.#canvas,
      h("div", { class: "shades" }, this.#shade),
      this.#frame,
    );
    this.#drag(this.#frame, (x, y) => this.#slide(x, y));
    for (const [name, edges] of Object.entries(CORNERS)) this.#addCorner(name, edges);
    this.#paint();
  }

  /** As the server's query takes them. */
  get settings() {
    return { turn: String(this.#turn), crop: this.#crop.map((edge) => edge.toFixed(4)).join(",") };
  }

  /** The largest part of the frame that has the piece's shape. */
  cut() {
    this.#fit();
    const sides = [this.#canvas.width, this.#canvas.height];
    const [left, top, right, bottom] = this.#crop.map((edge, index) => edge * sides[index % 2]);
    const canvas = h("canvas", { width: Math.ceil(right - left), height: Math.ceil(bottom - top) });
    penOf(canvas).drawImage(this.#canvas, -left, -top);
    return canvas;
  }

  /** Everything can also be done by taps alone. */
  tools() {
    return [
      h("p", {}, say("workshop.page.frame-how")),
      h(
        "div",
        { class: "sources" },
        button({ label: say("workshop.page.turn"), icon: "turn" }, () => this.#rotate()),
        button({ label: say("workshop.page.closer"), icon: "plus" }, () => this.#zoom(STEP)),
        button({ label: say("workshop.page.farther"), icon: "minus" }, () => this.#zoom(-STEP)),
      ),
      this.shape < 1 &&
        button({ label: say("workshop.page.card-shape"), icon: "crop" }, () => this.#fit()),
    ];
  }

  /** @param {string} name @param {number[]} edges */
  #addCorner(name, [across, down]) {
    const label = say(`workshop.corner.${name}`);
    const corner = h("button", { type: "button", class: `corner ${name}`, "aria-label": label });
    const move = (/** @type {number} */ x, /** @type {number} */ y) => {
      this.#moveEdge(across, x);
      this.#moveEdge(down, y);
    };
    corner.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      move(arrow[0] * STEP, arrow[1] * STEP);
    });
    this.#drag(corner, move);
    this.#frame.append(corner);
  }

  /** @param {HTMLElement} handle @param {(x: number, y: number) => void} move */
  #drag(handle, move) {
    let from = [0, 0];
    let cropBefore = this.#crop;
    handle.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      handle.setPointerCapture(event.pointerId);
      from = placeOn(event, this.#canvas);
      cropBefore = [...this.#crop];
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const [x, y] = placeOn(event, this.#canvas);
      this.#crop = [...cropBefore];
      move(x - from[0], y - from[1]);
    });
  }

  /** @param {number} edge @param {number} by */
  #moveEdge(edge, by) {
    const opposite = this.#crop[(edge + 2) % 4];
    const [low, high] = edge < 2 ? [0, opposite - SMALLEST] : [opposite + SMALLEST, 1];
    this.#crop[edge] = clamp(this.#crop[edge] + by, low, high);
    this.#place();
  }

  /** @param {number} x @param {number} y */
  #slide(x, y) {
    const [left, top, right, bottom] = this.#crop;
    const by = [clamp(x, -left, 1 - right), clamp(y, -top, 1 - bottom)];
    this.#crop = this.#crop.map((edge, index) => edge + by[index % 2]);
    this.#place();
  }

  /** @param {number} by */
  #zoom(by) {
    for (const edge of [0, 1, 2, 3]) this.#moveEdge(edge, edge < 2 ? by : -by);
  }

  #fit() {
    const [left, top, right, bottom] = this.#crop;
    const wanted = (this.shape * this.#canvas.height) / this.#canvas.width;
    const height = Math.min(bottom - top, (right - left) / wanted);
    const [x, y] = [(right - left - height * wanted) / 2, (bottom - top - height) / 2];
    this.#crop = [left + x, top + y, right - x, bottom - y].map((edge) => clamp(edge, 0, 1));
    this.#place();
  }

  #rotate() {
    const [left, top, right, bottom] = this.#crop;
    this.#crop = [1 - bottom, left, 1 - top, right];
    this.#turn = (this.#turn + 90) % 360;
    this.#paint();
  }

  #paint() {
    const { image } = this;
    const scale = SHOWN_SIDE / Math.max(image.width, image.height);
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = this.#canvas;
    [canvas.width, canvas.height] = this.#turn % 180 ? [height, width] : [width, height];
    const pen = penOf(canvas);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.rotate((this.#turn * Math.PI) / 180);
    pen.drawImage(image, -width / 2, -height / 2, width, height);
    setStyle(this.element, { "--shape": canvas.width / canvas.height });
    this.#place();
  }

  #place() {
    const [left, top, right, bottom] = this.#crop;
    const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
    for (const element of [this.#frame, this.#shade]) setStyle(element, { inset });
  }
}
