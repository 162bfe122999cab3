// Handing a link to another device.

import { ownerKey } from "/static/kit/device.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "./api.js";
import { notice } from "./chrome.js";

const QUIET_ZONE = 3;

/** @typedef {Wire.ServerBody} ServerInfo */

/** @returns {Promise<ServerInfo>} */
export const serverInfo = () => api("GET", "/api/server", { token: ownerKey() });

/** @param {string} text */
export async function qrCode(text) {
  /** @type {{rows: string[]}} */
  const { rows } = await api("POST", "/api/qr", { body: { text } });
  const size = rows.length + 2 * QUIET_ZONE;
  const label = say("common.qr");
  const canvas = h("canvas", {
    class: "qr",
    width: size,
    height: size,
    role: "img",
    "aria-label": label,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => {
    [...row].forEach((module, x) => {
      if (module === "1") pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
    });
  });
  return canvas;
}

/** The link as text, with a button that copies it. @param {string} url */
export function copyableLink(url) {
  const field = h("input", { readonly: true, value: url, "aria-label": say("common.link") });
  const copy = () => {
    field.select();
    // A plain-http address has no `navigator.clipboard`; this older way works everywhere.
    notice(say(document.execCommand("copy") ? "common.copied" : "common.copy-by-hand"));
  };
  return h(
    "div",
    { class: "copyable" },
    field,
    button({ label: say("common.copy"), icon: "link" }, copy),
  );
}
