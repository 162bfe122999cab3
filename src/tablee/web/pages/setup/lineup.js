// Who will play, in seat order. The device remembers the last line-up.

import { recall, remember } from "/static/kit/device.js";
import { AVATARS, COLOURS, shareOut } from "/static/kit/players.js";
import { BUDDY, buddySize } from "/static/lib/buddy.js";
import { familyMember, rememberPerson, savedLineup } from "/static/lib/family.js";

/** A level that an adult picked is marked. @typedef {import("/static/kit/players.js").Seat & {isPicked?: boolean}} Seat */

export class Lineup {
  /** @param {import("/static/kit/pieces.js").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Seat[]} */
    this.seats = savedLineup();
    /** How people at one device like to play. */
    this.together = recall("together", { isTeam: false, hasOpenHands: false });
    this.fit(game);
  }

  get least() {
    return this.game.seat_counts[0];
  }

  get most() {
    return Math.max(...this.game.seat_counts);
  }

  get gentleBot() {
    return this.bots.find((bot) => bot === BUDDY || bot === "easy") ?? "random";
  }

  get bots() {
    return [...(this.game.has_buddy ? [BUDDY] : []), ...this.game.bots];
  }

  get isFamily() {
    return this.seats.filter((seat) => seat.avatar).length > 1;
  }

  get hasRoomForRobot() {
    const isFixed = this.game.facts.teams;
    return !isFixed && (this.seats.length < this.most || this.seats.some((seat) => seat.bot));
  }

  get isTeam() {
    const hasRobot = this.hasRoomForRobot && this.seats.some((seat) => seat.bot);
    return this.together.isTeam && this.isFamily && hasRobot;
  }

  get hasOpenHands() {
    return this.together.hasOpenHands && this.isFamily && this.game.has_secrets;
  }

  toggleTeam() {
    this.together.isTeam = !this.isTeam;
    if (!this.seats.some((seat) => seat.bot)) this.seats.push({ bot: this.gentleBot });
    this.save();
  }

  toggleOpenHands() {
    this.together.hasOpenHands = !this.hasOpenHands;
    this.save();
  }

  /** As a table takes them, with the robot's size. @param {Seat[]} seats @returns {Seat[]} */
  sized(seats = this.seats) {
    const buddy = `${BUDDY}:${buddySize(seats, this.game.id, seats === this.seats && this.isTeam)}`;
    return seats.map(({ isPicked, ...seat }) =>
      seat.bot === BUDDY ? { ...seat, bot: buddy } : seat,
    );
  }

  /** Only the seats and bots that the game allows. @param {import("/static/kit/pieces.js").Game} game */
  fit(game) {
    this.game = game;
    // Older line-ups hold `easy` where nobody chose it.
    const isGone = (/** @type {Seat} */ { bot, isPicked }) =>
      bot && (!this.bots.includes(bot) || (bot === "easy" && !isPicked));
    this.seats = this.seats
      .slice(0, this.most)
      .map((seat) => (isGone(seat) ? { bot: this.gentleBot, colour: seat.colour } : seat));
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
    remember("together", this.together);
    for (const seat of this.seats) rememberPerson(seat);
  }
}
