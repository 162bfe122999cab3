// Who beats whom, as arrows between families that stand in a ring. Sizes are hundredths of it.

import { svg } from "/static/kit/dom.js";

const RADIUS = 38;

/** Clockwise from the top. @param {number} count @returns {number[][]} */
export const placesOnWheel = (count) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    // An odd ring is flat at its foot, and sits lower to look centred.
    const drop = count % 2 ? (RADIUS * (1 - Math.cos(Math.PI / count))) / 2 : 0;
    return [50 + RADIUS * Math.sin(angle), 50 + drop - RADIUS * Math.cos(angle)];
  });

/**
 * @param {Record<string, string>} prey @param {(family: string) => string} colourOf
 * @param {number} clearance from a family's centre to its arrows @param {number} boldness
 */
export function wheelArrows(prey, colourOf, clearance = 13, boldness = 1) {
  const families = Object.keys(prey);
  const places = placesOnWheel(families.length);
  const arrows = families.flatMap((from, index) =>
    [...prey[from]].map((to) => {
      const [[x, y], [toX, toY]] = [places[index], places[families.indexOf(to)]];
      const tip = Math.hypot(toX - x, toY - y) - clearance;
      const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const aside = prey[to].includes(from) ? -4.5 : 0;
      return svg("path", {
        key: from + to,
        d: `M${clearance} -1.6H${tip - 7}V-4.4L${tip} 0L${tip - 7} 4.4V1.6H${clearance}Z`,
        transform: `translate(${x} ${y}) rotate(${degrees}) translate(0 ${aside}) scale(1 ${aside ? 1 : boldness})`,
        fill: colourOf(from),
      });
    }),
  );
  const pen = { stroke: "#3b2a35", "stroke-width": 0.8, "stroke-linejoin": "round" };
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true, ...pen }, arrows);
}
