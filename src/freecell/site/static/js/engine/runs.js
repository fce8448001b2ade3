// The single moves that a run move stands for, as in `freecell.game.runs`.

import { freeCells } from "./dealing.js";
import { FreeCellError } from "./errors.js";
import { lifted } from "./position.js";

/** @param {string} card @param {string} from @param {string} to @returns {Move} */
export const single = (card, from, to) => ({ card, from, to, count: 1, auto: false });

/** @param {Position} position */
export const emptyColumns = ({ columns }) =>
  columns.flatMap((column, index) => (column.length ? [] : `${index + 1}`));

/** @param {Position} position @param {Rules} rules @param {Move} move a legal one */
export function singleMoves(position, rules, move) {
  if (move.count === 1) return [move];
  const cells = freeCells(position, rules);
  const spare = emptyColumns(position).filter((to) => rules.spaces === "any" && to !== move.to);
  if (move.count > (cells.length + 1) * 2 ** spare.length) {
    throw new FreeCellError(`${move.count} cards from ${move.card} down cannot go one at a time.`);
  }
  return carry(lifted(position, move), move.from, move.to, cells, spare);
}

/** @param {string[]} run @param {string} from @param {string} to @param {string[]} cells
 * @param {string[]} spare @returns {Move[]} */
function carry(run, from, to, cells, spare) {
  if (run.length <= cells.length + 1) {
    const parked = run.slice(1).reverse();
    return [
      ...parked.map((card, index) => single(card, from, cells[index])),
      single(run[0], from, to),
      ...parked.map((card, index) => single(card, cells[index], to)).reverse(),
    ];
  }
  const [, aside] = bestSplit(run.length, cells.length, spare.length);
  const [column, ...others] = spare;
  return [
    ...carry(run.slice(-aside), from, column, cells, others),
    ...carry(run.slice(0, -aside), from, to, cells, others),
    ...carry(run.slice(-aside), column, to, cells, others),
  ];
}

/** The fewest moves that carry a run, and how many cards to set aside in a spare column.
 * @param {number} cards @param {number} cells @param {number} spare @returns {number[]} */
function bestSplit(cards, cells, spare) {
  if (cards <= cells + 1) return [2 * cards - 1, 0];
  /** @param {number} count */
  const cost = (count) => bestSplit(count, cells, spare - 1)[0];
  let best = [Infinity, 0];
  for (let aside = 1; spare && aside < cards; aside++) {
    const moves = 2 * cost(aside) + cost(cards - aside);
    if (moves < best[0]) best = [moves, aside];
  }
  return best;
}
