// A short code with its QR code and its address, or else the switch that lets other devices in.

import { fill, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { attempt } from "./chrome.js";
import { connectionHelp, networkSwitch } from "./network.js";
import { copyableLink, qrCode, serverInfo } from "./qr.js";

const CHECK_EVERY = 5000;

/** Where other devices reach this server, if they can. */
export const invitationBase = async () =>
  (await serverInfo()).invite_url?.replace(/\/$/, "") ?? null;

/** @param {string} url @param {...HTMLElement} explanation */
export async function linkInvitation(url, ...explanation) {
  const details = h("div", { class: "stack" }, explanation, copyableLink(url));
  return h("div", { class: "link-invitation" }, await qrCode(url), details);
}

/**
 * While it is shown it follows the server, which may restart closed or change networks.
 * @param {string} code @param {string} [explanation]
 */
export function invitation(code, explanation = say("network.scan-or-type")) {
  const element = h("div");
  let shown = "";

  async function draw() {
    const server = await serverInfo();
    if (shown === JSON.stringify(server)) return;
    const base = server.invite_url?.replace(/\/$/, "");
    const signs = [
      h("p", {}, explanation),
      h("p", { class: "address" }, `${base?.replace(/^http:\/\//, "")}/join`),
      h("p", { class: "code" }, code),
    ];
    if (base) fill(element, await linkInvitation(`${base}/j/${code}`, ...signs), connectionHelp());
    else fill(element, networkSwitch(server, draw));
    shown = JSON.stringify(server);
  }

  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (element.offsetParent) draw().catch(() => {}); // The page's socket reports an outage.
  }, CHECK_EVERY);
  attempt(draw)();
  return element;
}
