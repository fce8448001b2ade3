import { QUICK_STATES } from "../tables.js";

/**
 * Finds where a game was lost, as `freecell.analysis.reviews` does and in the same order.
 *
 * `winnable` is the last position proved winnable (-1 for none), with a `line` that wins it.
 * `lost` is the first one proved lost (the number of positions for none).
 *
 * @param {Position[]} positions the start, and the position after each move
 * @param {(position: Position, options: SolveOptions) => Promise<Result>} solve
 * @param {SolveOptions} options
 */
export async function findEdge(positions, solve, options = {}) {
  const edge = { winnable: -1, lost: positions.length, line: /** @type {Move[]} */ ([]) };
  /** @param {number} index */
  const isOpen = (index) => edge.winnable < index && index < edge.lost;
  for (const most of [{ maxStates: Math.min(QUICK_STATES, options.maxStates ?? Infinity) }, {}]) {
    let untried = [...positions.keys()].filter(isOpen);
    while (untried.length && !options.signal?.aborted) {
      const [index] = untried.splice(untried.length >> 1, 1);
      const { verdict, moves } = await solve(positions[index], { ...options, ...most });
      if (verdict === "solved") Object.assign(edge, { winnable: index, line: moves });
      if (verdict === "unsolvable") edge.lost = index;
      untried = untried.filter(isOpen);
    }
  }
  return edge;
}
