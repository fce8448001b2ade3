import { placeCode } from "../engine/kernel.js";
import { isWon } from "../engine/position.js";
import { cellBounds } from "./ratings.js";
import { MOVE_CELL_STATES, MOVE_POLISH, ORDER } from "./shared.js";
import { codeOf, keyOf } from "./tables.js";

/** @param {SharedBudget} shared @param {Position} position @returns {Promise<Analysis>} */
export async function analyse(shared, position) {
  const legal = shared.legalMoves(position);
  legal.sort((a, b) => codeOf(a.card) - codeOf(b.card) || placeCode(a.to) - placeCode(b.to));
  /** @type {Map<string, Omit<MoveOption, "move">>} */
  const known = new Map();
  const moves = [];
  for (const move of legal) {
    const after = shared.play(position, move);
    const outlook = known.get(keyOf(after)) ?? (await outlookOf(shared, after));
    known.set(keyOf(after), outlook);
    moves.push({ move, ...outlook });
  }
  moves.sort(
    (a, b) =>
      ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) ||
      (a.length ?? 0) - (b.length ?? 0) ||
      (a.fewest_cells ?? 99) - (b.fewest_cells ?? 99),
  );
  const verdict = isWon(position) ? "solved" : (moves.at(0)?.verdict ?? "unsolvable");
  const isOpen = moves.some((option) => option.verdict === "undecided");
  return { ...shared.frame(position, isOpen), verdict, moves };
}

/** @param {SharedBudget} shared @param {Position} after */
async function outlookOf(shared, after) {
  const { verdict, moves } = await shared.solve(after, { mode: "short", polish: MOVE_POLISH });
  const states = shared.limits.maxStates ?? MOVE_CELL_STATES;
  const [least, most] = await cellBounds(shared, after, verdict, states);
  const length = verdict === "solved" ? 1 + moves.length : null;
  return { verdict, length, fewest_cells: least === most ? least : null };
}
