// The paint pot: a canvas has no flood fill of its own.

/** How far from the first pixel's colour another may be, in all three channels together. */
const TOLERANCE = 90;

/** @param {CanvasRenderingContext2D} pen @param {number[]} point @param {string} colour `#rrggbb` */
export function flood(pen, [x, y], colour, opacity = 255) {
  const { width, height } = pen.canvas;
  const image = pen.getImageData(0, 0, width, height);
  const { data } = image;
  const first = Math.min(Math.floor(y), height - 1) * width + Math.min(Math.floor(x), width - 1);
  const [red, green, blue] = data.subarray(4 * first);
  const paint = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const seen = new Uint8Array(width * height);
  const waiting = [first];
  const visit = (/** @type {number} */ pixel) => {
    if (seen[pixel] !== 0) return;
    seen[pixel] = 1;
    waiting.push(pixel);
  };
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    const at = 4 * pixel;
    const gap =
      Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue);
    if (gap > TOLERANCE) continue;
    data[at] = paint[0];
    data[at + 1] = paint[1];
    data[at + 2] = paint[2];
    data[at + 3] = opacity;
    if (pixel % width) visit(pixel - 1);
    if ((pixel + 1) % width) visit(pixel + 1);
    visit(pixel - width);
    visit(pixel + width);
  }
  pen.putImageData(image, 0, 0);
}
