// Who will play, in seat order. The device remembers the last line-up.

import { recall, remember } from "/static/kit/device.js";
import { AVATARS, COLOURS, shareOut } from "/static/kit/players.js";
import { familyMember, rememberPerson } from "/static/lib/family.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */

export class Lineup {
  /** @param {import("/static/kit/pieces.js").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Seat[]} */
    this.seats = recall("lineup", [familyMember(AVATARS[0]), { bot: this.gentleBot }]);
    this.fit(game);
  }

  get least() {
    return this.game.seat_counts[0];
  }

  get most() {
    return Math.max(...this.game.seat_counts);
  }

  get gentleBot() {
    return this.game.bots.includes("easy") ? "easy" : "random";
  }

  /** Only the seats and bots that the game allows. @param {import("/static/kit/pieces.js").Game} game */
  fit(game) {
    this.game = game;
    this.seats = this.seats
      .slice(0, this.most)
      .map((seat) => (seat.bot && !game.bots.includes(seat.bot) ? { bot: this.gentleBot } : seat));
    while (this.seats.length < this.least) this.seats.push({ bot: this.gentleBot });
    this.save();
  }

  /** The first person here, for a game with the coach. */
  get learner() {
    return this.seats.find((seat) => seat.avatar) ?? familyMember(AVATARS[0]);
  }

  add() {
    const free = AVATARS.filter((avatar) => !this.seats.some((seat) => seat.avatar === avatar));
    const people = free.map(familyMember);
    this.seats.push(people.find((person) => person.colour) ?? people[0]);
    this.save();
  }

  /** @param {number} index */
  remove(index) {
    this.seats.splice(index, 1);
    this.save();
  }

  /** @param {number} index */
  putFirst(index) {
    this.seats.unshift(...this.seats.splice(index, 1));
    this.save();
  }

  /** @param {number} index @param {Seat} seat */
  replace(index, seat) {
    const { colour } = this.seats[index];
    this.seats[index] = { ...seat, colour };
    if (seat.colour) this.recolour(index, seat.colour);
    this.save();
  }

  /** Whoever had that colour gets this seat's old one. @param {number} index @param {string} colour */
  recolour(index, colour) {
    const holder = this.seats.find((seat) => seat.colour === colour);
    if (holder) holder.colour = this.seats[index].colour;
    this.seats[index].colour = colour;
    this.save();
  }

  save() {
    const colours = shareOut(
      this.seats.map((seat) => seat.colour),
      COLOURS,
    );
    for (const [index, seat] of this.seats.entries()) seat.colour = colours[index];
    remember("lineup", this.seats);
    for (const seat of this.seats) rememberPerson(seat);
  }
}
