// Making her own character: a drawing or a photo for its head, and a sound for its voice.

import {
  cheerOf,
  eraseCheer,
  erasePicture,
  keepCheer,
  keepPicture,
  MOST_CHARACTERS,
  newCharacter,
  ownCharacters,
  pictureOf,
} from "/static/kit/characters.js";
import { art, button } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { AVATARS } from "/static/kit/players.js";
import { playRecording } from "/static/kit/sound.js";
import { adultButton } from "./adult.js";
import { attempt, notice } from "./chrome.js";
import { changeAvatar, choice, takenAvatars } from "./family.js";
import { askForSound, canRecord } from "./recorder.js";

/** In pixels. It must fit in the little room that a browser gives at once. */
const SIDE = 256;

/** @param {import("/static/kit/players.js").Seat} person @param {() => unknown} draw */
export const drawChoice = ({ avatar }, draw) =>
  choice(
    art("draw-me"),
    say(pictureOf(avatar ?? "") ? "character.redraw" : "character.draw"),
    false,
    draw,
  );

/**
 * She stays the same child, with her name, her stickers and her robot.
 * @param {string | null} avatar hers until now, if she had one
 * @returns {Promise<string | null>} her character, unless she gave up
 */
export async function drawCharacter(avatar) {
  const before = (avatar && pictureOf(avatar)) || undefined;
  if (!before && ownCharacters().length >= MOST_CHARACTERS) {
    notice(say("character.too-many", { most: MOST_CHARACTERS }));
    return null;
  }
  const { askForPicture } = await import("./drawing/ask.js");
  const drawing = await askForPicture({ title: say("character.draw"), start: before, side: SIDE });
  if (!drawing) return null;
  const own = before && avatar ? avatar : newCharacter();
  if (!(await keepPicture(own, drawing))) {
    notice(say("character.no-room"));
    return null;
  }
  if (avatar) changeAvatar(avatar, own);
  return own;
}

/** @param {string} avatar */
export function characterButtons(avatar) {
  const cheer = cheerOf(avatar);
  const record = attempt(async (/** @type {Event} */ _) => {
    const sound = await askForSound(say("character.record"));
    if (sound && !(await keepCheer(avatar, sound))) notice(say("character.no-room"));
  });
  function becomeAnimal() {
    eraseCheer(avatar);
    changeAvatar(avatar, AVATARS.find((animal) => !takenAvatars().includes(animal)) ?? avatar);
    erasePicture(avatar);
  }
  const eraser = (/** @type {string} */ label) => ({ label, icon: "trash", kind: "quiet" });
  return [
    canRecord && button({ label: say("character.record"), icon: "microphone" }, record),
    cheer && button({ label: say("recorder.listen"), icon: "sound" }, () => playRecording(cheer)),
    cheer &&
      adultButton(eraser(say("character.erase-sound")), say("character.erasing-sound"), () =>
        eraseCheer(avatar),
      ),
    pictureOf(avatar) &&
      adultButton(eraser(say("character.erase")), say("character.erasing"), becomeAnimal),
  ];
}
