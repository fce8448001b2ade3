// Whose rules hold. A link, a titled board or a picture may bring its own, which last only as long
// as it is on the page. So does any change that the player makes to them: that is an override.

import { describeRules, makeRules } from "../engine/rules.js";
import { showRules } from "../rules-form.js";

/** @param {Rules} one @param {Rules} other */
export const sameRules = (one, other) => describeRules(one) === describeRules(other);

/** The rules that the player has moved off their defaults. A board may still name the others.
 * @param {Rules} rules @returns {Partial<Rules>} */
export function chosenIn(rules) {
  const usual = { ...makeRules({ game: rules.game }), game: makeRules().game };
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(rules));
  const chosen = names.filter((name) => rules[name] !== usual[name]);
  return Object.fromEntries(chosen.map((name) => [name, rules[name]]));
}

export class RuleChoice {
  #draft;
  #shown;

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#shown = draft.rules;
  }

  /** The rules that were set for just this board, if any.
   * @param {string} source @param {string} board what tells it from the source's other boards */
  overrideOf(source, board) {
    const override = this.#draft.overrides[source];
    return override?.of === board ? override.rules : null;
  }

  /** @param {string} source @param {string} board @param {Rules} rules */
  override(source, board, rules) {
    this.#draft.overrides[source] = { of: board, rules };
  }

  /** The player has changed a rule. @param {string} source @param {string} board @param {Rules} rules */
  choose(source, board, rules) {
    const draft = this.#draft;
    if (sameRules(this.#shown, draft.rules)) {
      const others = Object.entries(draft.overrides);
      draft.overrides = Object.fromEntries(
        others.filter(([, override]) => !sameRules(override.rules, draft.rules)),
      );
      draft.rules = rules;
    }
    this.override(source, board, rules);
  }

  /** @param {Rules} rules */
  show(rules) {
    this.#shown = rules;
    showRules(rules);
  }
}
