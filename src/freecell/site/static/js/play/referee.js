// Answers the board's questions about the rules, and turns an attempt into a move or a reason.

import { isColumn, pile } from "../engine/position.js";
import { fits } from "../engine/rules.js";
import { whyNot, whyNotLift } from "../engine/words.js";
import { obviousMove } from "./assists.js";

/** @param {Position} position @param {Rules} rules @param {string} from @param {string} to */
function partThatFits(position, rules, from, to) {
  const [cards, onto] = [pile(position, from), `${pile(position, to).at(-1)}`];
  return cards
    .map((card, index) => ({ card, from, count: cards.length - index }))
    .find((lift) => fits(rules, lift.card, onto) && !whyNotLift(position, rules, lift));
}

/** @param {Engine} engine
 * @param {() => Pick<Session, "takeOver" | "refuse" | "play"> &
 *   {game: {position: Position, rules: Rules}}} keeper whatever has the cards at the moment
 * @returns {import("../table/hand.js").Referee} */
export function refereeFor(engine, keeper) {
  const legal = () => engine.legalMoves(keeper().game.position, keeper().game.rules);
  /** @param {Lift} lift */
  const movesOf = ({ card }) => legal().filter((move) => move.card === card);

  return {
    begin: () => keeper().takeOver(),

    mayLift(lift) {
      const reason = whyNotLift(keeper().game.position, keeper().game.rules, lift, "buried");
      if (reason) keeper().refuse(reason);
      return !reason;
    },

    targets: (lift) => movesOf(lift).map((move) => move.to),

    attempt(lift, to, adjust) {
      const { position, rules } = keeper().game;
      // Only one part of a run can fit on a card, so a tap anywhere on the run means that part.
      const anyPart = adjust && isColumn(lift.from) && isColumn(to) && pile(position, to).length;
      const move = legal().find(
        (move) => move.to === to && (anyPart ? move.from === lift.from : move.card === lift.card),
      );
      const meant = (anyPart && partThatFits(position, rules, lift.from, to)) || lift;
      if (move) keeper().play(move);
      else keeper().refuse(whyNot(engine, position, rules, { ...meant, to, auto: false }));
      return move !== undefined;
    },

    playObvious(lift) {
      const move = obviousMove(keeper().game.position, movesOf(lift));
      if (move) keeper().play(move);
      else keeper().refuse(`${lift.card} has nowhere to go`);
    },
  };
}
