// What the teacher can do for one pupil: absence, another tablet, a name, a double, a way out.

import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { kept } from "/static/kit/render.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { nameInput } from "/static/lib/family.js";
import { field, form, select } from "/static/lib/forms.js";
import { invitation } from "/static/lib/invitation.js";
import { faceOf, nameOf } from "/static/lib/pupils.js";

/** @typedef {import("./model.js").Room} Room */

/** Each device, with those who are on it. @param {Room} room @returns {[string, number | null][]} */
const deviceChoices = (room) => [
  ...room.state.devices.map(({ id, number }) => {
    const words = [say("class.device", { number }), formatList(room.party(id).map(nameOf))];
    return /** @type {[string, number]} */ ([words.filter(Boolean).join(" · "), id]);
  }),
  [say("class.no-device"), null],
];

/** @param {Room} room @returns {[string, number][]} */
export const pupilChoices = (room) =>
  room.state.pupils
    .map((pupil) => /** @type {[string, number]} */ ([nameOf(pupil), pupil.id]))
    .sort(([one], [other]) => one.localeCompare(other));

/** @param {Room} room @param {number} id */
export function openPupil(room, id) {
  const [path, known] = [`/pupils/${id}`, room.pupil(id)];
  if (!known) return;
  /** @type {{code: string, element: HTMLElement} | undefined} */
  let offer;
  /** @param {string} method @param {object} [body] */
  const change = async (method, body) => {
    await room.call(method, path, body);
    dialog.close();
  };
  const giveCode = attempt(async () => {
    const { code, pupils } = await room.call("POST", `${path}/return-code`);
    const together = room.state.pupils.filter((other) => pupils.includes(other.id));
    const names = formatList(together.map(nameOf));
    offer = {
      code,
      element: invitation(code, say("class.pupil.code", { names, count: pupils.length })),
    };
  });
  const rename = attempt((/** @type {any} */ { target }) =>
    change("PATCH", { name: target.elements.name.value }),
  );
  const move = attempt((/** @type {number | null} */ device) => change("PATCH", { device }));
  const merge = attempt((/** @type {number} */ same_as) => change("PATCH", { same_as }));

  function view() {
    const pupil = room.pupil(id);
    if (!pupil || (offer && !room.state.return_codes.includes(offer.code))) {
      queueMicrotask(() => dialog.close());
      return null;
    }
    if (offer) return kept(offer.element);
    const presence = pupil.out
      ? { label: say("class.pupil.come-back"), icon: "play" }
      : pupil.seated && room.showsTables
        ? { label: say("class.pupil.to-bot"), picture: botLook(room.state.plan.bot).face }
        : { label: say("class.pupil.rest"), picture: art("sleep") };
    const others = pupilChoices(room).filter(([, other]) => other !== id);
    return h(
      "div",
      { class: "pupil-menu" },
      picture(faceOf(pupil)),
      h(
        "div",
        { class: "stack" },
        pupil.device !== null &&
          button(
            presence,
            attempt(() => change("PATCH", { out: !pupil.out })),
          ),
        field(say("class.pupil.plays-on"), select(deviceChoices(room), pupil.device, move)),
        button({ label: say("class.pupil.other-device"), picture: art("devices") }, giveCode),
        form(
          { class: "copyable", onsubmit: rename },
          nameInput(pupil.name, { name: "name" }),
          h("button", { class: "button" }, icon("pencil"), say("class.pupil.rename")),
        ),
        h(
          "details",
          {},
          h("summary", {}, say("class.pupil.more")),
          h(
            "div",
            { class: "stack" },
            field(say("class.pupil.same-as"), select([["…", 0], ...others], 0, merge)),
            button(
              { label: say("class.pupil.remove"), icon: "trash" },
              attempt(() => change("DELETE")),
            ),
            h("p", { class: "aside" }, say("class.pupil.remove-note")),
          ),
        ),
      ),
    );
  }
  const dialog = openDialog(nameOf(known), view);
}
