// Each role's power, and "Make it fair": a proposal, before and after, that the class may accept.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { confetti } from "/static/kit/motion.js";
import { draw } from "/static/kit/render.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { gameUnder } from "/static/lib/games.js";
import { isSame } from "/static/lib/options.js";
import { knownEditions } from "../workshop/known.js";
import { addressOf } from "./address.js";
import { bubble, felt, innerHeader, owl, turnToBubble } from "./frame.js";

/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {import("./types.js").Options} Options */
/** @typedef {Record<string, number>} Shares of its duels that each role wins, from 0 to 1 */
/** @typedef {{fair: boolean, options: Options, before: Shares, after: Shares, verdict: import("./types.js").Message}} Proposal */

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
  const { limitation } = pieces.game;
  const canSearch = can("kernels") && game.has_balance && !limitation;
  const roles = pieces.game.pieces.filter(({ tiles }) => tiles);
  let isSearching = false;
  /** @type {Proposal & {pieces: Piece[]} | null} */
  let proposal = null;
  /** `kept` is what the address holds, and nothing once the edition has it. @type {{kept: Options | null} | null} */
  let accepted = null;

  async function search() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const body = { game: game.id, options: { ...game.usual, ...options }, seed };
    isSearching = true;
    try {
      const found = await api("POST", "/api/lab/balance", { body });
      proposal = { ...found, pieces: (await gameUnder(pieces.game, found.options)).pieces };
      turnToBubble();
    } finally {
      isSearching = false;
    }
  }

  /** Into the edition if this device may change it, and otherwise into the address. */
  async function accept() {
    const invented = pieces.game.inventions.map(({ id }) => [id, proposal?.options[id]]);
    const tried = { ...options, ...Object.fromEntries(invented) };
    const token = knownEditions().find(({ id }) => id === edition?.id)?.token ?? ownerKey();
    // Where no other device can come, the edition is hers with no token.
    const mayChange = edition && (token || !can("devices"));
    if (mayChange) {
      const body = { options: { was: edition.options, now: { ...edition.options, ...tried } } };
      const path = `/api/editions/${edition.id}`;
      await api("PATCH", path, { token, body }).catch(async (error) => {
        // She is told that someone changed the same power. If she insists, hers replaces it.
        if (error.code === "changed-meanwhile") edition.options = (await api("GET", path)).options;
        throw error;
      });
    }
    accepted = { kept: mayChange ? null : tried };
    const address = addressOf({ game: game.id, question: "fair", options: accepted.kept });
    history.replaceState(null, "", address);
    confetti();
  }

  /** @param {Piece} role */
  const proposed = (role) => proposal?.pieces.find(({ id }) => id === role.id);
  const changed = () => roles.filter((role) => !isSame(role.tiles, proposed(role)?.tiles));
  /** @param {Piece | undefined} role */
  const power = (role) => h("p", { class: "sentence" }, role?.note && say(role.note));

  /** @param {Piece} role */
  function card(role) {
    const { id, tiles } = role;
    const isChanged = changed().includes(role);
    return h(
      "li",
      { key: id, class: "panel power" },
      h("h2", {}, picture(pieces.url(id)), capitalised(pieces.names[id])),
      proposal
        ? h("div", { class: "was" }, gauge("lab.fair.before", proposal.before[id]), power(role))
        : [picture(pieces.url(`do-${tiles?.do}`), "action"), power(role)],
      proposal &&
        changed().length > 0 &&
        h(
          "div",
          { class: isChanged ? "now changed" : "now" },
          gauge("lab.fair.after", proposal.after[id]),
          isChanged
            ? power(proposed(role))
            : h("p", { class: "sentence" }, say("lab.fair.unchanged")),
        ),
    );
  }

  function words() {
    if (accepted) {
      const kept = edition ? "lab.fair.kept-here" : "lab.fair.kept";
      return say(accepted.kept ? kept : "lab.fair.saved", { name: pieces.title });
    }
    if (isSearching) return say("lab.fair.searching");
    if (!proposal) return say(canSearch ? "lab.fair.welcome" : "lab.fair.welcome-alone");
    const [[least, most], [low, high]] = [extremes(proposal.before), extremes(proposal.after)];
    const told = changed().length ? "lab.fair.found" : "lab.fair.as-it-is";
    return say(told, { least, most, low, high, verdict: proposal.verdict });
  }

  /** @param {Options | null} tried */
  const measure = (tried) =>
    link(
      { label: say("lab.fair.measure"), picture: art("bots/medium"), kind: "guess" },
      addressOf({ game: game.id, question: game.roles, options: tried }),
    );

  function controls() {
    if (accepted) {
      const query = new URLSearchParams(edition ? { edition: edition.id } : {});
      if (accepted.kept)
        query.set("options", JSON.stringify({ ...edition?.options, ...accepted.kept }));
      const play = { label: say("lab.fair.play"), icon: "play", kind: "guess primary" };
      return [measure(accepted.kept), link(play, at(`/new/${game.id}?${query}`))];
    }
    if (proposal) {
      const kind = proposal.fair ? "guess primary" : "guess";
      return [
        button({ label: say("lab.fair.refuse"), icon: "undo", kind: "guess" }, () => {
          proposal = null;
        }),
        changed().length > 0 &&
          button({ label: say("lab.fair.accept"), icon: "check", kind }, attempt(accept)),
      ];
    }
    const look = { label: say("lab.fair.search"), picture: art("scales"), kind: "guess primary" };
    return [
      measure(options),
      canSearch
        ? button(look, attempt(search))
        : game.has_balance &&
          h("p", { class: "without-server" }, say(limitation ?? "lab.fair.needs-computer")),
    ];
  }

  draw(document.body, () => {
    const menu = addressOf({
      game: game.id,
      options: accepted ? accepted.kept : options,
      question: "",
    });
    const look = `powers ${proposal ? "" : "plain"} ${isSearching ? "searching" : ""}`;
    return [
      innerHeader(say("lab.fair.title"), menu),
      h(
        "main",
        { class: "lab fairness" },
        felt(game, "", h("ul", { class: look }, roles.map(card))),
        owl(bubble(words())),
        h("div", { class: "controls" }, controls()),
      ),
    ];
  });
}
