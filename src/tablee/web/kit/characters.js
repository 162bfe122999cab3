// The characters that children have drawn here, and the sounds recorded for anyone's.
// A table knows only a character's id, so other devices show an animal in its place.

import { forget, recall, remember } from "./device.js";

export const MOST_CHARACTERS = 4;

export const ownCharacters = () => recall("characters", /** @type {string[]} */ ([]));

/** @param {string} avatar */
export const pictureOf = (avatar) => recall(`picture.${avatar}`, "") || null;
/** @param {string} avatar */
export const cheerOf = (avatar) => recall(`cheer.${avatar}`, "") || null;

export const newCharacter = () => `own-${Math.random().toString(36).slice(2, 10)}`;
/** @param {unknown} value */
export const isCharacter = (value) => typeof value === "string" && value.startsWith("own-");

/** Whether the device had room. @param {string} key @param {Blob} file */
async function keep(key, file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((done) => reader.addEventListener("loadend", done));
  return remember(key, reader.result);
}

/** @param {string} avatar @param {Blob} drawing */
export const keepPicture = async (avatar, drawing) =>
  (await keep(`picture.${avatar}`, drawing)) &&
  remember("characters", [...new Set([...ownCharacters(), avatar])]);

/** @param {string} avatar @param {Blob} sound */
export const keepCheer = (avatar, sound) => keep(`cheer.${avatar}`, sound);

/** @param {string} avatar */
export const eraseCheer = (avatar) => forget(`cheer.${avatar}`);

/** @param {string} avatar */
export function erasePicture(avatar) {
  forget(`picture.${avatar}`);
  remember(
    "characters",
    ownCharacters().filter((other) => other !== avatar),
  );
}
