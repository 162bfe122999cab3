// What the teacher can do for one pupil: another tablet, a bot in their seat, a name, a way out.

import { art, button, fill, h, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { nameInput } from "/static/lib/family.js";
import { invitation } from "/static/lib/invitation.js";

/** @typedef {import("./model.js").Room} Room */

/** @param {Room} room @param {number} id */
export function pupilButton(room, id) {
  const { name, face } = room.look(id);
  const isOut = room.pupil(id)?.out;
  return h(
    "button",
    {
      class: `pupil ${isOut ? "out" : ""}`,
      type: "button",
      "data-key": id,
      onclick: () => openPupil(room, id),
    },
    picture(face),
    isOut && h("img", { class: "icon", src: art("icons/pause"), alt: say("class.pupil.is-out") }),
    h("span", {}, name),
  );
}

/** @param {Room} room @param {number} id */
export function openPupil(room, id) {
  const pupil = room.pupil(id);
  if (!pupil) return;
  const { name, face } = room.look(id);
  const path = `/pupils/${id}`;
  /** @param {string} method @param {object} [body] */
  const change = async (method, body) => {
    await room.call(method, path, body);
    dialog.close();
  };
  const giveBack = attempt(async () => {
    const { code, pupils } = await room.call("POST", `${path}/return-code`);
    const names = formatList(pupils.map((/** @type {number} */ other) => room.look(other).name));
    fill(content, invitation(code, say("class.pupil.code", { names, count: pupils.length })));
    const { device } = room.pupil(id) ?? pupil;
    const closer = setInterval(() => {
      if (room.pupil(id)?.device !== device) dialog.close();
      if (!dialog.open) clearInterval(closer);
    }, 250);
  });
  const field = nameInput(pupil.name);
  const rename = attempt(() => change("PATCH", { name: field.value }));
  field.addEventListener("keydown", ({ key }) => key === "Enter" && rename());
  const rest = pupil.out
    ? { label: say("class.pupil.come-back"), icon: "play" }
    : {
        label: say(pupil.seated ? "class.pupil.to-bot" : "class.pupil.rest"),
        picture: botLook(room.state.plan.bot).face,
      };
  const content = h(
    "div",
    { class: "pupil-menu" },
    picture(face),
    h(
      "div",
      { class: "stack" },
      button({ label: say("class.pupil.other-device"), picture: art("devices") }, giveBack),
      pupil.device !== null &&
        button(
          rest,
          attempt(() => change("PATCH", { out: !pupil.out })),
        ),
      h(
        "div",
        { class: "copyable" },
        field,
        button({ label: say("class.pupil.rename"), icon: "pencil" }, rename),
      ),
      carefulButton({ label: say("class.pupil.remove"), icon: "trash" }, () => change("DELETE")),
    ),
  );
  const dialog = openDialog(name, content);
}
