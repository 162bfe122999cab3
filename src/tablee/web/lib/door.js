// The same pages open by two doors: Tablée's server, or a static site that runs on the device alone.

import { h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** Other devices, classes, making an edition, printing and the owner's page all need it. */
export const hasServer = document.documentElement.dataset.door !== "offline";

/** Stands where something is left out for want of the server, and says how to get it. */
export const withoutServerNote = () =>
  !hasServer && h("p", { class: "aside without-server" }, say("offline.needs-computer"));
