// How a class's pupils and devices look, on the projector and on the devices alike.

import { art, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { avatarName } from "/static/kit/players.js";

/** @typedef {Wire.PupilFace & {plays_as?: string | null}} Face */

const HUES = ["#ffd75e", "#9fd3ff", "#ffb3a6", "#b5e59c", "#d9c2ff", "#ffc98a", "#a6ece0"];

/** A little tablet with its number. @param {number} number */
export const deviceBadge = (number) =>
  h(
    "b",
    {
      class: "badge",
      role: "img",
      "aria-label": say("class.device", { number }),
      style: { "--hue": HUES[(number - 1) % HUES.length] },
    },
    number,
  );

/** @param {Face} pupil */
export const faceOf = ({ avatar, plays_as = avatar }) =>
  art(plays_as ? `avatars/${plays_as}` : "icons/pencil");

/** @param {Face} pupil */
const plainName = ({ name, avatar }) => name ?? (avatar ? avatarName(avatar) : "?");

/** @param {Face} pupil */
export const nameOf = (pupil) => [plainName(pupil), pupil.number ?? []].flat().join(" ");

/** A long name is cut, but never the number that tells namesakes apart. @param {Face} pupil */
export const nameTag = (pupil) =>
  h(
    "span",
    { class: "called" },
    h("bdi", {}, plainName(pupil)),
    pupil.number && ` ${pupil.number}`,
  );
