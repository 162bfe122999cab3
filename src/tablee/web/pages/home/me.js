// Her character and her robot on the home page, and the panel where she changes her look.

import { pictureOf } from "/static/kit/characters.js";
import { art, button, h } from "/static/kit/dom.js";
import { figure } from "/static/kit/figure.js";
import { say } from "/static/kit/language.js";
import { AVATARS, avatarFace, avatarName, describePlayers } from "/static/kit/players.js";
import { playRecording } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { biggestBuddy } from "/static/lib/buddy.js";
import { characterButtons, drawCharacter, drawChoice } from "/static/lib/character.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import {
  avatarChoices,
  changeAvatar,
  colourChoices,
  currentAvatar,
  familyMember,
  nameField,
  rememberPerson,
  setCurrentAvatar,
  takenAvatars,
} from "/static/lib/family.js";

/** She, then her robot. @param {string} avatar */
export function playersOf(avatar) {
  const person = familyMember(avatar);
  return describePlayers([person, { bot: biggestBuddy(person) }]);
}

export function companions() {
  const [me, robot] = playersOf(currentAvatar());
  const greet = () => speak(say("home.page.buddy"));
  const open = () => {
    if (me.cheer) playRecording(me.cheer);
    else speak(say("character.title"));
    openCharacter();
  };
  return h(
    "div",
    { class: "companions" },
    h(
      "button",
      { class: "me", type: "button", key: me.face.length, onclick: open },
      figure(me, "waving"),
      h("span", { class: "tag" }, h("span", { class: "unseen" }, say("character.title")), me.name),
    ),
    h(
      "button",
      {
        class: "robot",
        type: "button",
        key: robot.face,
        "aria-label": robot.name,
        onclick: greet,
      },
      figure(robot),
    ),
  );
}

/** Brothers and sisters each have their page. */
export function otherChildren() {
  const others = takenAvatars().filter((avatar) => avatar !== currentAvatar());
  const faces = others.map((avatar) => {
    const name = familyMember(avatar).name || avatarName(avatar);
    const look = { label: say("home.page.be", { name }), picture: avatarFace(avatar) };
    return button({ ...look, kind: "round", with: { key: avatar } }, () => {
      setCurrentAvatar(avatar);
      speak(name);
    });
  });
  return h("div", { class: "children" }, faces);
}

function openCharacter() {
  let person = familyMember(currentAvatar());
  rememberPerson(person);
  /** @param {() => unknown} change */
  const changing = (change) =>
    attempt(async () => {
      setCurrentAvatar(currentAvatar());
      await change();
      setCurrentAvatar(currentAvatar());
    });

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("character.title"), () => {
    const avatar = currentAvatar();
    if (person.avatar !== avatar) person = familyMember(avatar);
    const others = takenAvatars()
      .filter((other) => other !== avatar)
      .map(familyMember);
    const become = (/** @type {{avatar?: string | null}} */ chosen) =>
      changing(() => changeAvatar(avatar, chosen.avatar ?? avatar))();
    const recolour = (/** @type {string} */ colour) =>
      rememberPerson(Object.assign(person, { colour }));
    const done = { label: say("setup.page.done"), icon: "check", kind: "primary done" };
    const [me] = playersOf(avatar);
    const draw = changing(() => drawCharacter(avatar));
    const animals = avatarChoices(person, others, become).slice(0, AVATARS.length);
    // A drawing is left only by erasing it, which an adult does.
    const looks = pictureOf(avatar)
      ? button({ label: say("character.redraw"), picture: art("draw-me"), kind: "big" }, draw)
      : h("div", { class: "choices" }, drawChoice(person, draw), animals);
    return h(
      "div",
      { class: "dressing-room" },
      h("div", { class: "mirror", key: avatar }, figure(me, "waving")),
      h("div", { class: "stack" }, looks, h("div", { class: "row" }, characterButtons(avatar))),
      h(
        "div",
        { class: "row" },
        colourChoices(me, recolour),
        nameField(person),
        button(done, () => dialog.close()),
      ),
    );
  });
  dialog.addEventListener("close", () => setCurrentAvatar(currentAvatar()));
}
