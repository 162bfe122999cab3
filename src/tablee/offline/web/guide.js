// How to give Tablée an icon on the device, in three pictures.

import { at } from "/static/kit/addresses.js";
import { button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { openDialog } from "/static/lib/chrome.js";

const STEPS = ["share", "add", "open"];

export const isInstalled = () =>
  parent.matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

/** @param {(() => void) | null} install the browser's own way, where it has one */
export function openGuide(install) {
  const steps = STEPS.map((step) =>
    h(
      "li",
      {},
      picture(at(`/offline/art/${step}.svg`)),
      h("span", {}, say(`offline.guide.step.${step}`)),
    ),
  );
  const installNow = () => {
    dialog.close();
    install?.();
  };
  const dialog = openDialog(
    say("offline.guide.title"),
    h(
      "div",
      { class: "stack install-guide" },
      h("p", {}, say("offline.guide.why")),
      install
        ? button(
            { label: say("offline.guide.install"), icon: "plus", kind: "primary big" },
            installNow,
          )
        : [
            h("h3", {}, say("offline.guide.ipad")),
            h("ol", {}, steps),
            h("p", {}, say("offline.guide.apart")),
            h("p", {}, say("offline.guide.others")),
          ],
    ),
  );
}
