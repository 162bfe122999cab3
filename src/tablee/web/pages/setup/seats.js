// The seats of the set-up page, in playing order.

import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { figure } from "/static/kit/figure.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { openPicker } from "./picker.js";

/** With teams, the order of the seats decides who plays with whom. @param {import("./lineup.js").Lineup} lineup */
export function whoPlays(lineup) {
  if (!lineup.game.facts.teams) return h("h2", {}, say("setup.page.who"));
  const [a, b, c, d] = describePlayers(lineup.sized()).map(({ name }) => name);
  return h("h2", { class: "teams" }, say("setup.page.teams", { ours: [a, c], theirs: [b, d] }));
}

/** @param {import("./lineup.js").Lineup} lineup */
export function seatList(lineup) {
  const players = describePlayers(lineup.sized());
  const seats = players.map((player, index) => {
    const { name, height } = player;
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
      { key: index, style: { "--height": height } },
      h(
        "button",
        { class: "seat", type: "button", "aria-label": label, onclick },
        lineup.seats[index].open ? picture(player.face, "seat-face") : figure(player),
        h("span", { class: "seat-name" }, name),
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
      h("span", { class: "seat-name" }, say("setup.page.add")),
    ),
  );
  const places = players.length < lineup.most ? [...seats, adder] : seats;
  return h("ol", { class: "lineup", style: { "--places": places.length } }, places);
}

/** Offered only once two people share the device. @param {import("./lineup.js").Lineup} lineup */
export function waysTogether(lineup) {
  /** @param {string} words @param {string} name @param {boolean} isOn @param {() => void} toggle */
  const way = (words, name, isOn, toggle) =>
    button(
      { label: words, picture: art(name), kind: "way", with: { "aria-pressed": isOn } },
      () => {
        toggle();
        speak(isOn ? "" : words);
      },
    );
  return (
    lineup.isFamily && [
      lineup.hasRoomForRobot &&
        way(say("class.scoring.together"), "together", lineup.isTeam, () => lineup.toggleTeam()),
      lineup.game.has_secrets &&
        way(say("setup.page.open-hands"), "open-hands", lineup.hasOpenHands, () =>
          lineup.toggleOpenHands(),
        ),
    ]
  );
}
