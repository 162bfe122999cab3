// Letting other devices in, and what to check when they can't connect.

import { ownerKey } from "/static/kit/device.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "./api.js";
import { attempt } from "./chrome.js";

/** @param {import("./qr.js").ServerInfo} server @param {() => unknown} changed */
export function networkSwitch(server, changed) {
  const toggle = attempt(async () => {
    await api("PUT", "/api/owner/lan", { body: { on: !server.lan }, token: ownerKey() });
    await changed();
  });
  const status = server.lan ? (server.invite_url ? "network.on" : "network.none") : "network.off";
  const label = say(server.lan ? "network.close" : "network.open");
  return h(
    "div",
    { class: "row" },
    h("p", {}, say(status, { url: server.invite_url ?? "" })),
    server.is_owner
      ? button(
          { label, icon: server.lan ? "lock" : "invite", kind: server.lan ? "" : "primary" },
          toggle,
        )
      : h("p", {}, say("network.ask-owner")),
  );
}

export const connectionHelp = () =>
  h(
    "details",
    {},
    h("summary", {}, say("network.help")),
    h(
      "ul",
      {},
      [1, 2, 3].map((check) => h("li", {}, say(`network.checks.${check}`))),
    ),
  );
