// Where everything lies on the dice table, for any size of screen.

import { box, centred, clamp, grid, scaled } from "/static/kit/layout.js";

/** @typedef {import("/static/kit/layout.js").Box} Box */
/** @typedef {ReturnType<typeof layOut>} Layout */

// The score board in cells: a heading over six rows of six, a frame, and a tower on each side.
const HEADING = 0.55;
const FRAME = 0.14;
const TOWER = 0.5;
const BOARD_WIDTH = 6 + 2 * TOWER;
const BOARD_HEIGHT = 6 + HEADING + 2 * FRAME;
const LEAST_ROW = 44;

/** @param {number} width @param {number} height @param {import("/static/kit/plates.js").Plates} plates */
export function layOut(width, height, plates) {
  const gap = clamp(8, Math.min(width, height) * 0.02, 24);
  // Wrists rest on a tablet's lower edge.
  const foot = height > 560 ? gap * 2 : gap;
  const room = plates.arrange(box(gap, gap, width - 2 * gap, height - gap - foot), gap, 150);
  const isWide = room.w > room.h;
  const share = isWide
    ? box(room.x, room.y, Math.min(room.w * 0.51, room.h * 1.15), room.h)
    : box(room.x, room.y, room.w, Math.max(room.h * 0.57, LEAST_ROW * BOARD_HEIGHT));
  const tray = isWide
    ? box(room.x + share.w + gap, room.y, room.w - share.w - gap, room.h)
    : box(room.x, room.y + share.h + gap, room.w, room.h - share.h - gap);
  return { ...layOutBoard(share), ...layOutTray(tray) };
}

/** @param {Box} room */
function layOutBoard(room) {
  const fitting = { w: room.w / BOARD_WIDTH, h: room.h / BOARD_HEIGHT };
  const cell = {
    w: Math.min(fitting.w, fitting.h * 1.4),
    h: Math.min(fitting.h, fitting.w * 1.15),
  };
  const frame = centred(room, cell.w * BOARD_WIDTH, cell.h * BOARD_HEIGHT);
  const heading = box(
    frame.x + cell.w * TOWER,
    frame.y + cell.h * FRAME,
    cell.w * 6,
    cell.h * HEADING,
  );
  const rows = grid(box(heading.x, heading.y + heading.h, heading.w, cell.h * 6), 1, 6);
  const side = Math.min(cell.w, cell.h);
  const cells = rows.map((row) => grid(row, 6, 1).map((whole) => centred(whole, side)));
  return { frame, heading, rows, cells };
}

/** In dice: the rack for kept dice stands beside the field or above it, whichever makes them larger. @param {Box} room */
function layOutTray(room) {
  const [standing, lying] = [
    Math.min(room.w / 4.75, room.h / 6.1),
    Math.min(room.w / 6.05, room.h / 3.75),
  ];
  const isStanding = standing > lying;
  const die = Math.max(standing, lying);
  const tray = isStanding
    ? centred(room, 4.75 * die, 6.1 * die)
    : centred(room, 6.05 * die, 3.75 * die);
  /** @param {number} x @param {number} y @param {number} w */
  const at = (x, y, w, h = w) => box(tray.x + x * die, tray.y + y * die, w * die, h * die);
  const { rack, field, cup, throws, pedestal } = isStanding
    ? {
        pedestal: at(0, 0, 1.15),
        rack: at(0.04, 1.25, 1.07, 4.85),
        cup: at(2, 0.25, 2.05),
        throws: at(2.35, 2.45, 1.35, 0.4),
        field: at(1.25, 3.15, 3.5, 2.5),
      }
    : {
        pedestal: at(4.9, 0, 1.15),
        rack: at(0, 0.04, 4.85, 1.07),
        cup: at(4.05, 1.35, 1.85),
        throws: at(4.35, 3.32, 1.25, 0.38),
        field: at(0.1, 1.25, 3.6, 2.5),
      };
  const inside = centred(rack, rack.w - 0.15 * die, rack.h - 0.15 * die);
  const slots = grid(inside, isStanding ? 1 : 5, isStanding ? 5 : 1).map((slot) =>
    centred(slot, 0.86 * die),
  );
  const spots = grid(field, 3, 2).map((spot) => centred(spot, die));
  // Three dice, and two between them below.
  const thrown = spots
    .slice(0, 5)
    .map((spot, i) => (i < 3 ? spot : { ...spot, x: spot.x + field.w / 6 }));
  return {
    rack,
    slots,
    cup,
    throws,
    pedestal,
    thrown,
    golden: spots.map((spot) => scaled(spot, 1.04)),
  };
}
