// Each role's power, and "Make it fair": a proposal, before and after, that the class may accept.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, fill, h, link, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { confetti } from "/static/kit/motion.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";
import { hasServer } from "/static/lib/door.js";
import { gameUnder } from "/static/lib/games.js";
import { knownEditions } from "../workshop/known.js";
import { addressOf } from "./address.js";
import { bubble, felt, innerHeader, mount, owl } from "./frame.js";
import { isSame } from "./rules.js";

/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {import("./types.js").Options} Options */
/** @typedef {Record<string, number>} Shares of its duels that each role wins, from 0 to 1 */
/** @typedef {{fair: boolean, options: Options, before: Shares, after: Shares, verdict: import("./types.js").Message}} Proposal */

const PATIENCE = 30_000;

/** @param {number} share */
const outOf100 = (share) => Math.round(100 * share);

/** @param {Shares} shares */
function extremes(shares) {
  const wins = Object.values(shares).map(outOf100);
  return [Math.min(...wins), Math.max(...wins)];
}

/** A bar out of 100, with a mark where all would be even. @param {string} when @param {number} share */
function gauge(when, share) {
  const count = outOf100(share);
  const style = { "--share": share };
  return h(
    "p",
    { class: "gauge", "data-is-fair": String(Math.abs(count - 50) <= 3) },
    h("span", {}, say(when)),
    h("span", { class: "beam", style, role: "img", "aria-label": say("lab.fair.wins", { count }) }),
    h("strong", { "aria-hidden": true }, count),
  );
}

/** @param {import("./types.js").Game} game @param {import("./address.js").Choice} choice */
export function showFairness(game, { options }) {
  const { pieces } = game;
  const { edition } = pieces;
  const rules = { ...game.usual, ...options };
  const canSearch = hasServer && game.has_balance;
  const roles = pieces.game.pieces.filter(({ tiles }) => tiles);
  const [words, sheet] = [bubble(), h("ul", { class: "powers" })];
  const controls = h("div", { class: "controls" });

  /** @param {Piece} role @param {...import("/static/kit/dom.js").Child} content */
  const card = ({ id }, ...content) =>
    h(
      "li",
      { class: "panel power" },
      h("h2", {}, picture(pieces.url(id)), capitalised(pieces.names[id])),
      content,
    );
  /** @param {Piece | undefined} role */
  const power = (role) => h("p", { class: "sentence" }, role?.note && say(role.note));

  /** @param {Options | null} tried */
  const measure = (tried) =>
    link(
      { label: say("lab.fair.measure"), picture: art("bots/medium"), kind: "guess" },
      addressOf({ game: game.id, question: game.roles, options: tried }),
    );

  function start() {
    const look = { label: say("lab.fair.search"), picture: art("scales"), kind: "guess primary" };
    words.textContent = say(canSearch ? "lab.fair.welcome" : "lab.fair.welcome-alone");
    sheet.classList.add("plain");
    fill(
      sheet,
      roles.map((role) =>
        card(role, picture(pieces.url(`do-${role.tiles?.do}`), "action"), power(role)),
      ),
    );
    fill(
      controls,
      measure(options),
      canSearch
        ? button(look, attempt(search))
        : !hasServer && h("p", { class: "without-server" }, say("lab.fair.needs-computer")),
    );
  }

  async function search() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const body = { game: game.id, options: rules, seed };
    const slow = setTimeout(() => fill(words, say("lab.fair.warming-up")), PATIENCE);
    words.textContent = say("lab.fair.searching");
    sheet.classList.add("searching");
    try {
      const proposal = await api("POST", "/api/lab/balance", { body });
      propose(proposal, (await gameUnder(pieces.game, proposal.options)).pieces);
    } catch (error) {
      start();
      throw error;
    } finally {
      clearTimeout(slow);
      sheet.classList.remove("searching");
    }
  }

  /** @param {Proposal} proposal @param {Piece[]} proposed */
  function propose({ fair, options: found, before, after, verdict }, proposed) {
    const nextOf = (/** @type {Piece} */ role) => proposed.find(({ id }) => id === role.id);
    const changed = roles.filter((role) => !isSame(role.tiles, nextOf(role)?.tiles));
    const cards = roles.map((role) =>
      card(
        role,
        h("div", { class: "was" }, gauge("lab.fair.before", before[role.id]), power(role)),
        changed.length > 0 &&
          h(
            "div",
            { class: changed.includes(role) ? "now changed" : "now" },
            gauge("lab.fair.after", after[role.id]),
            changed.includes(role)
              ? power(nextOf(role))
              : h("p", { class: "sentence" }, say("lab.fair.unchanged")),
          ),
      ),
    );
    sheet.classList.remove("plain");
    fill(sheet, cards);
    const [[least, most], [low, high]] = [extremes(before), extremes(after)];
    const told = changed.length ? "lab.fair.found" : "lab.fair.as-it-is";
    words.textContent = say(told, { least, most, low, high, verdict });
    const invented = Object.fromEntries(pieces.game.inventions.map(({ id }) => [id, found[id]]));
    const yes = {
      label: say("lab.fair.accept"),
      icon: "check",
      kind: fair ? "guess primary" : "guess",
    };
    fill(
      controls,
      button({ label: say("lab.fair.refuse"), icon: "undo", kind: "guess" }, start),
      changed.length > 0 &&
        button(
          yes,
          attempt(() => accept({ ...options, ...invented })),
        ),
    );
    words.focus({ preventScroll: true });
  }

  /** Into the edition if this device may change it, and otherwise into the address. @param {Options} tried */
  async function accept(tried) {
    const token =
      edition && (knownEditions().find(({ id }) => id === edition.id)?.token ?? ownerKey());
    const now = { ...edition?.options, ...tried };
    if (token) {
      const body = { options: { was: edition.options, now } };
      await api("PATCH", `/api/editions/${edition.id}`, { token, body });
    }
    const kept = token ? null : tried;
    history.replaceState(null, "", addressOf({ game: game.id, question: "fair", options: kept }));
    const told = token ? "lab.fair.saved" : edition ? "lab.fair.kept-here" : "lab.fair.kept";
    words.textContent = say(told, { name: pieces.title });
    const query = new URLSearchParams(edition ? { edition: edition.id } : {});
    if (kept) query.set("options", JSON.stringify(now));
    const play = { label: say("lab.fair.play"), icon: "play", kind: "guess primary" };
    fill(controls, measure(kept), link(play, at(`/new/${game.id}?${query}`)));
    header.querySelector("a")?.setAttribute("href", menu(kept));
    confetti();
  }

  const menu = (/** @type {Options | null} */ kept) =>
    addressOf({ game: game.id, options: kept, question: "" });
  const header = innerHeader(say("lab.fair.title"), menu(options));
  mount(header, h("main", { class: "lab fairness" }, felt(game, "", sheet), owl(words), controls));
  start();
}
