// A class as its teacher's page knows it.

import { ownerKey } from "/static/kit/device.js";
import { art } from "/static/kit/dom.js";
import { avatarName } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {string | null} edition
 * @property {boolean} hints
 * @property {number} table_size
 * @property {string} bot
 */

/**
 * @typedef {object} Pupil
 * @property {number} id
 * @property {string | null} name
 * @property {string | null} avatar
 * @property {number | null} device null for one who only plays on paper
 * @property {boolean} out
 * @property {boolean} seated
 */

/** @typedef {{pupil: number | null, bot: string | null, score: number, won: boolean, away: boolean}} Place */

/**
 * @typedef {object} ClassTable
 * @property {number} id
 * @property {string | null} table null on paper
 * @property {boolean} over
 * @property {number | null} progress
 * @property {number | null} to_act
 * @property {number} stuck whole minutes
 * @property {Place[]} seats
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {string} code
 * @property {number} created
 * @property {Plan} plan
 * @property {"standings" | "hidden" | "together"} scoring
 * @property {"tables" | "lab"} activity
 * @property {boolean} paused
 * @property {number} round
 * @property {Pupil[]} pupils
 * @property {ClassTable[]} games this round's
 * @property {{pupil: number, rank: number, stars: number, games: number}[]} standings
 * @property {{pupils: number, robots: number}} together
 */

export class Room {
  /** @param {State} state @param {string} token */
  constructor(state, token) {
    this.state = state;
    this.token = token;
  }

  /** @param {string} method @param {string} path under the class's own @param {object} [body] */
  call(method, path, body) {
    return api(method, `/api/classes/${this.state.id}${path}`, { body, token: this.token });
  }

  /** The owner's key opens any class too, and must not be handed on as a class's link. */
  get isOwn() {
    return this.token !== ownerKey();
  }

  /** @param {number} id */
  pupil(id) {
    return this.state.pupils.find((pupil) => pupil.id === id);
  }

  /** Namesakes are numbered in their order of arrival. @param {number} id */
  look(id) {
    const plain = (/** @type {Pupil} */ { name, avatar }) => name ?? avatarName(avatar ?? "cat");
    const pupil = /** @type {Pupil} */ (this.pupil(id));
    const namesakes = this.state.pupils.filter((other) => plain(other) === plain(pupil));
    return {
      name: plain(pupil) + (namesakes.length > 1 ? ` ${namesakes.indexOf(pupil) + 1}` : ""),
      face: art(pupil.avatar ? `avatars/${pupil.avatar}` : "icons/pencil"),
    };
  }

  /** A game on paper may come before any round. */
  get hasBegun() {
    return this.state.round > 0 || this.state.games.length > 0;
  }

  /** Those who have a device and want a seat, but have none. */
  get waiting() {
    return this.state.pupils.filter(({ device, out, seated }) => device && !out && !seated);
  }
}
