// The table's menu. Opening it is the first of the two steps that leave a game.

import { art, button, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { isFast, setFast } from "/static/kit/motion.js";
import { languageButton, openDialog } from "/static/lib/chrome.js";

/** @param {import("./parts.js").Parts} parts @param {() => void} openSeats */
export function openMenu({ pieces, table }, openSeats) {
  /** @type {HTMLElement[]} */
  const paces = [false, true].map((fast) =>
    button({ label: say(fast ? "table.fast" : "table.slow"), icon: fast ? "fast" : "slow" }, () => {
      setFast(fast);
      showPace();
    }),
  );
  function showPace() {
    paces[0].setAttribute("aria-pressed", String(!isFast()));
    paces[1].setAttribute("aria-pressed", String(isFast()));
  }
  showPace();
  const edition = table.edition ? `?edition=${table.edition}` : "";
  const dialog = openDialog(
    pieces.title,
    h(
      "div",
      { class: "menu-grid" },
      button({ label: say("table.resume"), icon: "play", kind: "primary resume" }, () =>
        dialog.close(),
      ),
      paces,
      link({ label: say("table.rules"), picture: art("book") }, `/rules/${table.game}${edition}`),
      button({ label: say("table.seats"), icon: "invite" }, () => {
        dialog.close();
        openSeats();
      }),
      languageButton(),
      link({ label: say("table.leave"), icon: "home" }, "/"),
    ),
    h("p", { class: "aside" }, say("table.saved")),
  );
}
