// The shapes that dealing and play give a tableau, which tell rows from columns.

import { dealtHeights, inFull } from "../../engine/dealing.js";
import { fits } from "../../engine/rules.js";
import { DECK, RANGES } from "../../tables.js";
import { last, pairwise, range, same, sum } from "../lists.js";

const DEALT_TO_COLUMNS = [48, 50, 52];
export const FEWEST_DEALT = Math.min(...DEALT_TO_COLUMNS);
export const [FEWEST_COLUMNS, MOST_COLUMNS] = RANGES.columns;

/** @param {number} cards @param {number} width */
const heights = (cards, width) => range(width).map((i) => Math.ceil((cards - i) / width));

/** @param {Rules} rules */
export function isDealtRound(rules) {
  const { dealing, heights } = inFull(rules);
  return dealing === "round" && heights === "even";
}

/** @param {number[]} counts @param {number} width */
export const areDealtRows = (counts, width) =>
  DEALT_TO_COLUMNS.includes(sum(counts)) &&
  same([...new Set(counts.slice(0, -1))], [width]) &&
  last(counts) <= width;

/** The numbers of columns for which such lines are a fresh deal. @param {number[]} counts */
export function dealtWidths(counts) {
  const total = sum(counts);
  const areColumns =
    DEALT_TO_COLUMNS.includes(total) && same(counts, heights(total, counts.length));
  const widths = [areColumns ? counts.length : 0, areDealtRows(counts, counts[0]) ? counts[0] : 0];
  return widths.filter((width) => width >= FEWEST_COLUMNS && width <= MOST_COLUMNS);
}

/** @param {string[][]} columns @param {Rules} rules */
export function isFresh(columns, rules) {
  const lengths = columns.map((column) => column.length);
  return same(lengths, dealtHeights(rules));
}

/** Whether play could lead here. @param {string[][]} columns @param {Rules} rules */
export const canArise = (columns, rules) =>
  dealtHeights(rules).every((height, i) =>
    pairwise(columns[i]?.slice(Math.max(height - 1, 0)) ?? []).every(
      ([upper, lower]) => DECK.includes(upper) && DECK.includes(lower) && fits(rules, lower, upper),
    ),
  );
