// The table's menu. Opening it is the first of the two steps that leave a game.

import { at } from "/static/kit/addresses.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { isFast, setFast } from "/static/kit/motion.js";
import { describePlayers } from "/static/kit/players.js";
import { languageButton, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { helpSwitches, kindsOfHelp } from "/static/lib/help.js";
import { knownTable } from "/static/lib/tables.js";

const paceButtons = () =>
  [false, true].map((fast) => {
    const look = { label: say(fast ? "table.fast" : "table.slow"), icon: fast ? "fast" : "slow" };
    return button({ ...look, with: { "aria-pressed": isFast() === fast } }, () => setFast(fast));
  });

/**
 * @param {object} needs
 * @param {import("./keys.js").Keys} needs.keys
 * @param {import("/static/kit/pieces.js").Pieces} needs.pieces
 * @param {import("./connection.js").TableInfo} needs.table
 * @param {() => void} needs.openSeats
 * @returns {HTMLDialogElement}
 */
export function openMenu({ keys, pieces, table, openSeats }) {
  const query = new URLSearchParams({ table: keys.tableId });
  if (table.edition) query.set("edition", table.edition);
  const kinds = kindsOfHelp(pieces.game, table.hints);
  const helps = () =>
    describePlayers(table.seats)
      .filter((_, seat) => kinds.length && keys.tokenOf(seat))
      .map((player) =>
        h(
          "div",
          {
            class: "help",
            role: "group",
            "aria-label": say("table.help.for", { name: player.name }),
          },
          picture(player.face),
          helpSwitches(player, kinds),
        ),
      );
  const dialog = openDialog(
    pieces.title,
    () =>
      h(
        "div",
        { class: "menu-grid" },
        button({ label: say("table.resume"), icon: "play", kind: "primary resume" }, () =>
          dialog.close(),
        ),
        paceButtons(),
        helps(),
        link(
          { label: say("table.rules"), picture: art("book") },
          at(`/rules/${table.game}?${query}`),
        ),
        can("devices") &&
          button({ label: say("table.seats"), icon: "invite" }, () => {
            dialog.close();
            openSeats();
          }),
        languageButton(),
        backToWorkshop(keys.tableId),
        link({ label: say("table.leave"), icon: "home" }, at("/")),
      ),
    // A tablet alone may have no room for it, and then says so itself.
    !can("backup") && h("p", { class: "aside" }, say("table.saved")),
  );
  return dialog;
}

/** A game that was opened to try an edition leads back to it. @param {string} tableId */
export function backToWorkshop(tableId) {
  const { workshop } = knownTable(tableId);
  const look = { label: say("home.page.workshop"), picture: art("workshop") };
  return workshop && link(look, at(`/workshop/${encodeURIComponent(workshop)}`));
}
