// `workshop/whitening.py`, which explains each step, for a device. It has no Pillow, and NumPy
// would stay in its memory from the first photo on. A test holds the two to one result.

const SIDE = 96;
const FINE = 3 * SIDE;
const DARKEST_PAPER = 90;
const STRONGEST_CAST = 0.36;
const TINT_TOLERANCE = 0.028;
const SHADOW_STEP = 0.045;
const CROSSINGS = 3;
const LEAST_PAPER = 0.2;
const WHITE_POINT = 0.93;
const REACHES = [
  [1.2, 1],
  [5, 1e-2],
  [16, 1e-4],
  [60, 1e-6],
];

/** One channel of a square picture, row by row. @typedef {Float64Array} Plane */

/** @param {number} side @param {(x: number, y: number) => number} value @returns {Plane} */
const plane = (side, value) =>
  new Float64Array(side * side).map((_, i) => value(i % side, Math.floor(i / side)));

/** @param {Plane[]} colour @returns {Plane} */
const brightnessOf = ([red, green, blue]) =>
  red.map((value, i) => (value + green[i] + blue[i]) / 3);

/** @param {Plane} values @param {boolean[]} mask */
const among = (values, mask) => values.filter((_, i) => mask[i]);

/** @param {Plane} values @param {number} share */
function percentile(values, share) {
  const [sorted, place] = [values.slice().sort(), (values.length - 1) * share];
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

/** In place. False if it is no drawing on paper, or if its paper is already white. @param {ImageData} image */
export function whiten({ data, width, height }) {
  if (Math.min(width, height) < 32) return false;
  const small = [0, 1, 2].map((channel) =>
    averaged(FINE, width, height, (i) => data[4 * i + channel]),
  );
  const cells = small.map((fine) => {
    const withoutLines = filtered(filtered(fine, Math.max), Math.min);
    return averaged(SIDE, FINE, FINE, (i) => withoutLines[i] + 1);
  });
  const paper = barePaper(cells);
  const bare = cells.flatMap((channel) => [...among(channel, paper)]);
  if (bare.length < 3 * SIDE * SIDE * LEAST_PAPER) return false;
  if (percentile(Float64Array.from(bare), 0.05) > 248) return false;
  const light = spread(cells, paper);
  const isDrawn = small.some((fine, channel) =>
    fine.some((value, i) => value <= 0.8 * sampled(light[channel], i, FINE, FINE)),
  );
  if (!isDrawn) return false;
  for (let i = 0; i < width * height; i++)
    for (let channel = 0; channel < 3; channel++) {
      const white = sampled(light[channel], i, width, height) * WHITE_POINT;
      data[4 * i + channel] = Math.min(1, data[4 * i + channel] / white) ** 1.2 * 255;
    }
  return true;
}

/** @param {ImageData} image */
export function hasFlatBackground({ data, width, height }) {
  const pixels = new Uint32Array(data.buffer);
  const middle = (/** @type {number} */ cell, /** @type {number} */ length) =>
    Math.floor(((cell + 0.5) * length) / 64);
  const counts = new Map();
  for (const colour of plane(64, (x, y) => pixels[middle(y, height) * width + middle(x, width)]))
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return Math.max(...counts.values()) > 64 * 64 * LEAST_PAPER;
}

/** @param {number} side @param {number} width @param {number} height @param {(i: number) => number} value */
function averaged(side, width, height, value) {
  const span = (/** @type {number} */ cell, /** @type {number} */ length) => {
    const start = Math.min(length - 1, Math.round((cell * length) / side));
    return [start, Math.max(start + 1, Math.round(((cell + 1) * length) / side))];
  };
  return plane(side, (x, y) => {
    const [[left, right], [top, bottom]] = [span(x, width), span(y, height)];
    let sum = 0;
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) sum += value(row * width + column);
    return Math.round(sum / ((right - left) * (bottom - top)));
  });
}

