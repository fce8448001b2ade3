import { RANGES } from "../tables.js";
import { grade, level, percentile } from "./difficulty.js";
import { fewestCellsPossible, withCells } from "./tables.js";

const TOO_MANY_CELLS = RANGES.cells[1] + 1;

/** @param {SharedBudget} shared @param {Position} position @returns {Promise<Rating>} */
export async function rate(shared, position) {
  const { verdict, moves, states } = await shared.solve(position);
  const isWon = verdict === "solved";
  const short = isWon ? (await shared.solve(position, { mode: "short" })).moves : [];
  const [least, most] = await cellBounds(shared, position, verdict);
  const found = isWon ? await percentile(shared.unlimited(), position) : null;
  const share = shared.isOver() ? null : found;
  const isSettled = verdict !== "undecided" && (least === most || least === TOO_MANY_CELLS);
  const { cells } = shared.rules;
  return {
    ...shared.frame(position, !isSettled),
    verdict: cells < least ? "unsolvable" : (most ?? Infinity) <= cells ? "solved" : "undecided",
    fewest_cells: least === most ? least : null,
    fewest_cells_bounds: [least, most],
    length: isWon ? short.length || moves.length : null,
    states,
    percentile: share,
    difficulty: grade(share),
    level: level(grade(share)),
  };
}

/** @param {SharedBudget} shared @param {Position} position @param {Verdict} verdict
 * @param {number} [maxStates] @returns {Promise<[number, number | null]>} */
export async function cellBounds(shared, position, verdict, maxStates) {
  const own = shared.rules.cells;
  let [least, most] = [fewestCellsPossible(position, shared.rules), TOO_MANY_CELLS];
  for (let turn = 0; turn < TOO_MANY_CELLS; turn++) {
    const cells = turn <= own ? own - turn : turn;
    if (turn) {
      if (cells < least || cells >= most || shared.isOver()) continue;
      ({ verdict } = await shared.solve(withCells(position, cells), { maxStates }));
    }
    if (verdict === "solved") most = cells;
    if (verdict === "unsolvable") least = cells + 1;
  }
  return [least, most < TOO_MANY_CELLS ? most : null];
}
