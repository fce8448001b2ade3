import { FreeCellError } from "../engine/errors.js";

/** A board cannot be read. `problems` lists all that is wrong with it. */
export class BoardError extends FreeCellError {
  name = "BoardError";

  /** @param {string[]} problems */
  constructor(...problems) {
    const first = problems.slice(0, -1).join(", ");
    super(first ? `${first}, and ${problems.at(-1)}` : problems[0]);
    this.problems = problems;
  }
}

/** Moves cannot be read. */
export class NotationError extends FreeCellError {
  name = "NotationError";
}

/** The moves are legal in both `notations`, and mean something different in each. */
export class AmbiguousMovesError extends NotationError {
  name = "AmbiguousMovesError";

  /** @param {string} message @param {string[]} notations */
  constructor(message, notations) {
    super(message);
    this.notations = notations;
  }
}

/** Written move `number`, counted from 1, breaks a rule in `position`. */
export class IllegalLineError extends NotationError {
  name = "IllegalLineError";

  /** @param {string} message @param {number} number @param {Position} position
   * @param {string} notation */
  constructor(message, number, position, notation) {
    super(message);
    this.number = number;
    this.position = position;
    this.notation = notation;
  }
}
