// Holds the free cells that a board shows against the number that its rules have.

import { inFull } from "../../engine/dealing.js";
import { counted } from "../../engine/numbers.js";
import { rankOf } from "../../engine/position.js";
import { GAMES, RANGES } from "../../tables.js";
import { pairwise, range } from "../lists.js";
import { say } from "../vocabulary.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {Rules} rules */
export function withDrawnCells(draft, rules) {
  const drawn = draft.cells.length;
  const isOtherGame = Object.values(GAMES).some((game) => game.cells - game.reserve === drawn);
  if (draft.cells.some(Boolean) || drawn === 1 || isOtherGame || drawn > RANGES.cells[1]) {
    return rules;
  }
  draft.notes.push(say("took_cells", { cells: counted(drawn, "cell") }));
  return { ...rules, cells: drawn };
}

/** With no card above a lower one, every card can go straight home. @param {string[][]} columns */
const needsNoCell = (columns) =>
  columns.flatMap(pairwise).every(([lower, upper]) => rankOf(lower) >= rankOf(upper));

/** Fits the draft's cells to the rules' number, which only a flag can settle against them.
 * @param {Draft} draft @param {string[][]} columns
 * @param {Rules} rules @param {boolean} isSettled */
export function cellProblems(draft, columns, rules, isSettled) {
  const { cells: count, reserve } = inFull(rules);
  const held = draft.cells.filter((card, cell) => card || cell < reserve);
  const cells = counted(count, "cell");
  if (held.length > count) {
    return [say("full_cells", { cards: counted(held.length, "card"), cells })];
  }
  const drawn = draft.cells.length;
  if (!isSettled && (drawn > count || (drawn < count && draft.cells.at(-1) === null))) {
    return [say("drawn_cells", { drawn: counted(drawn, "free cell"), count: drawn, cells: count })];
  }
  if (draft.marksEmptyCells && drawn < count && !isSettled && !needsNoCell(columns)) {
    draft.notes.push(say("more_cells", { cells: count, count: drawn }));
  }
  if (draft.cells.slice(count).some(Boolean)) {
    draft.cells = held;
    draft.notes.push(say("moved_cells", { cells }));
  }
  draft.cells = range(count).map((cell) => draft.cells[cell] ?? null);
  return [];
}
