// The frame around the board: the bar with its caption and buttons, and room for a cover.

import { art, button, fill, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { muteButton } from "/static/kit/sound.js";

export const REACTIONS = ["bravo", "laugh", "wow", "oops", "heart"];

/** A hiccup shorter than this is not worth a child's notice. */
const QUIET_OUTAGE = 800;

/**
 * @typedef {object} Actions
 * @property {() => void} menu
 * @property {(reaction: string) => void} react
 */

export class Screen {
  outage = 0;
  phase = "showing";
  /** Fetched now: it is needed when nothing can be. */
  asleep = picture(art("sleep"));

  /** @param {string} title @param {import("./narrator.js").Narrator} narrator @param {Actions} actions */
  constructor(title, narrator, actions) {
    const round = (/** @type {string} */ kind) => `round ${kind}`;
    const owl = { label: say("table.hint"), picture: art("coach"), kind: round("hint") };
    this.hint = button(owl, () => {});
    this.hint.firstElementChild?.classList.add("character");
    this.reactions = h(
      "div",
      { class: "reactions", hidden: true },
      REACTIONS.map((id) =>
        button(
          { label: say(`table.reaction.${id}`), picture: art(`reactions/${id}`), kind: "round" },
          () => {
            this.showReactions(false);
            actions.react(id);
          },
        ),
      ),
    );
    this.smile = button({ label: say("table.react"), icon: "smile", kind: round("smile") }, () =>
      this.showReactions(Boolean(this.reactions.hidden)),
    );
    this.hint.hidden = this.smile.hidden = true;
    this.showReactions(false);
    this.tools = h("div", { class: "tools" }, this.hint, this.smile, this.reactions, muteButton());
    document.title = `${title} · Tablée`;
    this.offline = h("div", { class: "offline", role: "status" });
    this.felt = h("div", { class: "felt" });
    this.cover = h("div", { class: "cover", hidden: true });
    const menu = button(
      { label: say("table.menu"), icon: "menu", kind: round("menu") },
      actions.menu,
    );
    const words = h("div", { class: "words" }, narrator.caption, this.offline);
    this.root = h(
      "main",
      { class: "table" },
      h("div", { class: "bar" }, menu, h("h1", {}, title), words, this.tools),
      h("div", { class: "stage" }, this.felt, this.cover),
      narrator.log,
    );
    document.body.append(this.root);
  }

  /** @param {"showing" | "moving" | "sending" | "waiting" | "handover" | "counting" | "over"} phase */
  setPhase(phase) {
    this.phase = this.root.dataset.phase = phase;
  }

  /** Put something over the board, or with nothing, take it off. @param {HTMLElement} [content] */
  setCover(content) {
    fill(this.cover, content);
    this.cover.hidden = !content;
    this.felt.toggleAttribute("inert", Boolean(content));
    // Safari 15.4 ignores that. Hiding does as well, at the price of painting the board again.
    if (!("inert" in HTMLElement.prototype)) this.felt.style.visibility = content ? "hidden" : "";
  }

  /** Show nothing of the game again, whatever the page goes on to draw. */
  veil() {
    this.root.classList.add("veiled");
  }

  /** @param {boolean} isShown */
  showReactions(isShown) {
    this.reactions.hidden = !isShown;
    this.smile.setAttribute("aria-expanded", String(isShown));
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    if (isOnline) {
      clearTimeout(this.outage);
      this.outage = 0;
      fill(this.offline);
    } else {
      const warn = () => fill(this.offline, this.asleep, say("table.reconnecting"));
      this.outage ||= setTimeout(warn, QUIET_OUTAGE);
    }
  }
}
