// The shelf: our games, then this device's editions.

import { h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { adultButton } from "/static/lib/adult.js";
import { api } from "/static/lib/api.js";
import { attempt, notice } from "/static/lib/chrome.js";
import { hasServer } from "/static/lib/door.js";
import { drawingsOf } from "/static/lib/editions.js";
import { setUpAddress } from "/static/lib/games.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {import("/static/lib/editions.js").Edition} Edition */

/** An edition's is a hand of its own drawings. @param {string} game @param {Edition} [edition] */
export function cover(game, edition) {
  const drawings = drawingsOf(edition);
  if (!drawings.length) return picture(gameArt(game, "cover"), "game-cover");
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
export function gameCard({ id, title, age, seat_counts: counts }, edition) {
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
      h("span", {}, facts.join(" · ")),
    ),
    h("span", { class: "game-play" }, icon("play")),
  );
}

/** Served, the workshop looks after editions. @param {Edition} edition @param {() => unknown} changed */
export const removeButton = ({ id, name, built_in: isBuiltIn }, changed) =>
  !hasServer &&
  !isBuiltIn &&
  adultButton(
    { label: say("home.shelf.remove", { name }), icon: "cross", kind: "round remove" },
    say("home.shelf.removing", { name }),
    async () => {
      await api("DELETE", `/api/editions/${encodeURIComponent(id)}`);
      changed();
    },
  );

/** Opens a class's zip on a device with no server. @param {() => unknown} changed */
export function zipInput(changed) {
  const onchange = attempt(async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    const { problems } = await api("POST", "/api/edition-imports", { body: file });
    if (problems.length)
      notice(say("offline.left-out", { count: problems.length, first: problems[0] }));
    changed();
  });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    accept: ".zip,application/zip",
    hidden: true,
    onchange,
  });
  return input;
}
