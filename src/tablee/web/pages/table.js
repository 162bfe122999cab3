// The table page. Each part is made from those before it.

import { currentPath, reloadPage } from "/static/kit/addresses.js";
import { mountBoard } from "/static/kit/board.js";
import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { enliven } from "/static/kit/life.js";
import { describePlayers } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";
import { attempt, notice, showFailure, startPage } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { isSame } from "/static/lib/options.js";
import { recoverKeys } from "/static/lib/recover.js";
import { forgetTable, knownTable } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { followOwnClass } from "./table/classroom.js";
import { Connection } from "./table/connection.js";
import { Director } from "./table/director.js";
import { Finale } from "./table/finale.js";
import { hostFor } from "./table/host.js";
import { Hurry } from "./table/hurry.js";
import { Keys } from "./table/keys.js";
import { openMenu } from "./table/menu.js";
import { Mover } from "./table/mover.js";
import { Narrator } from "./table/narrator.js";
import { Owl } from "./table/owl.js";
import { REACTIONS, Screen } from "./table/screen.js";
import { SeatsPanel } from "./table/seats.js";

startPage(async () => {
  const id = currentPath().split("/")[2];
  await recoverKeys(id);
  const keys = new Keys(id);
  followOwnClass(keys);
  let { table } = await api("GET", `/api/tables/${id}`);
  const pieces = await loadPieces(table.game, table.edition, table.options);
  const { game } = pieces;

  const connection = new Connection(id, () => keys.tokens);
  const narrator = new Narrator(Boolean(knownTable(id).taught));
  const seats = new SeatsPanel(keys, game, table);
  /** @type {Screen} */
  const screen = new Screen(pieces.title, narrator, {
    menu: () => openMenu({ keys, pieces, table, openSeats: () => seats.open() }),
    hint: attempt((event) => owl.advise(/** @type {HTMLElement} */ (event.currentTarget))),
    react: (reaction) => connection.send({ type: "react", reaction }),
  });
  const hurry = new Hurry(screen, narrator.speech);
  const mover = new Mover({ connection, narrator, screen, hurry });
  const owl = new Owl({ keys, mover, narrator, pieces });
  const host = hostFor({ id, narrator, mover, hurry });
  const mounted = await mountBoard(screen.felt, pieces, describePlayers(table.seats), host);
  const { plates } = mounted;
  const shared = { keys, narrator, screen, mounted };
  const finale = new Finale({ ...shared, pieces, table });
  const hasSecrets = game.has_secrets;
  const director = new Director({ ...shared, connection, finale, hurry, mover, owl, hasSecrets });

  forgiveTaps();
  enliven(screen.root);
  if (hasSecrets) {
    // A browser may bring a page back just as it was left, to whoever holds the device by then.
    addEventListener("pagehide", () => {
      mounted.board.conceal?.();
      narrator.forget();
      screen.veil();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && reloadPage());
  }

  connection.listen({
    status: (isOnline) => screen.setOnline(isOnline),
    state(state, tokens) {
      if (state.held) keys.learn(tokens, state.held);
      if (!isSame(table, state.table)) {
        table = state.table;
        plates.setPlayers(describePlayers(table.seats));
        seats.update(table);
      }
      const isRemote = table.seats.some((seat, index) => !seat.bot && !keys.tokenOf(index));
      screen.offer({
        hasReactions: isRemote && state.seat !== null,
        hasHint: table.hints && game.has_coach && keys.seats.length > 0,
      });
      finale.note(state);
      finale.followRematch(table.rematch);
      director.receive(state);
    },
    reaction(seat, reaction) {
      if (!REACTIONS.includes(reaction) || !plates.players[seat]) return;
      const { name } = plates.players[seat];
      plates.bubble(seat, art(`reactions/${reaction}`));
      narrator.announce(
        say("table.reacted", { name, reaction: say(`table.reaction.${reaction}`) }),
      );
    },
    shutOut(refusal, token) {
      if (refusal.status === 403) {
        keys.drop(token);
        notice(say("table.seat-lost"));
        return connection.open(null);
      }
      narrator.forget();
      narrator.speech.stop();
      if (refusal.status === 404) forgetTable(id);
      showFailure(refusal.status === 404 ? say("table.gone") : refusal.message);
    },
  });
  // A device with several seats first looks on as a spectator, to learn whose turn it is.
  connection.open(keys.tokens.length === 1 ? keys.tokens[0] : null);
  if (keys.host && table.seats.some((seat) => seat.open)) seats.open(true);
});
