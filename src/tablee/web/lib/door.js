// The same pages open by two doors: Tablée's server, or a static site that runs on the device alone.

import { h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

const offered = document.documentElement.dataset.can?.split(" ") ?? [];

/**
 * Whether this door offers it: see `core/capabilities.py`.
 * @param {Wire.Capability} capability
 */
export const can = (capability) => offered.includes(capability);

/** Stands where something is left out for want of the server, and says how to get it. */
export const withoutServerNote = () =>
  !can("devices") && h("p", { class: "aside without-server" }, say("offline.needs-computer"));
