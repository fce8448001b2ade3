// Which puzzle comes next.

import { puzzleName, ratingAfter } from "../saved/puzzle-record.js";
import { PUZZLES } from "./library.js";

/** @typedef {import("./library.js").Puzzle & {name: string, level: string, number: number}} Listed */

/** @type {Listed[]} */
export const EVERY_PUZZLE = Object.entries(PUZZLES).flatMap(([level, puzzles]) =>
  puzzles.map((one, index) => ({ ...one, name: puzzleName(one.start), level, number: index + 1 })),
);

/** The puzzle whose rating is nearest the player's, of those that they have not tried. When none
 * is left, it goes round those that they have not solved, and at last round all.
 * @param {PuzzleTry[]} tries @param {string} level or "" for any @param {Listed | null} last
 * @param {Set<Listed>} seen those that have been open in this visit */
export function nextPuzzle(tries, level, last, seen) {
  const rating = ratingAfter(tries);
  const solved = new Map(tries.map((one) => [one.puzzle, one.solved]));
  const pool = EVERY_PUZZLE.filter((one) => one !== last && (!level || one.level === level));
  const fresh = pool.filter((one) => !solved.has(one.name) && !seen.has(one));
  /** @param {Listed} one */
  const distance = (one) => Math.abs(one.rating - rating);
  if (fresh.length) return fresh.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const unsolved = pool.filter(({ name }) => !solved.get(name));
  const round = unsolved.length ? unsolved : pool;
  const place = last ? EVERY_PUZZLE.indexOf(last) : -1;
  return round.find((one) => EVERY_PUZZLE.indexOf(one) > place) ?? round[0];
}
