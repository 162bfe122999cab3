// The contract between a page and a game's `web/board.js`, which exports `createBoard(stage)`.
// A board draws views, animates events and offers the legal moves it was sent. It decides nothing.

import { at } from "./addresses.js";
import { h, loadStyles } from "./dom.js";
import { whenResized } from "./fit.js";
import { fallBackToOurArt } from "./pieces.js";
import { Plates } from "./plates.js";

/** @typedef {import("./lines.js").Line} Line */

/**
 * What a board may ask of the table.
 * @typedef {object} Host
 * @property {boolean} isGuided
 * @property {boolean} hasOpenHands those who share the device see each other's cards
 * @property {(line: Line) => void} tell says what is happening, over the motion
 * @property {(idea: string, line: Line, target?: HTMLElement) => Promise<void>} teach
 *   explains an idea the first time that it comes up in a guided game
 * @property {(idea: string, line: Line, target?: HTMLElement) => Promise<void>} introduce
 *   the same on a shared device, where the opening was nobody's own
 * @property {(line: Line, targets: HTMLElement[]) => void} ask says what to do, and what to tap
 * @property {(line: Line) => void} remark answers a question, then goes back to the prompt
 * @property {(move: string, tapped: HTMLElement, pictures?: string[], mark?: string) => void} play
 *   makes a move or, if it is not legal, shows why with those pictures. `#2` marks a card's copy
 * @property {(tapped: HTMLElement) => void} decline answers a tap that can do nothing now
 * @property {(draft: unknown) => void} saveDraft keeps a move half made; `offer` gets it after a reload
 * @property {() => boolean} wantsPreview whether this player sees where a card would go first
 * @property {() => number} knack how well this player has shown that she knows the game, from 0
 * @property {(knack: number) => void} setKnack the device keeps it from game to game
 */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} element the board fills it
 * @property {import("./pieces.js").Pieces} pieces
 * @property {Plates} plates one for each seat; the board gives them their place
 * @property {Host} host
 */

/**
 * The end of a game, which the player may cut short.
 * @typedef {object} Finale
 * @property {number[]} winners
 * @property {boolean} isWinnerHere
 * @property {() => boolean} isSkipped
 * @property {(seat: number, total: number, steps: number) => Promise<void>} count
 *   says the running total, at one of that many steps
 */

/**
 * @typedef {object} Board
 * @property {(width: number, height: number) => void} resize
 * @property {(view: any) => void} begin shows the table before this view's game had started
 * @property {string[]} [setUpEvents] the types of event that may come before anyone's first move
 * @property {(view: any) => void} show
 * @property {(event: any) => Promise<void>} animate
 * @property {(events: any[]) => void} [resume] after `show`, for events that were not animated
 * @property {(legal: string[], draft?: any) => Promise<void>} offer lets the viewer move; none locks the board
 * @property {(view: any) => void} [showOpenHand] shows that view's hand beside its seat
 * @property {() => void} [conceal] puts the viewer's secrets away
 * @property {(events: any[]) => Promise<void>} [recap] as a shared device comes back to a seat:
 *   shows what, among its latest events, the public table could not
 * @property {(move: string) => void} advise lays the pieces out for a move, so that one tap is left
 * @property {(move: string | null) => void} [point] leads to a move tap by tap, and moves nothing
 * @property {(seat: number, finale: Finale) => Promise<void>} count counts a seat's score out
 * @property {(finale: Finale) => Promise<void>} [celebrate] the winner's treat
 * @property {(scores: number[], winners: number[]) => Line | null} [explain]
 *   why they won, if the scores don't say
 */

/** @typedef {Awaited<ReturnType<typeof mountBoard>>} Mounted */

/** For a board that is only looked at. @type {Host} */
const SILENT_HOST = {
  isGuided: false,
  hasOpenHands: false,
  tell() {},
  introduce: async () => {},
  teach: async () => {},
  ask() {},
  remark() {},
  play() {},
  decline() {},
  saveDraft() {},
  wantsPreview: () => false,
  knack: () => 0,
  setKnack() {},
};

/**
 * Put a game's board in a container, which must get its size from the page.
 * `show(view, scores)` draws any view. Without a host, the board takes no taps and no focus.
 * @param {HTMLElement} container
 * @param {import("./pieces.js").Pieces} pieces
 * @param {import("./players.js").Player[]} players
 * @param {Host} [host]
 */
export async function mountBoard(container, pieces, players, host) {
  const folder = at(`/games/${pieces.game.id}`);
  const [module] = await Promise.all([
    import(`${folder}/board.js`),
    loadStyles(at("/static/styles/board.css")).then(() => loadStyles(`${folder}/board.css`)),
  ]);
  const element = h("div", { class: `board board-${pieces.game.id}`, inert: !host });
  const plates = new Plates(element, players);
  fallBackToOurArt(pieces, element);
  /** @type {Board} */
  const board = module.createBoard({ element, pieces, plates, host: host ?? SILENT_HOST });
  container.append(element);

  const fit = () => {
    // Pieces jump to their new places: sliding there would look like a move.
    element.classList.add("still");
    board.resize(element.clientWidth, element.clientHeight);
    void element.offsetWidth;
    element.classList.remove("still");
  };
  fit();
  whenResized(element, fit);
  document.fonts.ready.then(fit);

  /** @param {any} view @param {number[]} scores */
  const show = (view, scores) => {
    plates.setScores(scores);
    plates.setTurn(typeof view.to_act === "number" ? view.to_act : null);
    board.show(view);
  };
  return { board, plates, show };
}
