// Positions that are still being put right, which need not be legal or whole.

import { inFull } from "../engine/dealing.js";
import { FreeCellError } from "../engine/errors.js";
import { cardsIn, SUITS } from "../engine/position.js";
import { describeRules } from "../engine/rules.js";

/** An empty table, with what fits on it of an old position.
 * @param {Rules} rules @param {Position} [old] @returns {Position} */
export function refit(rules, old) {
  const overflows = old?.cells.slice(rules.cells).some(Boolean);
  const cells = overflows
    ? old?.cells.filter((card, cell) => card || cell < inFull(rules).reserve)
    : old?.cells;
  return {
    columns: Array.from({ length: rules.columns }, (_, index) => [...(old?.columns[index] ?? [])]),
    cells: Array.from({ length: rules.cells }, (_, index) => cells?.[index] ?? null),
    foundations: Object.fromEntries(SUITS.map((suit) => [suit, old?.foundations[suit] ?? 0])),
  };
}

/** The same cards under other rules, which must have room for them all.
 * @param {Rules} rules @param {Position} position */
export function underRules(rules, position) {
  const fitted = refit(rules, position);
  const kept = cardsIn(fitted);
  const lost = cardsIn(position).filter((card) => !kept.includes(card));
  if (!lost.length) return fitted;
  throw new FreeCellError(
    `${describeRules(rules)} has no room for ${lost.join(" ")}. The board is kept: change the rules back.`,
  );
}
