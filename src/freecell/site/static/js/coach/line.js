// A line of play, as steps: each is a move with the automatic ones that follow it.

import { HOME, isCell, pile } from "../engine/position.js";

/**
 * @typedef {object} Origin where a line begins
 * @property {Position} position
 * @property {Rules} rules
 * @property {number} moves how many the game has had by then, automatic ones too
 */

/** @param {import("../saved/game.js").Game} game @returns {Origin} */
export const originOf = ({ position, rules, moves }) => ({ position, rules, moves: moves.length });

/** @param {Move[]} moves */
export function stepsOf(moves) {
  /** @type {Move[][]} */
  const steps = [];
  for (const move of moves) {
    if (move.auto && steps.length) steps[steps.length - 1].push(move);
    else steps.push([move]);
  }
  return steps;
}

/** A move in few words, for a list: "5H on 6S". @param {Position} position @param {Move} move */
export function briefly(position, { card, to }) {
  if (to === HOME) return `${card} home`;
  if (isCell(to)) return `${card} to cell ${to}`;
  const onto = pile(position, to).at(-1);
  return onto ? `${card} on ${onto}` : `${card} to column ${to}`;
}

/** The moves of a plan that follow its first, as a sentence; or "" if there are none.
 * @param {Engine} engine @param {Position} start @param {Rules} rules @param {Move[]} plan
 * @param {number} [most] how many to name */
export function restOfPlan(engine, start, rules, plan, most = Infinity) {
  const positions = engine.replay(start, rules, plan);
  const [, ...rest] = plan.map((move, index) => briefly(positions[index], move));
  const more = rest.length > most ? `, and ${rest.length - most} more` : "";
  return rest.length ? `Next: ${rest.slice(0, most).join(", ")}${more}.` : "";
}

export class Line {
  /** Before each step, and after the last. @type {Origin[]} */
  stops;

  /** @param {Engine} engine @param {Origin} origin @param {Move[][]} steps */
  constructor(engine, origin, steps) {
    const { rules } = origin;
    this.steps = steps;
    this.stops = [origin];
    for (const [index, step] of steps.entries()) {
      const { position, moves } = this.stops[index];
      const after = engine.replay(position, rules, step)[step.length];
      this.stops.push({ position: after, rules, moves: moves + step.length });
    }
  }

  /** A step has the number that the game's counter gives its first move. @param {number} index */
  numberOf(index) {
    return this.stops[index].moves + 1;
  }

  /** @param {number} index */
  wordsFor(index) {
    return briefly(this.stops[index].position, this.steps[index][0]);
  }
}
