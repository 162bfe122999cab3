// Inviting other devices, and the host's say over the seats.

import { at, goTo, redirectTo } from "/static/kit/addresses.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { kept, redraw } from "/static/kit/render.js";
import { adultButton, askAnAdult } from "/static/lib/adult.js";
import { api } from "/static/lib/api.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { invitation, invitationBase, linkInvitation } from "/static/lib/invitation.js";
import { forgetTable } from "/static/lib/tables.js";

export class SeatsPanel {
  /** @type {HTMLDialogElement | null} */
  dialog = null;
  /** The table's invitation, or one seat's link. @type {HTMLElement} */
  offer = h("div");
  /** It was opened for the free seats, and closes when they are taken. */
  isLobby = false;
  /** The seat whose link is showing. @type {{index: number, hasLeft: boolean} | null} */
  moving = null;

  /**
   * @param {import("./keys.js").Keys} keys @param {import("/static/kit/pieces.js").Game} game
   * @param {import("./connection.js").TableInfo} table
   */
  constructor(keys, game, table) {
    this.keys = keys;
    this.game = game;
    this.table = table;
  }

  open(isLobby = false) {
    const { tableId: id, host } = this.keys;
    const erase = async () => {
      await api("DELETE", `/api/tables/${id}`, { token: host });
      forgetTable(id);
      goTo(at("/"));
    };
    const look = { label: say("table.erase"), icon: "trash" };
    this.isLobby = isLobby;
    this.invite();
    this.dialog = openDialog(say("table.seats"), () =>
      h(
        "div",
        { class: "stack" },
        kept(this.offer),
        h(
          "ul",
          { class: "seat-list" },
          this.table.seats.map((_, index) => this.row(index)),
        ),
        h("div", { class: "row" }, host && adultButton(look, say("table.warning.erase"), erase)),
      ),
    );
  }

  invite() {
    this.moving = null;
    this.offer = invitation(this.table.code);
  }

  /** @param {import("./connection.js").TableInfo} table */
  update(table = this.table) {
    this.table = table;
    if (!this.dialog?.open) return;
    const { seats } = table;
    if (this.isLobby && !seats.some((seat) => seat.open)) return this.dialog.close();
    if (this.moving) {
      // The link is dead once the seat has another holder, or its new device has come.
      const { bot, open, connected } = seats[this.moving.index];
      if (!(bot || open || connected)) this.moving.hasLeft = true;
      else if (this.moving.hasLeft) this.invite();
    }
    redraw();
  }

  /** @param {number} index @param {object} body */
  change(index, body) {
    this.isLobby = false;
    if (index === this.moving?.index) this.invite();
    const path = `/api/tables/${this.keys.tableId}/seats/${index}`;
    return api("PUT", path, { body, token: this.keys.host });
  }

  /** The path of a link that gives the seat once. @param {number} index */
  async handOut(index) {
    const { token } = await this.change(index, { move: true });
    return `/t/${this.keys.tableId}#take=${token}`;
  }

  /** The seat stays where it is unless another device could reach it. @param {number} index @param {string} name */
  async move(index, name) {
    const base = await invitationBase();
    if (!base) {
      this.invite();
      notice(say("table.open-network-first"));
    } else if (await askAnAdult(say("table.warning.move", { name }))) {
      const url = base + (await this.handOut(index));
      this.offer = await linkInvitation(url, h("p", {}, say("table.scan-to-move", { name })));
      this.moving = { index, hasLeft: false };
      this.update();
    }
    this.dialog?.scrollTo(0, 0);
  }

  /** @param {number} index @param {string} name */
  hostButtons(index, name) {
    const seat = this.table.seats[index];
    const bot = this.game.bots.includes("easy") ? "easy" : "random";
    const toBot = { label: say("table.to-bot"), picture: art(`bots/${bot}`) };
    const giveToBot = () => this.change(index, { bot });
    if (seat.open) return [button(toBot, attempt(giveToBot))];
    const takeHere = async () => redirectTo(at(await this.handOut(index)));
    const here = { label: say("table.sit-here"), icon: "person" };
    const free = { label: say("table.free"), icon: "minus" };
    return [
      seat.bot
        ? adultButton(here, say("table.warning.here", { name }), takeHere)
        : adultButton(toBot, say("table.warning.bot", { name }), giveToBot),
      button(
        { label: say("table.move-seat"), icon: "swap" },
        attempt(() => this.move(index, name)),
      ),
      adultButton(free, say("table.warning.free", { name }), () =>
        this.change(index, { open: true }),
      ),
    ];
  }

  /** @param {number} index */
  row(index) {
    const { keys, table } = this;
    const [seat, { name, face }] = [table.seats[index], describePlayers(table.seats)[index]];
    const presence = keys.tokenOf(index)
      ? "table.here"
      : seat.connected
        ? "table.online"
        : "table.offline";
    const isPerson = !seat.bot && !seat.open;
    const sitHere = { label: say("table.sit-here"), icon: "person" };
    return h(
      "li",
      { class: "row", key: index },
      picture(face),
      h("p", {}, h("strong", {}, name), isPerson && h("span", { class: "aside" }, say(presence))),
      seat.open && link(sitHere, at(`/j/${table.code}?another`)),
      keys.host &&
        h(
          "div",
          { class: "row", role: "group", "aria-label": name },
          this.hostButtons(index, name),
        ),
    );
  }
}
