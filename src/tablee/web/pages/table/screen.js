// The frame around the board: the bar with its caption and buttons, and room for a cover.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { character } from "/static/kit/life.js";
import { draw, kept, redraw } from "/static/kit/render.js";
import { muteButton } from "/static/kit/sound.js";

export const REACTIONS = ["bravo", "laugh", "wow", "oops", "heart"];

/** A hiccup shorter than this is not worth a child's notice. */
const QUIET_OUTAGE = 800;

/** @typedef {import("/static/kit/render.js").View} View */

/**
 * @typedef {object} Actions
 * @property {() => void} menu
 * @property {(event: Event) => unknown} hint
 * @property {(reaction: string) => void} react
 */

export class Screen {
  phase = "showing";
  hasHint = false;
  hasReactions = false;
  isReacting = false;
  isOffline = false;
  outage = 0;
  /** @type {View | null} */
  cover = null;
  /** @type {View | null} */
  moreTools = null;
  root = h("main", { class: "table" });
  felt = h("div", { class: "felt" });
  tools = h("div", { class: "tools" });
  /** A class puts its own buttons there. */
  classSlot = h("div", { class: "class-slot" });
  /** Fetched now: it is needed when nothing can be. */
  asleep = picture(art("sleep"));

  /** @param {string} title @param {import("./narrator.js").Narrator} narrator @param {Actions} actions */
  constructor(title, narrator, actions) {
    this.title = title;
    this.narrator = narrator;
    this.actions = actions;
    document.title = `${title} · Tablée`;
    document.body.append(this.root);
    draw(this.root, () => this.view());
    this.setTools(null);
  }

  view() {
    const { narrator, cover } = this;
    const outage = this.isOffline && [kept(this.asleep), say("table.reconnecting")];
    return [
      h(
        "div",
        { class: "bar" },
        button({ label: say("table.menu"), icon: "menu", kind: "round menu" }, this.actions.menu),
        h("h1", {}, this.title),
        h(
          "div",
          { class: "words" },
          kept(narrator.caption),
          h("div", { class: "offline", role: "status" }, outage),
        ),
        kept(this.classSlot),
        kept(this.tools),
      ),
      h("div", { class: "stage" }, kept(this.felt), cover && h("div", { class: "cover" }, cover())),
      kept(narrator.log),
    ];
  }

  hintButton() {
    const label = say("table.hint");
    const look = { class: "button round hint", type: "button", "aria-label": label, title: label };
    return h("button", { ...look, onclick: this.actions.hint }, character(art("coach"), "icon"));
  }

  reactionButtons() {
    const toggle = () => {
      this.isReacting = !this.isReacting;
    };
    const choices = REACTIONS.map((id) => {
      const look = { label: say(`table.reaction.${id}`), picture: art(`reactions/${id}`) };
      return button({ ...look, kind: "round" }, () => {
        toggle();
        this.actions.react(id);
      });
    });
    const smile = { label: say("table.react"), icon: "smile", kind: "round smile" };
    return [
      button({ ...smile, with: { "aria-expanded": this.isReacting } }, toggle),
      this.isReacting && h("div", { class: "reactions" }, choices),
    ];
  }

  /** More buttons, before the usual ones. @param {View | null} view */
  setTools(view) {
    this.moreTools = view;
    draw(this.tools, () =>
      [
        this.moreTools?.(),
        this.hasHint && this.hintButton(),
        this.hasReactions && this.reactionButtons(),
        muteButton(),
      ].flat(),
    );
  }

  /** @param {{hasHint: boolean, hasReactions: boolean}} offered */
  offer({ hasHint, hasReactions }) {
    if (hasHint !== this.hasHint || hasReactions !== this.hasReactions) redraw();
    Object.assign(this, { hasHint, hasReactions });
  }

  /** @param {"showing" | "moving" | "sending" | "waiting" | "handover" | "counting" | "over"} phase */
  setPhase(phase) {
    this.phase = this.root.dataset.phase = phase;
  }

  /** Put something over the board at once, or with nothing, take it off. @param {View | HTMLElement} [content] */
  setCover(content) {
    if (!content && !this.cover) return;
    this.cover = content instanceof HTMLElement ? () => kept(content) : (content ?? null);
    draw(this.root, () => this.view());
    this.felt.toggleAttribute("inert", Boolean(content));
    // Safari 15.4 ignores that. Hiding does as well, at the price of painting the board again.
    if (!("inert" in HTMLElement.prototype)) this.felt.style.visibility = content ? "hidden" : "";
  }

  /** Show nothing of the game again, whatever the page goes on to draw. */
  veil() {
    this.root.classList.add("veiled");
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    const show = () => {
      if (this.isOffline === isOnline) redraw();
      this.isOffline = !isOnline;
    };
    if (isOnline) {
      clearTimeout(this.outage);
      this.outage = 0;
      show();
    } else this.outage ||= setTimeout(show, QUIET_OUTAGE);
  }
}
