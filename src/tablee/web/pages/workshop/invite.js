// The links that let other devices work on an edition.

import { reloadPage } from "/static/kit/addresses.js";
import { art, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { kept } from "/static/kit/render.js";
import { carefulButton, openDialog } from "/static/lib/chrome.js";
import { networkSwitch } from "/static/lib/network.js";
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
    reloadPage();
  };
  showDialog("workshop.page.invite", () => [
    h("p", {}, say("workshop.page.no-link-here")),
    carefulButton({ label: say("workshop.page.reissue"), icon: "link" }, reissue),
  ]);
}

/** @param {LiveEdition} live */
export const openMakersLink = (live) =>
  openLink(live, live.token, "workshop.page.my-link", "workshop.page.my-link-how");

/** @param {LiveEdition} live @param {string | null} token @param {string} title @param {string} how */
async function openLink(live, token, title, how) {
  const server = await serverInfo();
  const base = server.invite_url ?? (isOnThisComputer ? null : location.origin);
  const url = `${base ?? location.origin}/workshop/${live.edition.id}#edit=${token}`;
  const [code, copyable] = [base && (await qrCode(url)), copyableLink(url)];
  async function openAgain() {
    dialog.close();
    await openLink(live, token, title, how);
  }
  const dialog = showDialog(title, () => [
    ...(code
      ? [kept(code), h("p", {}, say(how))]
      : [picture(art("devices")), networkSwitch(server, openAgain)]),
    kept(copyable),
  ]);
}

/** @param {string} title @param {import("/static/kit/render.js").View} view */
const showDialog = (title, view) =>
  openDialog(say(title), () => h("div", { class: "stack invitation" }, view()));
