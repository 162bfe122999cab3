// Redraws the face of one of our characters. `docs/dev/art.md` says how a picture marks its face.

const INK = "#3b2a35";
const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{x: number, y: number, r: number}} Spot a centre, and half a width */
/** @typedef {{root: Element, eyes: Spot[], mouths: Spot[]}} Rig */

/**
 * @typedef {object} Pose
 * @property {keyof typeof LIDS} [lids] drawn in place of the eyes
 * @property {number[]} [gaze] where the pupils go, from -1 to 1, across and down
 * @property {number} [pupils] their scale
 * @property {number} [brows] 1 when their inner ends rise, -1 when they frown
 * @property {keyof typeof MOUTHS} [mouth]
 */

// Shapes are drawn around (0, 0), from -1 to 1. The first of each is outlined in ink.
const LIDS = { shut: [["M-1 .1Q0 .9 1 .1"]], happy: [["M-1 .4Q0 -1.1 1 .4"]] };
const MOUTHS = {
  laugh: [
    ["M-1 -.4Q0 -.15 1 -.4C1 1.2 -1 1.2 -1 -.4Z", INK],
    ["M-.5 .5Q0 .05 .5 .5Q0 .9 -.5 .5Z", "#f2788a"],
  ],
  round: [
    ["M0 -.5C.7 -.5 .7 .8 0 .8S-.7 -.5 0 -.5Z", INK],
    ["M-.3 .5Q0 .2 .3 .5Q0 .8 -.3 .5Z", "#f2788a"],
  ],
  gape: [
    ["M0 -.6C1.5 -.6 1.4 1.3 0 1.3S-1.5 -.6 0 -.6Z", INK],
    ["M-.6 .85Q0 .3 .6 .85Q0 1.4 -.6 .85Z", "#f2788a"],
    ["M-.7 -.35l.25 .55l.25 -.68ZM.7 -.35l-.25 .55l-.25 -.68Z", "#ffffff"],
  ],
  pout: [["M-.6 .35Q0 -.35 .6 .35"]],
  calm: [["M-.5 0Q0 .3 .5 0"]],
};

/** @type {Map<string, Promise<Rig | null>>} */
const rigs = new Map();
/** @type {Map<string, Promise<HTMLImageElement | null>>} */
const drawn = new Map();

/** @param {string} url @returns {Promise<Rig | null>} */
async function loadRig(url) {
  const source = await (await fetch(url)).text();
  const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  if (!root.querySelector("[data-eye]")) return null;
  const spots = (/** @type {string} */ name) =>
    [...root.querySelectorAll(`[${name}]`)].map((part) => {
      const [x, y, r] = (part.getAttribute(name) ?? "").split(" ").map(Number);
      return { x, y, r };
    });
  return { root, eyes: spots("data-eye"), mouths: spots("data-mouth") };
}

/** @param {Spot} spot @param {string[][]} shapes */
function sketch({ x, y, r }, shapes) {
  return shapes.map(([d, fill = "none"], index) => {
    const path = document.createElementNS(SVG, "path");
    const stroke = index ? "none" : INK;
    const transform = `translate(${x} ${y}) scale(${r})`;
    for (const [name, value] of Object.entries({ d, fill, stroke, transform }))
      path.setAttribute(name, value);
    path.setAttribute("stroke-width", String(3.8 / r));
    return path;
  });
}

/** @param {Rig} rig @param {Pose} pose */
function draw({ root, eyes, mouths }, { lids, gaze = [0, 0], pupils = 1, brows, mouth }) {
  const copy = /** @type {Element} */ (root.cloneNode(true));
  const middle = eyes.reduce((sum, { x }) => sum + x, 0) / eyes.length;
  copy.querySelectorAll("[data-eye]").forEach((part, index) => {
    const { x, y, r } = eyes[index];
    const [dx, dy] = gaze.map((way) => way * r * 0.32);
    const moved = `translate(${x + dx} ${y + dy}) scale(${pupils}) translate(${-x} ${-y})`;
    (part.querySelector("[data-pupil]") ?? part).setAttribute("transform", moved);
    const slope = (brows ?? 0) * Math.sign(Math.round(x - middle)) * 0.3;
    if (brows) part.after(...sketch(eyes[index], [[`M-.8 ${-1.6 - slope}L.8 ${-1.6 + slope}`]]));
    if (lids) part.replaceWith(...sketch(eyes[index], LIDS[lids]));
  });
  if (brows) for (const own of copy.querySelectorAll("[data-brows]")) own.remove();
  copy.querySelectorAll("[data-mouth]").forEach((part, index) => {
    if (mouth) part.replaceWith(...sketch(mouths[index], MOUTHS[mouth]));
  });
  const source = new XMLSerializer().serializeToString(copy);
  // While an image holds it, the browser need not parse it again at each blink.
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
  return image;
}

/** The address of a picture in that pose, or null if it has no marked face. @param {string} url @param {Pose} pose */
export async function posed(url, pose) {
  if (!url.endsWith(".svg")) return null;
  if (!rigs.has(url))
    rigs.set(
      url,
      loadRig(url).catch(() => null),
    );
  const key = url + JSON.stringify(pose);
  const rig = /** @type {Promise<Rig | null>} */ (rigs.get(url));
  if (!drawn.has(key))
    drawn.set(
      key,
      rig.then((found) => found && draw(found, pose)),
    );
  return (await drawn.get(key))?.src ?? null;
}
