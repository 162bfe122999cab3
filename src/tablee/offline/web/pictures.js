// Takes a picture in, as `workshop/pictures.py` does on a server: upright, turned, cropped, with
// its paper made white, and encoded anew without metadata.

import { hasFlatBackground, whiten } from "./whitening.js";

/**
 * See `Treatment` in `pictures.py`.
 * @typedef {{side: number, brighten?: boolean, turn?: number, crop?: number[] | null, may_keep?: boolean}} Treatment
 */

const LIGHT_PNG_BYTES = 300_000;
const [PNG, JPEG] = ["\x89PNG", "\xff\xd8\xff"];
const APP1 = 0xe1;

/** One at a time, since a photo's pixels take 50 MB. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Blob} file @param {Treatment} treatment */
export function take(file, treatment) {
  const taken = queue.then(() => treat(file, treatment));
  queue = taken.catch(() => {});
  return taken;
}

/** @param {Blob} file @param {Treatment} treatment */
async function treat(file, treatment) {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 4096).arrayBuffer()));
  const isFromCamera = head.startsWith(JPEG) || /^.{4}ftyp(hei|mif)/s.test(head);
  const bitmap = await createImageBitmap(file);
  try {
    const isOurs = [PNG, JPEG].some((start) => head.startsWith(start)) && !/exif/i.test(head);
    const isSmall = Math.max(bitmap.width, bitmap.height) <= treatment.side;
    if (treatment.may_keep && isOurs && isSmall) return { isKept: true, brightened: false };
    const context = framed(bitmap, treatment);
    bitmap.close();
    const taken = await encoded(context, isFromCamera, Boolean(treatment.brighten));
    // Left to the collector, the canvases of a whole zip would pile up.
    context.canvas.width = 0;
    return taken;
  } finally {
    bitmap.close();
  }
}

/** @param {ImageBitmap} bitmap @param {Treatment} treatment */
function framed(bitmap, { side, turn = 0, crop }) {
  const [width, height] =
    turn % 180 ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
  const [left, top, right, bottom] = crop ?? [0, 0, 1, 1];
  const [x, y] = [Math.round(left * width), Math.round(top * height)];
  const size = [Math.round(right * width) - x, Math.round(bottom * height) - y];
  const scale = Math.min(1, side / Math.max(...size, 1));
  const [across, down] = size.map((length) => Math.max(1, Math.round(length * scale)));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(across, down).getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "high";
  // Each side has its own scale, so that rounding leaves no transparent edge.
  context.scale(across / Math.max(1, size[0]), down / Math.max(1, size[1]));
  context.translate(width / 2 - Math.min(x, width - 1), height / 2 - Math.min(y, height - 1));
  context.rotate((turn * Math.PI) / 180);
  context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context @param {boolean} isFromCamera @param {boolean} brighten */
async function encoded(context, isFromCamera, brighten) {
  const { canvas } = context;
  const read = () => context.getImageData(0, 0, canvas.width, canvas.height);
  const image = brighten || !isFromCamera ? read() : null;
  const isOpaque = isFromCamera || image?.data.every((value, i) => i % 4 < 3 || value > 250);
  const isPhoto = image && isOpaque && (isFromCamera || !hasFlatBackground(image));
  const brightened = Boolean(brighten && isPhoto && whiten(image));
  if (image && brightened) context.putImageData(image, 0, 0);
  const png = !brightened && !isFromCamera && (await canvas.convertToBlob());
  const isPng = png && (!isOpaque || png.size <= LIGHT_PNG_BYTES);
  const file = isPng ? png : await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { isKept: false, brightened, bytes: isPng ? bytes : withoutExif(bytes) };
}

/** Safari writes some, and the picture would be encoded anew at each import. @param {Uint8Array} jpeg */
function withoutExif(jpeg) {
  for (let at = 2; jpeg[at + 1] >= APP1 - 1 && jpeg[at + 1] < 0xf0; ) {
    const end = at + 2 + jpeg[at + 2] * 256 + jpeg[at + 3];
    if (jpeg[at + 1] === APP1) return jpeg.copyWithin(at, end).slice(0, at - end);
    at = end;
  }
  return jpeg;
}
