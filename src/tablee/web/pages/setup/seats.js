// The seats of the set-up page, in playing order.

import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { openPicker } from "./picker.js";

/** @param {import("./lineup.js").Lineup} lineup */
export function seatList(lineup) {
  const players = describePlayers(lineup.seats);
  const seats = players.map(({ name, face, token, colour }, index) => {
    const label = say("setup.page.change", { rank: index + 1, name });
    const onclick = () => openPicker(lineup, index);
    const first = {
      label: say("setup.page.go-first", { name }),
      icon: "back",
      kind: "round first",
    };
    const remove = { label: say("setup.page.remove", { name }), icon: "cross" };
    return h(
      "li",
      { key: index, style: { "--seat": `var(--${colour})` } },
      h(
        "button",
        { class: "seat", type: "button", "aria-label": label, onclick },
        picture(face, "seat-face"),
        picture(token, "seat-token"),
        h("span", {}, name),
      ),
      index > 0 && button(first, () => lineup.putFirst(index)),
      index === 0 &&
        players.length > 1 &&
        h("p", { class: "starts" }, picture(art("star")), say("setup.page.starts")),
      players.length > lineup.least &&
        button({ ...remove, kind: "round remove" }, () => lineup.remove(index)),
    );
  });
  const add = () => {
    lineup.add();
    openPicker(lineup, lineup.seats.length - 1);
  };
  const adder = h(
    "li",
    { key: players.length },
    h(
      "button",
      { class: "seat add", type: "button", onclick: add },
      icon("plus"),
      h("span", {}, say("setup.page.add")),
    ),
  );
  return h("ol", { class: "lineup" }, seats, players.length < lineup.most && adder);
}
