// The cards that the player holds. Dragging, tapping and the keyboard all move through here.

import { announce } from "../dom.js";
import { HOME, isColumn, lifted } from "../engine/position.js";
import { placeName } from "../engine/words.js";

/** @import { Board } from "./board.js" */
/** @import { Pile } from "./layout.js" */

/**
 * @typedef {object} Referee what the board is told of the rules
 * @property {() => boolean} begin called as cards are touched; false if they may not be
 * @property {(lift: Lift) => boolean} mayLift
 * @property {(lift: Lift) => string[]} targets
 * @property {(lift: Lift, to: string, adjust: boolean) => boolean} attempt
 * @property {(lift: Lift) => void} playObvious
 */

/** @param {Pile} pile @param {string | undefined} card by default, the uncovered one */
export const liftOf = ({ place, cards }, card = cards.at(-1)) =>
  card ? { card, from: place, count: cards.length - cards.indexOf(card) } : null;

export class Hand {
  /** @type {Lift | null} */
  held = null;

  /** @param {Board} board @param {Referee} referee */
  constructor(board, referee) {
    this.board = board;
    this.referee = referee;
  }

  get cards() {
    return this.held && this.board.position ? lifted(this.board.position, this.held) : [];
  }

  /** @param {Lift | null} lift */
  hold(lift) {
    this.held = lift;
    this.board.mark("held", this.cards);
    const targets = lift ? this.referee.targets(lift) : [];
    const landings = targets.map((to) => this.board.landing({ card: lift?.card ?? "", to }));
    this.board.mark("target", landings);
  }

  /** Picks cards up if the rules allow, and says so. @param {Lift | null} lift */
  pickUp(lift) {
    if (!lift || !this.referee.mayLift(lift)) return false;
    this.hold(lift);
    announce(`Holding ${this.cards.join(", ")} from ${placeName(lift.from)}.`);
    return true;
  }

  /** A tap or a key on a pile: picks up from it, or puts down on it.
   * @param {Pile} pile @param {string} [card] */
  choose(pile, card) {
    const [held, lift] = [this.held, liftOf(pile, card)];
    this.hold(null);
    if (held && held.from !== pile.place) this.referee.attempt(held, pile.place, true);
    else if (held && held.card === lift?.card) announce("Put back.");
    else if (lift) this.pickUp(lift);
    else announce(`Nothing is in ${placeName(pile.place)}.`);
  }

  /** Takes one more card of the column, or one fewer. @param {1 | -1} change */
  stretch(change) {
    const pile = this.board.piles.find(({ place }) => place === this.held?.from);
    if (!this.held || !pile || !isColumn(pile.place)) return false;
    const card = pile.cards[pile.cards.length - this.held.count - change];
    if (card) this.pickUp(liftOf(pile, card));
    return true;
  }

  /** @param {Lift | null} lift */
  playObvious(lift) {
    this.hold(null);
    if (lift && lift.from !== HOME && this.referee.mayLift(lift)) this.referee.playObvious(lift);
  }
}
