// Remembers winning lines. Asking the solver afresh at every move can go round in circles;
// keeping to one line cannot. Lines are kept without the names of cells and columns, so a player
// who picks another free cell than the solver did is still on the line.

import { HOME, isCell, isWon, pile } from "../engine/position.js";

/** @param {Position} position */
const keyOf = ({ columns, cells }) =>
  `${columns.map(String).sort().join("/")} ${[...cells].sort()}`;

/** @param {Position} position @param {Move} move */
function gistOf(position, { card, to }) {
  return `${card} ${to === HOME ? HOME : isCell(to) ? "cell" : (pile(position, to).at(-1) ?? "")}`;
}

export class Guide {
  /** @type {Map<string, {gist: string, auto: boolean}>} */
  #next = new Map();

  /** @param {Engine} engine @param {Rules} rules */
  constructor(engine, rules) {
    this.engine = engine;
    this.rules = rules;
  }

  /** A newer line overrides an older where they meet, so every path still ends in the win.
   * @param {Position} start @param {Move[]} moves */
  learn(start, moves) {
    const positions = this.engine.replay(start, this.rules, moves);
    for (const [index, move] of moves.entries()) {
      const position = positions[index];
      this.#next.set(keyOf(position), { gist: gistOf(position, move), auto: move.auto });
    }
  }

  /** The known way to win from here, if there is one. @param {Position} position */
  lineFrom(position) {
    /** @type {Move[]} */
    const line = [];
    while (!isWon(position)) {
      const next = this.#next.get(keyOf(position));
      const moves = next ? this.engine.legalMoves(position, this.rules) : [];
      const move = moves.find((legal) => gistOf(position, legal) === next?.gist);
      if (!next || !move) return null;
      line.push({ ...move, auto: next.auto });
      position = this.engine.play(position, this.rules, move);
    }
    return line;
  }

  /**
   * The automatic moves after `move`, taken from the line; null if `move` leaves the line.
   * Any others could lead off it and, under "all", even lose the game.
   * @param {Position} position @param {Move} move @param {string} policy
   */
  automaticAfter(position, move, policy) {
    if (this.#next.get(keyOf(position))?.gist !== gistOf(position, move)) return null;
    position = this.engine.play(position, this.rules, move);
    /** @type {Move[]} */
    const moves = [];
    for (const next of this.lineFrom(position) ?? []) {
      const safe = next.auto || this.engine.safeMove(position, this.rules)?.card === next.card;
      if (next.to !== HOME || !(policy === "all" || (policy === "safe" && safe))) break;
      moves.push({ ...next, auto: true });
      position = this.engine.play(position, this.rules, next);
    }
    return moves;
  }
}
