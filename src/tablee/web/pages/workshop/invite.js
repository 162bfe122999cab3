// The links that let other devices work on an edition.

import { ownerKey } from "/static/kit/device.js";
import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { copyableLink, qrCode, serverInfo } from "/static/lib/qr.js";
import { reissueLinks } from "./owner.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */

const isOnThisComputer = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** @param {LiveEdition} live */
export async function openInvitation(live) {
  if (live.editToken)
    return openLink(live, live.editToken, "workshop.page.invite", "workshop.page.invite-how");
  const reissue = async () => {
    await reissueLinks(live.edition);
    location.reload();
  };
  showDialog(
    "workshop.page.invite",
    h("p", {}, say("workshop.page.no-link-here")),
    carefulButton({ label: say("workshop.page.reissue"), icon: "link" }, reissue),
  );
}

/** @param {LiveEdition} live */
export const openMakersLink = (live) =>
  openLink(live, live.token, "workshop.page.my-link", "workshop.page.my-link-how");

/** @param {LiveEdition} live @param {string | null} token @param {string} title @param {string} how */
async function openLink(live, token, title, how) {
  const server = await serverInfo();
  const base = server.invite_url ?? (isOnThisComputer ? null : location.origin);
  const url = `${base ?? location.origin}/workshop/${live.edition.id}#edit=${token}`;
  if (base) {
    showDialog(title, await qrCode(url), h("p", {}, say(how)), copyableLink(url));
    return;
  }
  async function openToNetwork() {
    await api("PUT", "/api/owner/lan", { body: { on: true }, token: ownerKey() });
    dialog.close();
    await openLink(live, token, title, how);
  }
  const look = { label: say("workshop.page.open-lan"), icon: "invite", kind: "primary" };
  const canOpen = server.is_owner && !server.lan;
  const why = server.lan
    ? "workshop.page.no-network"
    : canOpen
      ? "workshop.page.lan-how"
      : "workshop.page.lan-by-owner";
  const dialog = showDialog(
    title,
    picture(art("devices")),
    h("p", {}, say(why)),
    canOpen && button(look, attempt(openToNetwork)),
    copyableLink(url),
  );
}

/** @param {string} title @param {...import("/static/kit/dom.js").Child} content */
const showDialog = (title, ...content) =>
  openDialog(say(title), h("div", { class: "stack invitation" }, content));
