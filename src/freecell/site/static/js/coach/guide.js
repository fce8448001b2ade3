// The hint that the player was last given, kept for as long as the position stands.

import { sameChange } from "../engine/position.js";
import { automaticMoves } from "../play/assists.js";

export class Guide {
  /** How much of it the player is being shown. @type {"nothing" | "nudge" | "move"} */
  showing = "nothing";

  /** @param {Engine} engine @param {Hint} hint @param {string} policy for automatic moves */
  constructor(engine, hint, policy) {
    this.engine = engine;
    this.hint = hint;
    this.policy = policy;
  }

  /** @param {Position} position @param {string} policy */
  isFor(position, policy) {
    return policy === this.policy && JSON.stringify(position) === JSON.stringify(this.hint.start);
  }

  /**
   * Where the player's usual automatic moves would spoil the hinted move, the safe ones, which
   * follow it in their place. Otherwise null.
   * @param {Position} position @param {Move} move @param {string} policy
   */
  automaticAfter(position, move, policy) {
    const { rules, warnings } = this.hint;
    const warning = warnings.find(({ kind }) => kind === "automatic");
    if (!warning || !this.isFor(position, policy)) return null;
    if (!sameChange(position, move, warning.move)) return null;
    return automaticMoves(this.engine, this.engine.play(position, rules, move), rules, "safe")
      .moves;
  }
}
