// Positions and moves without the order of columns and cells, as in `freecell.solver.tables`.

import { HOME, isCell, pile } from "../engine/position.js";
import { leastCells } from "../engine/rules.js";
import { DECK } from "../tables.js";

const [TO_SPACE, TO_CELL, TO_HOME] = [52, 53, 54];

/** @param {string} card */
export const codeOf = (card) => DECK.indexOf(card);

/** Text that sorts as the list of codes does. @param {(string | null)[]} cards */
export const spelt = (cards) =>
  String.fromCharCode(...cards.flatMap((card) => (card ? 48 + codeOf(card) : [])));

/** @param {string} a @param {string} b */
export const inOrder = (a, b) => Number(a > b) - Number(a < b);

/** @param {Position} position @param {number} count */
export function withCells(position, count) {
  const held = position.cells.filter(Boolean);
  return { ...position, cells: Array.from({ length: count }, (_, index) => held[index] ?? null) };
}

/** @param {Position} position @param {Rules} rules */
export const fewestCellsPossible = ({ cells }, { game }) =>
  Math.max(leastCells(game), cells.filter(Boolean).length);

/** The one position for all that differ only in order. @param {Position} position */
export function tableOf({ columns, cells, foundations }) {
  const sorted = {
    columns: columns.toSorted((a, b) => inOrder(spelt(a), spelt(b))),
    cells: cells.toSorted((a, b) => inOrder(spelt([a]), spelt([b]))),
    foundations,
  };
  return withCells(sorted, cells.length);
}

/** @param {Position} position */
export function keyOf(position) {
  const { columns, cells } = tableOf(position);
  return [...columns, cells].map(spelt).join(" ");
}

/** A number for the card and where it goes, which names no place.
 * @param {Position} position @param {Move} move */
export function stepOf(position, { card, to }) {
  const top = to === HOME ? null : pile(position, to).at(-1);
  const onto = to === HOME ? TO_HOME : isCell(to) ? TO_CELL : top ? codeOf(top) : TO_SPACE;
  return 64 * codeOf(card) + onto;
}

/** @param {number} step */
export const goesHome = (step) => step % 64 === TO_HOME;
