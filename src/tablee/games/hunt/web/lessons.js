// What the owl explains before a move, each idea the first time that it comes up.

import { line } from "/static/kit/lines.js";
import { isFree } from "./cards.js";
import { termOf } from "./families.js";

/** A guided game first has this many turns of cards alone, all seats together. */
const BEFORE_POWERS = 4;

/** @typedef {import("./turn.js").Turn} Turn */

/** @param {import("/static/kit/board.js").Stage} stage @param {import("./view.js").View} view */
export const isTooEarlyForPowers = ({ host }, view) =>
  host.isGuided && view.plays.length < BEFORE_POWERS;

/** @param {Turn} turn @param {string[]} legal */
export async function teach(turn, legal) {
  const { stage, table, view } = turn;
  const { host, pieces } = stage;
  const hunter = view.hunters[view.turn];
  const aim = line("hunt.board.lesson.aim", {}, [pieces.url("basket")], { isPublic: true });
  await host.teach("aim", aim, table.pileSpot);
  for (const [id, name] of Object.entries({ goal: "fewest", ends_at: "ends_at" })) {
    const told = { words: pieces.ownRule(id), pictures: [pieces.url(`rule-${name}`)] };
    if (told.words) await host.teach(id, { ...told, isPublic: true });
  }
  if (hunter) {
    const values = { hunter: pieces.names[hunter], power: pieces.note(hunter) };
    const action = table.tiles(view.turn).do;
    const about = (/** @type {string} */ id) =>
      line(id, values, [pieces.url(hunter), pieces.url(`do-${action}`)], { isPublic: true });
    await host.introduce(`hunter ${view.turn}`, about("hunt.board.gets-own-hunter"), table.hunter);
    const isOffered = view.step === "power" && legal.length > 1;
    const isPassive = ["boost", "bonus"].includes(action);
    const id = isPassive ? "hunt.board.power" : "hunt.board.lesson.power";
    if ((isOffered || isPassive) && !isTooEarlyForPowers(stage, view))
      await host.teach("power", about(id), table.hunter);
  }
  if (view.step === "play" && host.isGuided) await teachCards(turn, legal);
}

/** These come up only with certain cards in hand, so they are secrets. @param {Turn} turn @param {string[]} legal */
async function teachCards({ stage: { host, pieces }, table, spread }, legal) {
  const { ring, pileSpot, discardSpot, pile, hand } = table;
  const urls = (/** @type {string[]} */ ...names) => names.map((name) => pieces.url(name));
  const playable = hand.filter(({ id }) => legal.includes(`play ${id}`));
  const special = playable.find(({ copy }) => pieces.note(copy));
  if (special) {
    const idea = pieces.piece(special.copy)?.effect ?? "worth";
    await host.teach(idea, spread.aboutSpecial(special.copy, false), special.element);
  }
  const [top] = pile.slice(-1).map(({ copy }) => copy);
  const ordinary = playable.filter(({ copy }) => !isFree(pieces.piece(copy)?.effect));
  if (!ordinary.length) {
    if (!legal.some((move) => move.startsWith("discard"))) return;
    return host.teach("discard", line("hunt.board.lesson.discard", {}, urls("back")), discardSpot);
  }
  const winner = ordinary.find(({ copy }) => copy[0] !== top[0])?.copy;
  if (!winner) {
    const twins = urls(`type-${top[0]}`, `type-${top[0]}`);
    return host.teach("follow", line("hunt.board.lesson.follow", {}, twins), pileSpot);
  }
  const values = {
    hunter: termOf(pieces, "a_{}", winner[0]),
    verb: termOf(pieces, "{}_verb", winner[0]),
    prey: termOf(pieces, "a_{}", top[0]),
  };
  const emblems = urls(`type-${winner[0]}`, "beats", `type-${top[0]}`);
  await host.teach(winner[0] + top[0], line("hunt.board.lesson.beats", values, emblems), ring);
  const strength = line("hunt.board.lesson.strength", {}, urls(winner, "beats", top));
  await host.teach("strength", strength, pileSpot);
}
