// `workshop/colouring.py` for a browser, which has no Pillow. A test holds both to one result.

const HEAVIEST_JPEG = 450_000;
const OUTLINE_SIDE = 700;
const EDGE_SIDE = 128;
const QUALITY = 0.88;

/**
 * A light JPEG on white, and the colour of its edges.
 * @param {Uint8Array<ArrayBuffer>} picture @param {boolean} asOutline @param {number} mostBytes
 * @returns {Promise<[Uint8Array<ArrayBuffer>, string]>}
 */
export async function forPrint(picture, asOutline, mostBytes) {
  const source = await createImageBitmap(new Blob([picture]));
  try {
    if (asOutline) return [await asJpeg(outlined(onWhite(source, OUTLINE_SIDE))), "#ffffff"];
    const isJpeg = picture[0] === 0xff;
    let side = Math.max(source.width, source.height);
    let jpeg = isJpeg ? picture : await asJpeg(onWhite(source, side));
    for (; jpeg.length > Math.min(mostBytes, HEAVIEST_JPEG); side *= 0.8)
      jpeg = await asJpeg(onWhite(source, side));
    return [jpeg, edgeColour(pixelsOf(onWhite(source, EDGE_SIDE)))];
  } finally {
    source.close();
  }
}

/** @typedef {OffscreenCanvasRenderingContext2D} Sheet */

/** @param {ImageBitmap} source @param {number} longestSide */
function onWhite(source, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(source.width, source.height));
  const [width, height] = [source.width, source.height].map((side) =>
    Math.ceil(side * scale - 0.5),
  );
  const canvas = new OffscreenCanvas(width || 1, height || 1);
  const sheet = /** @type {Sheet} */ (canvas.getContext("2d", { willReadFrequently: true }));
  sheet.fillStyle = "white";
  sheet.fillRect(0, 0, canvas.width, canvas.height);
  sheet.imageSmoothingQuality = "high";
  sheet.drawImage(source, 0, 0, canvas.width, canvas.height);
  return sheet;
}

/** @param {Sheet} sheet */
const pixelsOf = (sheet) => sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);

/** @param {Sheet} sheet */
async function asJpeg({ canvas }) {
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  return new Uint8Array(await jpeg.arrayBuffer());
}

/** @param {ImageData} pixels */
function edgeColour({ data, width, height }) {
  const rim = [];
  for (let x = 0; x < width; x++) rim.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) rim.push(y * width, (y + 1) * width - 1);
  let colour = "#";
  for (const channel of [0, 1, 2]) {
    const levels = Uint8Array.from(rim, (pixel) => data[4 * pixel + channel]).sort();
    colour += levels[levels.length >> 1].toString(16).padStart(2, "0");
  }
  return colour;
}

/** Keeps what is darker than its surroundings. @param {Sheet} sheet */
function outlined(sheet) {
  const pixels = pixelsOf(sheet);
  const { data, width, height } = pixels;
  const darkness = new Float32Array(width * height);
  const levels = new Float32Array(width * height);
  for (const channel of [0, 1, 2]) {
    for (let at = 0; at < levels.length; at++) levels[at] = data[4 * at + channel];
    const [sharp, around] = [1, 5].map((radius) => blurred(levels, width, radius));
    for (let at = 0; at < levels.length; at++)
      darkness[at] = Math.max(darkness[at], around[at] - sharp[at]);
  }
  for (let at = 0; at < darkness.length; at++)
    data.fill(255 - Math.min(Math.max((darkness[at] - 8) * 7, 0), 215), 4 * at, 4 * at + 3);
  sheet.putImageData(pixels, 0, 0);
  return sheet;
}

/**
 * Nearly a Gaussian: running means across and down, as many as it takes to spread that far.
 * @param {Float32Array} levels @param {number} width @param {number} radius
 */
function blurred(levels, width, radius) {
  const passes = radius < 2 ? 1 : 3;
  const reach = Math.round(Math.sqrt((3 * radius ** 2) / passes + 0.25) - 0.5);
  let [result, length] = [levels, width];
  for (let pass = 0; pass < 2 * passes; pass++) {
    result = averagedAndTurned(result, length, reach);
    length = levels.length / length;
  }
  return result;
}

/** Each row's running mean becomes a column. @param {Float32Array} levels @param {number} width @param {number} reach */
function averagedAndTurned(levels, width, reach) {
  const height = levels.length / width;
  const turned = new Float32Array(levels.length);
  for (let y = 0; y < height; y++) {
    const row = levels.subarray(y * width, (y + 1) * width);
    let sum = (reach + 1) * row[0];
    for (let x = 0; x < reach; x++) sum += row[Math.min(x, width - 1)];
    for (let x = 0; x < width; x++) {
      sum += row[Math.min(x + reach, width - 1)] - row[Math.max(x - reach - 1, 0)];
      turned[x * height + y] = sum / (2 * reach + 1);
    }
  }
  return turned;
}
