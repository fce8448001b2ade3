import { sameMove } from "../engine/position.js";
import { cellBounds } from "./ratings.js";
import * as settings from "./shared.js";

const { GRAVEST_FIRST, REPORT_POLISH, REPORT_STATES } = settings;

/** @param {SharedBudget} shared @param {Position[]} positions @param {Move[][]} steps
 * @param {{winnable: number, lost: number, line: Move[]}} edge @returns {Promise<Annotation[]>} */
export async function gradeMoves(shared, positions, steps, { winnable, lost, line }) {
  /** @type {{line: Move[], least: number, cells: number | null}[]} */
  const outlooks = [];
  for (let index = winnable; index >= 0; index--) {
    if (index < winnable) line = [...steps[index], ...line];
    const { moves } = await shared.solve(positions[index], {
      mode: "short",
      maxStates: REPORT_STATES + REPORT_POLISH,
      polish: REPORT_POLISH,
    });
    if (moves.length && moves.length < line.length) line = moves;
    const [least, cells] = await cellBounds(shared, positions[index], "solved", REPORT_STATES);
    outlooks[index] = { line, least, cells };
  }
  return steps.map((step, index) => {
    const [before, after] = [outlooks.at(index), outlooks.at(index + 1)];
    const added = before && after ? step.length + after.line.length - before.line.length : null;
    const cells = before && after ? Math.max(0, after.least - (before.cells ?? 0)) : 0;
    let grade = index >= lost ? "lost" : before && index + 1 === lost ? "losing" : "unknown";
    if (added !== null) grade = gradeOf(added, cells, after?.least === shared.rules.cells);
    let better = (GRAVEST_FIRST.includes(grade) && before?.line[0]) || null;
    if (better && sameMove(better, step[0]) && grade !== "losing") [grade, better] = ["good", null];
    const ahead = { length: after?.line.length ?? null, cells: after?.cells ?? null };
    return { number: index + 1, move: step[0], grade, ...ahead, added, added_cells: cells, better };
  });
}

/** @param {number} added @param {number} addedCells @param {boolean} needsEveryCell */
function gradeOf(added, addedCells, needsEveryCell) {
  if (added >= settings.MISTAKEN || (added && addedCells && needsEveryCell)) return "mistake";
  if (added >= settings.INACCURATE || (added && addedCells)) return "inaccuracy";
  return added ? "good" : "best";
}

/** @param {Annotation[]} annotations */
export function keyMoves(annotations) {
  /** @param {Annotation} note */
  const gravity = (note) => GRAVEST_FIRST.indexOf(note.grade);
  return annotations
    .filter((note) => gravity(note) >= 0)
    .sort((a, b) => gravity(a) - gravity(b) || (b.added ?? 0) - (a.added ?? 0))
    .slice(0, settings.KEY_MOVES)
    .map((note) => note.number)
    .sort((a, b) => a - b);
}
