// Inviting other devices, and the host's say over the seats.

import { at } from "/static/kit/addresses.js";
import { art, button, fill, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { connectionHelp, networkSwitch } from "/static/lib/network.js";
import { copyableLink, qrCode, serverInfo } from "/static/lib/qr.js";
import { forgetTable } from "/static/lib/tables.js";

export class SeatsPanel {
  /** @type {HTMLDialogElement | null} */
  dialog = null;
  invitation = h("div", { class: "stack" });
  list = h("ul", { class: "seat-list" });
  base = location.origin;
  /** It was opened for the free seats, and closes when they are taken. */
  isLobby = false;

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
    const { keys } = this;
    const id = keys.tableId;
    const erase = async () => {
      await api("DELETE", `/api/tables/${id}`, { token: keys.host });
      forgetTable(id);
      location.assign(at("/"));
    };
    const eraser = keys.host && carefulButton({ label: say("table.erase"), icon: "trash" }, erase);
    const content = [
      this.invitation,
      this.list,
      connectionHelp(),
      h("div", { class: "row" }, eraser),
    ];
    this.isLobby = isLobby;
    this.dialog = openDialog(say("table.seats"), h("div", { class: "stack" }, content));
    this.update();
    attempt(() => this.invite())();
  }

  /** @returns {Promise<void>} */
  async invite() {
    const server = await serverInfo();
    if (!server.invite_url) {
      return fill(
        this.invitation,
        networkSwitch(server, () => this.invite()),
      );
    }
    this.base = server.invite_url.replace(/\/$/, "");
    const { code } = this.table;
    const address = `${this.base.replace(/^http:\/\//, "")}/join`;
    await this.offerLink(
      `${this.base}/j/${code}`,
      h("p", {}, say("table.scan-or-type")),
      h("p", { class: "address" }, address),
      h("p", { class: "code" }, code),
    );
  }

  /** @param {string} url @param {...HTMLElement} explanation */
  async offerLink(url, ...explanation) {
    const details = h("div", { class: "stack" }, explanation, copyableLink(url));
    fill(this.invitation, h("div", { class: "invitation" }, await qrCode(url), details));
  }

  /** @param {import("./connection.js").TableInfo} table */
  update(table = this.table) {
    this.table = table;
    if (!this.dialog?.open) return;
    const { seats } = this.table;
    if (this.isLobby && !seats.some((seat) => seat.open)) return this.dialog.close();
    fill(
      this.list,
      seats.map((_, index) => this.row(index)),
    );
  }

  /** @param {number} index */
  row(index) {
    const { keys, table, game } = this;
    const id = keys.tableId;
    const [seat, { name, face }] = [table.seats[index], describePlayers(table.seats)[index]];
    const change = (/** @type {object} */ body) => {
      this.isLobby = false;
      return api("PUT", `/api/tables/${id}/seats/${index}`, { body, token: keys.host });
    };
    const move = async () => {
      const { token } = await change({ move: true });
      const scan = h("p", {}, say("table.scan-to-move", { name }));
      await this.offerLink(`${this.base}/t/${id}#seats=${token}`, scan);
      this.invitation.scrollIntoView();
    };
    const bot = game.bots.includes("easy") ? "easy" : "random";
    const isPerson = !seat.bot && !seat.open;
    const toBot = { label: say("table.to-bot"), picture: art(`bots/${bot}`) };
    const actions = [
      seat.open &&
        button(
          toBot,
          attempt(() => change({ bot })),
        ),
      isPerson && carefulButton(toBot, () => change({ bot })),
      isPerson && carefulButton({ label: say("table.move-seat"), icon: "swap" }, move),
      !seat.open &&
        carefulButton({ label: say("table.free"), icon: "minus" }, () => change({ open: true })),
    ];
    const presence = keys.tokenOf(index)
      ? "table.here"
      : seat.connected
        ? "table.online"
        : "table.offline";
    return h(
      "li",
      { class: "row" },
      picture(face),
      h("p", {}, h("strong", {}, name), isPerson && h("span", { class: "aside" }, say(presence))),
      seat.open && link({ label: say("table.sit-here"), icon: "person" }, at(`/j/${table.code}`)),
      keys.host && h("div", { class: "row", role: "group", "aria-label": name }, actions),
    );
  }
}
