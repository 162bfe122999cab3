// What the pad and the frame of a photo both need.

/** Null if the browser can't show it. @param {Blob | string | null | undefined} source or its address */
export async function loadPicture(source) {
  if (!source) return null;
  const image = new Image();
  image.src = source instanceof Blob ? URL.createObjectURL(source) : source;
  try {
    await image.decode();
    return image;
  } catch {
    return null;
  } finally {
    if (source instanceof Blob) URL.revokeObjectURL(image.src);
  }
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** At once: Chrome's `toBlob` waits for an idle moment, a second or more. @param {HTMLCanvasElement} canvas */
export function asPng(canvas) {
  const bytes = atob(canvas.toDataURL("image/png").split(",")[1]);
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], { type: "image/png" });
}

/** Where a pointer is on an element, as shares of its size. @param {PointerEvent} event @param {Element} element */
export function placeOn(event, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height];
}
