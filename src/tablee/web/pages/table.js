// The table page: puts the board, the socket and the narrator together.

import { mountBoard } from "/static/kit/board.js";
import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";
import { attempt, notice, showFailure, startPage } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { forgetTable, knownTable, rememberTable } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { Connection } from "./table/connection.js";
import { Director } from "./table/director.js";
import { Keys } from "./table/keys.js";
import { openMenu } from "./table/menu.js";
import { Mover } from "./table/mover.js";
import { Narrator } from "./table/narrator.js";
import { REACTIONS, Screen } from "./table/screen.js";
import { SeatsPanel } from "./table/seats.js";

const id = location.pathname.split("/")[2];

/** @param {Narrator} narrator @param {Mover} mover @returns {import("/static/kit/board.js").Host} */
const hostFor = (narrator, mover) => ({
  tell: (line) => narrator.tell(line),
  ask: (line, targets) => narrator.ask(line, targets),
  remark: (line) => narrator.remark(line),
  play: (move, tapped, pictures = []) => mover.play(move, tapped, pictures),
  decline: (tapped) => mover.decline(tapped),
  async teach(idea, line, target) {
    const { taught } = knownTable(id);
    if (!taught || taught.includes(idea)) return;
    rememberTable(id, { taught: [...taught, idea] });
    await narrator.teach(line, target);
  },
});

startPage(async () => {
  const keys = new Keys(id);
  /** @type {import("./table/connection.js").State} */
  const { table } = await api("GET", `/api/tables/${id}`);
  const pieces = await loadPieces(table.game, table.edition);
  const narrator = new Narrator(Boolean(knownTable(id).taught));
  const mover = new Mover(() => parts);
  const screen = new Screen(narrator, {
    menu: () => openMenu(parts, () => seats.open()),
    hint: attempt((tapped) => mover.hint(tapped)),
    react: (reaction) => connection.send({ type: "react", reaction }),
  });
  screen.title.textContent = pieces.title;
  document.title = `${pieces.title} · Tablée`;
  const players = describePlayers(table.seats);
  const mounted = await mountBoard(screen.felt, pieces, players, hostFor(narrator, mover));

  const connection = new Connection(id, {
    tokens: () => keys.tokens,
    status: (isOnline) => screen.setOnline(isOnline),
    state(state, tokens) {
      if (state.held) keys.learn(tokens, state.held);
      const hasChanged = JSON.stringify(parts.table) !== JSON.stringify(state.table);
      parts.table = state.table;
      if (hasChanged) {
        parts.plates.setPlayers(describePlayers(state.table.seats));
        seats.update();
      }
      const isRemote = state.table.seats.some((seat, index) => !seat.bot && !keys.tokenOf(index));
      screen.smile.hidden = !isRemote || state.seat === null;
      screen.hint.hidden =
        !(table.hints && pieces.game.has_coach && keys.seats.length) || state.to_act === null;
      director.receive(state);
    },
    reaction(seat, reaction) {
      if (!REACTIONS.includes(reaction) || !parts.plates.players[seat]) return;
      parts.plates.bubble(seat, art(`reactions/${reaction}`));
      narrator.announce(
        say("table.reacted", {
          name: parts.plates.players[seat].name,
          reaction: say(`table.reaction.${reaction}`),
        }),
      );
    },
    shutOut(status, token) {
      if (status === 404) {
        narrator.forget();
        forgetTable(id);
        return showFailure(say("table.gone"));
      }
      keys.drop(token);
      notice(say("table.seat-lost"));
      connection.open(null);
    },
  });

  /** @type {import("./table/parts.js").Parts} */
  const parts = { id, keys, connection, narrator, screen, mover, pieces, table, ...mounted };
  const director = new Director(parts);
  const seats = new SeatsPanel(parts);
  forgiveTaps();
  // A device with several seats first looks on as a spectator, to learn whose turn it is.
  connection.open(keys.tokens.length === 1 ? keys.tokens[0] : null);
  if (keys.host && table.seats.some((seat) => seat.open)) seats.open(true);
});
