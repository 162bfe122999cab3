// A short code with its QR code and its address, or else the switch that lets other devices in.

import { h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw, kept } from "/static/kit/render.js";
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
 * While it is shown it follows the server, which may restart closed or change networks. It runs by
 * itself, so a view places it with `kept`.
 * @param {string} code @param {string} [explanation]
 */
export function invitation(code, explanation = say("network.scan-or-type")) {
  const element = h("div");
  /** @type {{base: string, link: HTMLElement} | undefined} */
  let offer;

  async function check() {
    const server = await serverInfo();
    const base = server.invite_url?.replace(/\/$/, "");
    if (base && base !== offer?.base) {
      const link = await linkInvitation(
        `${base}/j/${code}`,
        h("p", {}, explanation),
        h("p", { class: "address" }, `${base.replace(/^http:\/\//, "")}/join`),
        h("p", { class: "code" }, code),
      );
      offer = { base, link };
    }
    draw(element, () =>
      base && offer ? [kept(offer.link), connectionHelp()] : networkSwitch(server, check),
    );
  }

  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (element.offsetParent) check().catch(() => {}); // The page's socket reports an outage.
  }, CHECK_EVERY);
  attempt(check)();
  return element;
}
