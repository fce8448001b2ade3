import { cardsHome, HOME, isWon } from "../engine/position.js";
import { fits } from "../engine/rules.js";
import { explain } from "./reasons.js";
import { HINT_POLISH, LONGEST_LOOK_AHEAD, SPARING_STATES } from "./shared.js";
import { fewestCellsPossible, goesHome, keyOf, stepOf, tableOf, withCells } from "./tables.js";

/** @param {SharedBudget} shared @param {Position} position @returns {Promise<Hint>} */
export async function hint(shared, position) {
  let { verdict } = await shared.solve(tableOf(position));
  /** @type {Pick<Hint, "move" | "reason" | "plan">} */
  const found = { move: null, reason: null, plan: [] };
  if (verdict === "solved" && !isWon(position)) {
    const step = await nextStep(shared, position);
    if (step === null || shared.isOver()) verdict = "undecided";
    else {
      const move = moveOf(shared, position, step);
      const own = goesHome(step) ? [move] : await sparingLine(shared, position);
      const isOwn = own.length && stepOf(position, own[0]) === step;
      const line = isOwn
        ? own
        : [move, ...(await sparingLine(shared, shared.play(position, move)))];
      found.move = move;
      if (line.at(-1)?.to === HOME) {
        const { reason, plan } = explain(shared.engine, position, shared.rules, line);
        Object.assign(found, { reason, plan });
      }
    }
  }
  return { ...shared.frame(position, verdict === "undecided"), verdict, ...found };
}

/** A short win that keeps a cell in hand if it can; none if the search finds none.
 * @param {SharedBudget} shared @param {Position} position */
export async function sparingLine(shared, position) {
  const { cells } = shared.rules;
  const canSpare = cells > 1 && fewestCellsPossible(position, shared.rules) < cells;
  for (const count of canSpare ? [cells - 1, cells] : [cells]) {
    let table = withCells(tableOf(position), count);
    const maxStates = count < cells ? SPARING_STATES : undefined;
    const { moves } = await shared.solve(table, { mode: "short", polish: HINT_POLISH, maxStates });
    const line = moves.map((theirs) => {
      const move = moveOf(shared, position, stepOf(table, theirs));
      [table, position] = [shared.play(table, theirs), shared.play(position, move)];
      return move;
    });
    if (line.length) return line;
  }
  return [];
}

/** @param {SharedBudget} shared @param {Position} position @param {number} step */
function moveOf(shared, position, step) {
  const safe = goesHome(step) && shared.engine.safeMove(position, shared.rules);
  const moves = [...(safe ? [safe] : []), ...shared.legalMoves(position)];
  return /** @type {Move} */ (moves.find((move) => stepOf(position, move) === step));
}

/** @param {SharedBudget} shared @param {Position} position */
async function nextStep(shared, position) {
  const safe = shared.engine.safeMove(position, shared.rules);
  if (safe) return stepOf(position, safe);
  return (await solversStep(shared, position)) ?? shortestPathStep(shared, position);
}

/** @param {Position} position @param {Rules} rules */
function workLeft(position, rules) {
  const misfits = position.columns.flatMap((column) =>
    column.filter((card, depth) => depth && !fits(rules, card, column[depth - 1])),
  );
  return misfits.length - (rules.take_back ? 0 : cardsHome(position));
}

/** @param {SharedBudget} shared @param {Position} position @param {Move} first */
function settled(shared, position, first) {
  for (let move = /** @type {Move | null} */ (first); move; ) {
    position = shared.play(position, move);
    move = shared.engine.safeMove(position, shared.rules);
  }
  return position;
}

/** @param {SharedBudget} shared @param {Position} position */
async function solversStep(shared, position) {
  const work = workLeft(position, shared.rules);
  /** @type {Map<string, number>} */
  const taken = new Map();
  while (!taken.has(keyOf(position)) && taken.size < LONGEST_LOOK_AHEAD) {
    const [move] = await sparingLine(shared, position);
    if (!move) break;
    taken.set(keyOf(position), stepOf(position, move));
    position = settled(shared, position, move);
    if (workLeft(position, shared.rules) < work) return [...taken.values()][0];
  }
  return null;
}

/** @param {SharedBudget} shared @param {Position} start */
async function shortestPathStep(shared, start) {
  const work = workLeft(start, shared.rules);
  const seen = new Set([keyOf(start)]);
  /** @type {[Position, number | null][]} */
  const queue = [[start, null]];
  for (const [position, first] of queue) {
    if (seen.size >= (shared.limits.maxStates ?? Infinity)) shared.ranOut = "states";
    if (shared.isOver() || seen.size >= (shared.limits.maxStates ?? Infinity)) break;
    const moves = shared.legalMoves(position);
    for (const move of moves.sort((a, b) => stepOf(position, a) - stepOf(position, b))) {
      const child = settled(shared, position, move);
      if (seen.has(keyOf(child))) continue;
      seen.add(keyOf(child));
      const step = first ?? stepOf(position, move);
      if (workLeft(child, shared.rules) === work) queue.push([child, step]);
      else if ((await shared.solve(tableOf(child))).verdict === "solved") return step;
    }
  }
  return null;
}
