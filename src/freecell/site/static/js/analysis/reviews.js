import { readMoves } from "../formats/moves/reader.js";
import { gradeMoves, keyMoves } from "./grades.js";
import { QUICK_STATES } from "./shared.js";

/** @param {SharedBudget} shared @param {Position} start @param {ReviewedMoves} moves
 * @param {ReviewOptions} options @returns {Promise<Review>} */
export async function review(shared, start, moves, options) {
  const { steps, notation, notes } =
    typeof moves === "string"
      ? readMoves(moves, start, shared.rules, shared.engine, { notation: options.notation })
      : { steps: moves.map((step) => [step].flat()), notation: null, notes: [] };
  const positions = [start];
  for (const [index, step] of steps.entries())
    positions.push(shared.play(positions[index], ...step));
  let { winnable, lost, line } = await boundary(shared, positions);
  /** @type {Review["outcome"]} */
  let outcome = lost === positions.length ? "winnable" : lost ? "lost" : "lost_from_start";
  if (lost > winnable + 1) outcome = "undecided";
  const short = line.length
    ? (await shared.solve(positions[winnable], { mode: "short" })).moves
    : [];
  if (short.length) line = short;
  const edge = { winnable, lost, line };
  const annotations = options.annotate ? await gradeMoves(shared, positions, steps, edge) : null;
  return {
    ...shared.frame(start, outcome === "undecided"),
    ...(notes.length ? { notes } : {}),
    outcome,
    losing_move: outcome === "lost" ? lost : null,
    played_move: outcome === "lost" ? steps[winnable][0] : null,
    better_move: outcome === "lost" ? line[0] : null,
    last_winnable: winnable < 0 ? null : winnable,
    first_lost: lost < positions.length ? lost : null,
    winning_line: line,
    notation,
    ...(annotations && { annotations, key_moves: keyMoves(annotations) }),
  };
}

/** @param {SharedBudget} shared @param {Position[]} positions */
export async function boundary(shared, positions) {
  const edge = { winnable: -1, lost: positions.length, line: /** @type {Move[]} */ ([]) };
  /** @param {number} index */
  const isOpen = (index) => edge.winnable < index && index < edge.lost;
  for (const maxStates of [QUICK_STATES, undefined]) {
    let untried = [...positions.keys()].filter(isOpen);
    while (untried.length && !shared.isOver()) {
      const [index] = untried.splice(untried.length >> 1, 1);
      const { verdict, moves } = await shared.solve(positions[index], { maxStates });
      if (verdict === "solved") Object.assign(edge, { winnable: index, line: moves });
      if (verdict === "unsolvable") edge.lost = index;
      untried = untried.filter(isOpen);
    }
  }
  return edge;
}
