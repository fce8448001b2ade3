// What is wrong with the input, said under it.

import { button, byId, complaint, html } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { describeRules } from "../engine/rules.js";

/** A text that reads under the form's rules only if the player insists on them. The form has no way
 * to choose what it already shows, so a button does. */
export class RulesInDoubt extends FreeCellError {
  /** @param {string} message @param {Rules} rules */
  constructor(message, rules) {
    super(message);
    this.rules = rules;
  }
}

/** @param {unknown} error @param {boolean} isAwaited whether to bring it into view
 * @param {(rules: Rules) => void} [insist] */
export function showProblem(error, isAwaited, insist) {
  const [words, command] = complaint(error).split(/\n(?=freecell show )/);
  byId("problem").replaceChildren(words);
  if (command) byId("problem").append(html("code", {}, command));
  if (insist && error instanceof RulesInDoubt) {
    const { rules } = error;
    byId("problem").append(button(`Read it as ${describeRules(rules)}`, () => insist(rules)));
  }
  if (words.includes("“Layout")) byId("reading").setAttribute("open", "");
  if (isAwaited) byId("problem").scrollIntoView({ block: "center" });
}
