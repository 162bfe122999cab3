// The class's settings: how results are told, the next round's game, removed pupils, and erasing.

import { at, redirectTo } from "/static/kit/addresses.js";
import { art, button, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { kept } from "/static/kit/render.js";
import { adultButton } from "/static/lib/adult.js";
import { api } from "/static/lib/api.js";
import { attempt, languageButton, openDialog } from "/static/lib/chrome.js";
import { forgetClass } from "/static/lib/classes.js";
import { choiceGroup } from "/static/lib/forms.js";
import { invitationBase } from "/static/lib/invitation.js";
import { nameOf, nameTag } from "/static/lib/pupils.js";
import { copyableLink } from "/static/lib/qr.js";
import { planForm } from "./plan.js";

/** @typedef {import("./model.js").Room} Room */

/** @param {Room} room */
async function openPlan(room) {
  const { plan, view } = await planForm(room.state.plan);
  const save = attempt(async () => {
    await room.call("PATCH", "", { plan });
    dialog.close();
  });
  const done = { label: say("class.plan.save"), icon: "check", kind: "primary" };
  const dialog = openDialog(say("class.plan.change"), () =>
    h("div", { class: "stack" }, view(), button(done, save)),
  );
}

/** @param {Room} room */
function removedPupils(room) {
  const rows = room.state.removed.map((pupil) =>
    h(
      "div",
      { class: "row", key: pupil.id },
      nameTag(pupil),
      button(
        { label: say("class.removed.restore"), icon: "undo" },
        room.action("PATCH", `/pupils/${pupil.id}`, { removed: false }),
      ),
      adultButton(
        { label: say("class.removed.erase"), icon: "trash" },
        say("class.removed.erase-warning", { name: nameOf(pupil) }),
        () => room.call("DELETE", `/pupils/${pupil.id}?erase=true`),
      ),
    ),
  );
  const summary = h("summary", {}, say("class.removed"));
  return rows.length > 0 && h("details", { class: "removed" }, summary, rows);
}

/** @param {Room} room */
export async function openSettings(room) {
  const erase = async () => {
    await api("DELETE", room.path, { token: room.token });
    forgetClass(room.state.id);
    redirectTo(at("/class"));
  };
  const changePlan = attempt(() => {
    dialog.close();
    return openPlan(room);
  });
  /** @param {string} legend @param {"scoring" | "mixes"} setting @param {{label: string, value: unknown}[]} offered */
  const choices = (legend, setting, offered) =>
    choiceGroup(legend, offered, room.state[setting], (value) =>
      room.action("PATCH", "", { [setting]: value })(),
    );
  const base = (await invitationBase()) ?? location.origin;
  const ownLink = copyableLink(`${base}/class/${room.state.id}#teacher=${room.token}`);
  const dialog = openDialog(say("class.settings"), () =>
    h(
      "div",
      { class: "stack" },
      button({ label: say("class.plan.change"), icon: "swap" }, changePlan),
      choices(say("class.mixes.ask"), "mixes", [
        { label: say("class.mixes.on"), value: true },
        { label: say("class.mixes.off"), value: false },
      ]),
      choices(say("class.scoring.ask"), "scoring", [
        { label: say("class.scoring.standings"), value: "standings" },
        { label: say("class.scoring.together"), value: "together" },
        { label: say("class.scoring.hidden"), value: "hidden" },
      ]),
      h("p", { class: "aside" }, say("class.scoring.note")),
      removedPupils(room),
      room.isOwn &&
        h(
          "details",
          {},
          h("summary", {}, say("class.own-link")),
          h("p", { class: "aside" }, say("class.own-link-warning")),
          kept(ownLink),
        ),
      h(
        "div",
        { class: "row" },
        link({ label: say("guide.title"), picture: art("book") }, at("/guide")),
        adultButton(
          { label: say("class.erase"), icon: "trash" },
          say("class.erase-warning"),
          erase,
        ),
        languageButton(),
      ),
    ),
  );
}
