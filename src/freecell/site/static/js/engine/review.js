/**
 * Finds where a game was lost. Whatever precedes a winnable position is winnable too, and whatever
 * follows a lost one is lost, so halving finds the edge. Undecided positions are stepped round.
 *
 * `winnable` is the last position proved winnable (-1 for none), with a `line` that wins it.
 * `lost` is the first one proved lost (the number of positions for none).
 *
 * @param {Position[]} positions the start, and the position after each move
 * @param {(position: Position) => Promise<Result>} solve
 */
export async function findEdge(positions, solve) {
  const edge = { winnable: -1, lost: positions.length, line: /** @type {Move[]} */ ([]) };
  let open = positions.map((_, index) => index);
  for (let next = open.at(-1); next !== undefined; next = open[open.length >> 1]) {
    const result = await solve(positions[next]);
    if (result.ranOut === "cancelled") break;
    if (result.verdict === "solved") Object.assign(edge, { winnable: next, line: result.moves });
    if (result.verdict === "unsolvable") edge.lost = next;
    open = open.filter((index) => index !== next && index > edge.winnable && index < edge.lost);
  }
  return edge;
}
