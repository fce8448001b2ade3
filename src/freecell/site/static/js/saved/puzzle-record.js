// What the player has made of the puzzles. Each one tried is an entry of its own, and the player's
// rating is worked out from them in their order.

import { checkChoice, checkWhole, FreeCellError } from "../engine/errors.js";
import { LEVEL_NAMES } from "../tables.js";

/** @type {[number, number]} */
const COUNTS = [0, Number.MAX_SAFE_INTEGER];
/** An Elo rating: a player who is `SCALE` above a puzzle should solve it ten times in eleven. */
const [FIRST_RATING, SCALE] = [900, 400];
/** The most that one puzzle can move the rating. It starts high, to find the player's level soon. */
const [FIRST_STAKE, STAKE_DECAY, LEAST_STAKE] = [160, 0.85, 40];

/** A puzzle's name is its columns, which no renumbering changes. @param {Position} start */
export const puzzleName = ({ columns }) => columns.map((column) => column.join("")).join("-");

/** @param {unknown} name */
function checkPuzzleName(name) {
  if (typeof name === "string" && /^[\w-]{1,130}$/.test(name)) return name;
  throw new FreeCellError("An entry lacks its puzzle.");
}

/** @param {any} data @returns {PuzzleTry} */
export const checkTry = (data) => ({
  puzzle: checkPuzzleName(data.puzzle),
  at: checkWhole("at", data.at, COUNTS),
  rating: checkWhole("rating", data.rating, COUNTS),
  firstTry: data.firstTry === true,
  solved: data.solved === true,
});

/** @param {any} data @returns {PuzzlePlace} */
export const checkPlace = (data) => ({
  level: checkChoice("level", data.level, ["", ...LEVEL_NAMES]),
  puzzle: checkPuzzleName(data.puzzle),
});

/** @param {PuzzleTry[]} tries the earliest first */
export function ratingAfter(tries) {
  let rating = FIRST_RATING;
  for (const [count, one] of tries.entries()) {
    const expected = 1 / (1 + 10 ** ((one.rating - rating) / SCALE));
    const stake = Math.max(LEAST_STAKE, FIRST_STAKE * STAKE_DECAY ** count);
    rating += stake * (Number(one.firstTry) - expected);
  }
  return Math.round(rating);
}

export class PuzzleRecord {
  #store;
  /** What could not be stored, so that this visit at least goes on. @type {Map<string, PuzzleTry>} */
  #unstored = new Map();

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The earliest first. */
  tries() {
    const stored = this.#store.readAll("puzzle", checkTry);
    const kept = stored.filter(({ puzzle }) => !this.#unstored.has(puzzle));
    const all = [...kept, ...this.#unstored.values()];
    return all.sort((a, b) => a.at - b.at || (a.puzzle < b.puzzle ? -1 : 1));
  }

  /** @param {string} puzzle */
  tryOf(puzzle) {
    return this.#unstored.get(puzzle) ?? this.#store.read(`puzzle:${puzzle}`, checkTry);
  }

  /** Writes down an answer, last even if the device's clock has been set back.
   * @param {string} puzzle @param {number} rating @param {boolean} isRight */
  answer(puzzle, rating, isRight) {
    const at = Math.max(Date.now(), (this.tries().at(-1)?.at ?? 0) + 1);
    this.add({ puzzle, at, rating, firstTry: isRight, solved: isRight });
  }

  /** The earlier try stands, and what was once solved stays so.
   * @param {PuzzleTry} one @returns {boolean} whether it was stored */
  add(one) {
    const known = this.tryOf(one.puzzle) ?? one;
    const merged = { ...(one.at < known.at ? one : known), solved: one.solved || known.solved };
    const isStored = this.#store.write(`puzzle:${one.puzzle}`, merged);
    if (isStored) this.#unstored.delete(one.puzzle);
    else this.#unstored.set(one.puzzle, merged);
    return isStored;
  }

  place() {
    return this.#store.read("puzzle-place", checkPlace);
  }

  /** @param {PuzzlePlace} place */
  keepPlace(place) {
    this.#store.write("puzzle-place", place);
  }
}
