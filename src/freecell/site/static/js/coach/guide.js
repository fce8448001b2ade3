// The hint that the player was last given, kept for as long as the position stands.

import { sameChange } from "../engine/position.js";

export class Guide {
  /** How much of it the player is being shown. @type {"nothing" | "nudge" | "move"} */
  showing = "nothing";

  /** @param {Hint} hint @param {string} policy for automatic moves */
  constructor(hint, policy) {
    this.hint = hint;
    this.policy = policy;
  }

  /** @param {Position} position @param {string} policy */
  isFor(position, policy) {
    return policy === this.policy && JSON.stringify(position) === JSON.stringify(this.hint.start);
  }

  /** Whether this is the hinted move, and the player's usual automatic moves would spoil it.
   * @param {Position} position @param {Move} move @param {string} policy */
  holdsBack(position, move, policy) {
    const warning = this.hint.warnings.find(({ kind }) => kind === "automatic");
    return !!warning && this.isFor(position, policy) && sameChange(position, move, warning.move);
  }
}
