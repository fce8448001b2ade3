// The shape of a deal, as in `freecell.game.dealing`. The kernel lays out the cards.

import { ACES_DEALT_HOME, DECK, GAMES } from "../tables.js";
import { CELLS } from "./position.js";

/** The rules with every key, also those that they leave to their named game. @param {Rules} rules */
export const inFull = (rules) => ({ ...GAMES[rules.game], ...rules });

/** The empty cells, but for those of the reserve. @param {Position} position @param {Rules} rules */
export const freeCells = ({ cells }, rules) =>
  cells.flatMap((card, index) => (card || index < inFull(rules).reserve ? [] : CELLS[index]));

/** The cells that a deal fills: those that the rules name, or if one is missing, the first.
 * @param {Rules} rules */
export function filledCells(rules) {
  const { reserve, dealt_cells, cells } = inFull(rules);
  const wanted = [...new Set([...Array(reserve).keys(), ...dealt_cells])];
  return wanted.every((cell) => cell < cells) ? wanted : [...wanted.keys()];
}

/** @param {Rules} rules */
export const cardsInColumns = (rules) =>
  DECK.length - ACES_DEALT_HOME[inFull(rules).dealing] - filledCells(rules).length;

/** The most cards that a deal puts in each column. @param {Rules} rules @returns {number[]} */
export function dealtHeights(rules) {
  const { heights, columns, dealing } = inFull(rules);
  if (typeof heights !== "string") return heights;
  const alone = Number(dealing === "last-alone");
  const dealt = Array(columns).fill(0);
  dealt[columns - 1] = alone;
  for (let row = 0, left = cardsInColumns(rules) - alone; left; row++) {
    const width = heights === "stairs" && row < columns ? columns - row : columns - alone;
    for (let i = 0; i < width && left; i++, left--) {
      dealt[heights === "stairs" ? columns - 1 - i : i]++;
    }
  }
  return dealt;
}
