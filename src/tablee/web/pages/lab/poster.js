// The experiment as one picture, to keep, print or put in a slide.

import { art } from "/static/kit/dom.js";
import { box, image, OUTLINE, shapesOf, text } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

const [WIDTH, HEIGHT, MARGIN, SCALE] = [1280, 800, 28, 2];

/** @param {number} size */
const font = (size) => `600 ${size}px Fredoka, system-ui, sans-serif`;

/** Some browsers draw an SVG on a canvas only if it states its size. @param {string} href */
async function loadPicture(href) {
  const picture = new Image();
  picture.src = href;
  if (href.endsWith(".svg")) {
    const source = await (await fetch(href)).text();
    const sized = source.replace("<svg ", '<svg width="400" height="400" ');
    picture.src = `data:image/svg+xml,${encodeURIComponent(/<svg[^>]* width=/.test(source) ? source : sized)}`;
  }
  await picture.decode();
  return picture;
}

/** @param {CanvasRenderingContext2D} pen @param {Shape["at"]} at */
function traceBox(pen, { x, y, width, height, rx = 0 }) {
  const radius = Math.min(rx, width / 2, height / 2);
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

/** @param {CanvasRenderingContext2D} pen @param {Shape[]} shapes */
async function paint(pen, shapes) {
  for (const { tag, at, words = "" } of shapes) {
    pen.fillStyle = at.fill ?? "transparent";
    pen.strokeStyle = at.stroke ?? "transparent";
    pen.lineWidth = at["stroke-width"] ?? 1;
    pen.setLineDash(at["stroke-dasharray"]?.split(" ").map(Number) ?? []);
    pen.beginPath();
    if (tag === "image") {
      const picture = await loadPicture(at.href);
      const scale = at.width / Math.max(picture.width, picture.height);
      const [width, height] = [scale * picture.width, scale * picture.height];
      const [x, y] = [at.x + (at.width - width) / 2, at.y + (at.height - height) / 2];
      pen.drawImage(picture, x, y, width, height);
    } else if (tag === "text") {
      pen.font = font(at["font-size"]);
      pen.textAlign = at["text-anchor"] === "middle" ? "center" : at["text-anchor"];
      pen.fillText(words, at.x, at.y, at.room);
    } else if (tag === "line") {
      pen.moveTo(at.x1, at.y1);
      pen.lineTo(at.x2, at.y2);
    } else if (at.width && at.height) {
      traceBox(pen, at);
      pen.globalAlpha = at["fill-opacity"] ?? 1;
      pen.fill();
      pen.globalAlpha = 1;
    }
    pen.stroke();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} words @param {number} size @param {number} room */
function wrapped(pen, words, size, room) {
  pen.font = font(size);
  /** @type {string[]} */
  const rows = [];
  for (const word of words.split(" ")) {
    const longer = `${rows[rows.length - 1]} ${word}`;
    if (rows.length && pen.measureText(longer).width <= room) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

/** Squeezed if it is wider than `room`. @param {Shape} shape @param {number} room */
const fitted = (shape, room) => ({ ...shape, at: { ...shape.at, room } });

/**
 * @param {{title: string, subtitle: string, sentence: string}} words
 * @param {{heading: {title: string, detail: string} | null, chart: import("./types.js").Chart}[]} panels
 * @returns {Promise<Blob>}
 */
export async function poster({ title, subtitle, sentence }, panels) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH * SCALE,
    height: HEIGHT * SCALE,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SCALE, SCALE);
  const rows = wrapped(pen, sentence, 27, WIDTH - 2 * MARGIN - 130);
  await paint(pen, [
    box(0, 0, WIDTH, HEIGHT, { fill: "#fff6e3" }),
    image(art("lab"), MARGIN, 20, 96),
    text(title, MARGIN + 110, 66, 44, "start"),
    fitted(text(subtitle, MARGIN + 110, 104, 22, "start"), WIDTH - 2 * MARGIN - 110),
    image(art("coach"), MARGIN, HEIGHT - 128, 112),
    ...rows.map((row, index) =>
      text(row, MARGIN + 130, HEIGHT - 46 + 34 * (index - rows.length / 2), 27, "start"),
    ),
  ]);
  const width = (WIDTH - MARGIN) / panels.length - MARGIN;
  const height = HEIGHT - 276;
  for (const [place, { heading, chart }] of panels.entries()) {
    const top = heading ? 90 : 20;
    pen.save();
    pen.translate(MARGIN + place * (width + MARGIN), 132);
    await paint(pen, [
      box(0, 0, width, height, { fill: "#fffdf7", rx: 24, ...OUTLINE }),
      text(heading?.title ?? "", width / 2, 42, 28),
      fitted(text(heading?.detail ?? "", width / 2, 70, 19), width - 32),
    ]);
    pen.translate(20, top);
    await paint(pen, shapesOf(chart, width - 40, height - top - 14, place));
    pen.restore();
  }
  return new Promise((done, fail) => canvas.toBlob((blob) => (blob ? done(blob) : fail())));
}