/** Over three cells by three. @param {Plane} fine @param {(...values: number[]) => number} pick */
function filtered(fine, pick) {
  /** Along the rows, and transposed. @param {Plane} from */
  const pass = (from) =>
    plane(FINE, (y, x) => {
      const i = y * FINE + x;
      return pick(from[x ? i - 1 : i], from[i], from[x < FINE - 1 ? i + 1 : i]);
    });
  return pass(pass(fine));
}

/** @param {Plane[]} cells @returns {boolean[]} */
function barePaper(cells) {
  const [brightness, [red, green, blue]] = [brightnessOf(cells), cells];
  const pale = Array.from(brightness, (value, i) => {
    const saturation =
      1 - Math.min(red[i], green[i], blue[i]) / Math.max(red[i], green[i], blue[i]);
    return saturation < STRONGEST_CAST && value > DARKEST_PAPER;
  });
  if (!pale.includes(true)) return pale;
  const least = percentile(among(brightness, pale), 0.7);
  const brightest = pale.map((isPale, i) => isPale && brightness[i] >= least);
  const tints = cells.map((channel) => channel.map((value, i) => value / (3 * brightness[i])));
  const usual = tints.map((tint) => percentile(among(tint, brightest), 0.5));
  const alike = pale.map((_, i) =>
    tints.every((tint, channel) => Math.abs(tint[i] - usual[channel]) < TINT_TOLERANCE),
  );
  const level = brightness.map(Math.log);
  const paper = brightest.map((isBright, i) => isBright && alike[i]);
  for (let crossing = 0; crossing < CROSSINGS && paper.includes(true); crossing++) {
    grow(paper, alike, level);
    const [expected] = spread([brightness], paper);
    for (const i of paper.keys())
      paper[i] ||= alike[i] && Math.abs(level[i] - Math.log(expected[i])) < 2 * SHADOW_STEP;
  }
  grow(paper, alike, level);
  return paper;
}

/** @param {boolean[]} paper changed @param {boolean[]} alike @param {Plane} level */
function grow(paper, alike, level) {
  const reached = [...paper.keys()].filter((i) => paper[i]);
  for (const i of reached) {
    const x = i % SIDE;
    for (const next of [i - SIDE, i + SIDE, x ? i - 1 : i, x < SIDE - 1 ? i + 1 : i])
      if (alike[next] && !paper[next] && Math.abs(level[next] - level[i]) < SHADOW_STEP) {
        paper[next] = true;
        reached.push(next);
      }
  }
}

/** @param {Plane[]} cells @param {boolean[]} paper */
function spread(cells, paper) {
  const weight = blurred(Float64Array.from(paper, Number));
  return cells.map((channel) =>
    blurred(channel.map((value, i) => (paper[i] ? value : 0))).map((sum, i) => sum / weight[i]),
  );
}

/** @param {Plane} values */
function blurred(values) {
  const total = new Float64Array(values.length);
  for (const [reach, share] of REACHES) {
    const kernel = new Float64Array(SIDE).map((_, d) => Math.exp(-0.5 * (d / reach) ** 2) / reach);
    /** Along the rows, and transposed. @param {Plane} from */
    const pass = (from) =>
      plane(SIDE, (y, x) => {
        let sum = 0;
        for (let k = 0; k < SIDE; k++) sum += kernel[Math.abs(k - x)] * from[y * SIDE + k];
        return sum;
      });
    for (const [i, value] of pass(pass(values)).entries()) total[i] += share * value;
  }
  return total;
}

/** The light at one pixel of a picture. @param {Plane} light @param {number} pixel @param {number} width @param {number} height */
function sampled(light, pixel, width, height) {
  const x = Math.max(0, (((pixel % width) + 0.5) * SIDE) / width - 0.5);
  const y = Math.max(0, ((Math.floor(pixel / width) + 0.5) * SIDE) / height - 0.5);
  const i = Math.floor(y) * SIDE + Math.floor(x);
  const [right, below] = [x < SIDE - 1 ? 1 : 0, y < SIDE - 1 ? SIDE : 0];
  const upper = light[i] + (light[i + right] - light[i]) * (x % 1);
  const lower = light[i + below] + (light[i + below + right] - light[i + below]) * (x % 1);
  return upper + (lower - upper) * (y % 1);
}
