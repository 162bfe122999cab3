// A class as its teacher's page knows it.

import { ownerKey } from "/static/kit/device.js";
import { api } from "/static/lib/api.js";
import { attempt } from "/static/lib/chrome.js";

/** @typedef {Wire.ClassTaught} State */
/** @typedef {Wire.ClassPupil} Pupil */

export class Room {
  /** Whether its game is played two against two. */
  hasTeams = false;

  /** @param {State} state @param {string} token */
  constructor(state, token) {
    this.state = state;
    this.token = token;
    this.path = `/api/classes/${state.id}`;
  }

  /** @param {string} path under the class's own */
  get(path) {
    return api("GET", this.path + path, { token: this.token });
  }

  /** The page then shows the change, without waiting for its socket. @param {string} method @param {string} path @param {object} [body] */
  async call(method, path, body) {
    const answer = await api(method, this.path + path, { body, token: this.token });
    const state = await this.get("");
    if (state.version > this.state.version) this.state = state;
    return answer;
  }

  /** A listener that makes that call. @param {string} method @param {string} path @param {object} [body] */
  action(method, path, body) {
    return attempt(() => this.call(method, path, body));
  }

  /** The owner's key opens any class too, and must not be handed on as a class's link. */
  get isOwn() {
    return this.token !== ownerKey();
  }

  /** @param {number | null} id */
  pupil(id) {
    return this.state.pupils.find((pupil) => pupil.id === id);
  }

  /** Those who were removed are still in their results. @param {number | null} id */
  face(id) {
    return this.pupil(id) ?? this.state.removed.find((pupil) => pupil.id === id);
  }

  /** @param {number | null} id */
  device(id) {
    return this.state.devices.find((device) => device.id === id);
  }

  /** Those who want a seat on that device. @param {number} device */
  party(device) {
    return this.state.pupils.filter((pupil) => pupil.device === device && !pupil.out);
  }

  /** A game on paper may come before any round. */
  get showsTables() {
    const { activity, round, games } = this.state;
    return activity !== "attendance" && (round > 0 || games.length > 0);
  }
}
