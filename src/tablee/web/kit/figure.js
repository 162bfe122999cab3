// A player from head to foot. The head is her picture, so a drawing gets a body like anyone's.

import { h, svg } from "./dom.js";
import { character } from "./life.js";

/** By the name of the head's picture: the colour of its limbs, and a tail. @type {Record<string, string[]>} */
const BODIES = {
  cat: [
    "#f5a04a",
    "M128 252C176 262 192 220 178 198C168 186 156 196 162 208C168 226 152 236 128 232Z",
  ],
  dog: ["#f3d9ae", "M130 254Q178 250 174 208Q158 232 130 232Z"],
  rabbit: ["#ddd3e6", "M132 246a15 15 0 1 1 0 1Z"],
  panda: ["#524a5e"],
  frog: ["#79c24f"],
  lion: ["#f8cb5c", "M130 250Q170 256 176 222Q194 208 176 192Q154 206 168 222Q162 246 130 240Z"],
  penguin: ["#46608f"],
  unicorn: ["#ffffff", "M130 232C170 206 194 244 176 272C170 254 156 246 130 250Z", "#f78fc0"],
  buddy: ["#ffd966"],
  easy: ["#8fd8a4"],
  medium: ["#6db3ec"],
  expert: ["#a98be0"],
  random: ["#f5945a"],
};
const PAPER = ["#fffdf7"];

const LEG = "M72 240V272Q56 274 56 286Q56 294 68 294H88Q96 294 96 284V240Z";
const SHIRT = "M72 150C58 176 54 214 56 240Q58 258 100 258T144 240C146 214 142 176 128 150Z";
const SHELL = "M78 150Q56 150 56 176V236Q56 258 78 258H122Q144 258 144 236V176Q144 150 122 150Z";
const SHADE = "M130 168C140 200 142 222 142 240Q140 256 100 256Q70 256 62 246Q136 256 130 168Z";
const ARM = "M56 180V230a13 13 0 1 0 24 0V180Z";
const SLEEVE = "M54 184a14 14 0 0 1 28 0V212H54Z";
const MIRROR = "matrix(-1 0 0 1 200 0)";

/**
 * @param {Pick<import("./players.js").Player, "face" | "colour" | "token" | "isBot" | "height">} player
 * @param {"" | "waving" | "cheering" | "clapping"} [pose]
 */
export function figure({ face, colour, token, isBot, height }, pose = "") {
  const [fur, tail, tailFur = fur] = BODIES[/\/(\w+)(-\d)?\.svg$/.exec(face)?.[1] ?? ""] ?? PAPER;
  const shape = (/** @type {string} */ d, /** @type {string} */ fill) => svg("path", { d, fill });
  const pair = (/** @type {() => Element} */ part) => [
    svg("g", {}, part()),
    svg("g", { transform: MIRROR }, part()),
  ];
  const shirt = isBot ? fur : `var(--${colour})`;
  const cloth = (/** @type {string} */ d) => svg("path", { d, style: { fill: shirt } });
  const layer = (/** @type {import("./dom.js").Child[]} */ ...parts) =>
    svg("svg", { viewBox: "0 0 200 300", "aria-hidden": true }, parts);
  return h(
    "span",
    { class: `figure ${pose}`, style: { "--height": height } },
    layer(
      svg("ellipse", { class: "shade", cx: 100, cy: 292, rx: 62, ry: 9 }),
      tail && shape(tail, tailFur),
      ...pair(() => shape(LEG, isBot ? "#6ccfd6" : fur)),
      cloth(isBot ? SHELL : SHIRT),
      svg("path", { class: "shade", d: SHADE }),
      svg("circle", { cx: 100, cy: 214, r: 21, fill: "#fffdf7", "stroke-width": 3 }),
      svg("image", { href: token, x: 85, y: 199, width: 30, height: 30 }),
      ...pair(() => svg("g", { class: "arm" }, shape(ARM, isBot ? "#6ccfd6" : fur), cloth(SLEEVE))),
    ),
    character(face),
  );
}
