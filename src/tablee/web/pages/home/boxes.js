// The boxes on the home page: our games, then this device's editions.

import { button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { adultButton } from "/static/lib/adult.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { drawingsOf } from "/static/lib/editions.js";
import { setUpAddress } from "/static/lib/games.js";
import { offerSiteVersion } from "/static/lib/imports.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {import("/static/lib/editions.js").Edition} Edition */
/** `others` are the editions that her games and stickers need besides. @typedef {{games: Game[], editions: Edition[], others: Edition[]}} Boxes */

/** An edition with no cover shows a hand of its drawings. @param {string} game @param {Edition} [edition] */
export function cover(game, edition) {
  const drawings = drawingsOf(edition);
  const own = edition?.pieces.cover?.picture;
  if (own || !drawings.length) return picture(own ?? gameArt(game, "cover"), "game-cover");
  // From far apart, since neighbours are often of one family.
  const shown = new Set(
    [0, 1, 2].map((third) => drawings[Math.floor((third * drawings.length) / 3)]),
  );
  return h(
    "span",
    { class: "game-cover drawn" },
    [...shown].map((url) => picture(url)),
  );
}

/** @param {Game} game @param {Edition} [edition] */
function gameCard({ id, title, age, seat_counts: counts }, edition) {
  const facts = [
    say("home.page.age", { age }),
    say("home.page.seats", { least: counts[0], most: Math.max(...counts) }),
  ];
  return h(
    "a",
    { class: "game-card", href: setUpAddress(id, edition?.id) },
    cover(id, edition),
    h(
      "span",
      { class: "game-label" },
      h("strong", {}, edition?.name || say(title)),
      // An edition's rules may seat fewer.
      h("span", {}, edition ? edition.credits : facts.join(" · ")),
    ),
    h("span", { class: "game-play" }, icon("play")),
  );
}

/** Served, the workshop looks after editions. @param {Edition} edition @param {() => unknown} changed */
const removeButton = ({ id, name, built_in: isBuiltIn, is_exported: isExported }, changed) =>
  can("backup") &&
  !isBuiltIn &&
  adultButton(
    { label: say("home.edition.remove", { name }), icon: "cross", kind: "round remove" },
    say(isExported ? "home.edition.removing" : "home.edition.removing-only-copy", { name }),
    async () => {
      await api("DELETE", `/api/editions/${encodeURIComponent(id)}`);
      await changed();
    },
  );

/** @param {Edition} edition @param {() => unknown} changed */
const updateButton = (edition, changed) =>
  edition.has_update &&
  button(
    {
      label: say("home.edition.update", { name: edition.name }),
      icon: "again",
      kind: "round primary update",
    },
    attempt(() => offerSiteVersion(edition).then(changed)),
  );

/** @param {Boxes} boxes @param {string | null} id */
export const editionIn = ({ editions, others }, id) =>
  [...others, ...editions].find((edition) => edition.id === id);

/** @param {Boxes} boxes @param {() => unknown} changed */
export function boxList({ games, editions }, changed) {
  const theirs = editions.flatMap((edition) => {
    const game = games.find(({ id }) => id === edition.game);
    const parts = game && [
      gameCard(game, edition),
      removeButton(edition, changed),
      updateButton(edition, changed),
    ];
    return parts ? h("li", { key: edition.id }, parts) : [];
  });
  const ours = games.map((game) => h("li", { key: game.id }, gameCard(game)));
  return h("ul", { class: `games ${theirs.length ? "crowded" : ""}` }, ours, theirs);
}
