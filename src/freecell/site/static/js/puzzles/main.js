// The puzzles' page. The puzzles are those of `freecell puzzle`, made when the site's data was.

import "../site.js";
import { byId, complaint, startFailure } from "../dom.js";
import { checkChoice, checkWhole } from "../engine/errors.js";
import { load } from "../freecell.js";
import { parameters } from "../links.js";
import { refereeFor } from "../play/referee.js";
import { wearColours } from "../saved/colours.js";
import { PuzzleRecord, ratingAfter } from "../saved/puzzle-record.js";
import { STORAGE_TROUBLES, Store } from "../saved/store.js";
import { Board } from "../table/board.js";
import { Hand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { EVERY_PUZZLE, nextPuzzle } from "./choice.js";
import { PUZZLES } from "./library.js";
import { Trial } from "./trial.js";

/** @import { Listed } from "./choice.js" */

/** @param {string} text */
function showProblem(text) {
  byId("puzzle-problem").textContent = text;
}

class PuzzlePage {
  record = new PuzzleRecord(new Store((trouble) => showProblem(STORAGE_TROUBLES[trouble])));
  /** The level that the player chose, or "" to follow their rating through every level. */
  level = "";
  /** @type {Listed | null} */
  puzzle = null;
  /** Set by `open`, before a card can be touched. @type {Trial} */
  trial = /** @type {any} */ (null);
  /** Passed over in this visit, so that Next does not go to and fro between two.
   * @type {Set<Listed>} */
  #seen = new Set();
  #open = new AbortController();

  /** @param {Engine} engine @param {Solver} solver */
  constructor(engine, solver) {
    const referee = refereeFor(engine, () => this.trial.keeper);
    this.parts = { engine, solver, hand: new Hand(new Board(byId("table")), referee) };
  }

  /** Opens the puzzle that the address names, or else the one where the player left off.
   * A bad address throws. */
  resume() {
    const place = this.record.place();
    this.level = place && place.level in PUZZLES ? place.level : "";
    const query = parameters(location.search);
    const level = checkChoice("The level", query("level") ?? "easy", Object.keys(PUZZLES));
    if (query("number")) {
      const number = checkWhole("The number", query("number"), [1, PUZZLES[level].length]);
      return this.open(EVERY_PUZZLE.filter((one) => one.level === level)[number - 1]);
    }
    if (query("level") && level !== this.level) return this.next(level);
    const last = EVERY_PUZZLE.find(({ name }) => name === place?.puzzle);
    if (last && !this.record.tryOf(last.name)?.solved) this.open(last);
    else this.next();
  }

  next(level = this.level) {
    this.level = level;
    this.open(nextPuzzle(this.record.tries(), level, this.puzzle, this.#seen));
  }

  /** @param {Listed} puzzle */
  open(puzzle) {
    const { name, level, number, rating } = puzzle;
    this.puzzle = puzzle;
    this.#seen.add(puzzle);
    this.#open.abort();
    this.#open = new AbortController();
    const before = ratingAfter(this.record.tries());
    this.trial = new Trial({ ...this.parts, signal: this.#open.signal }, puzzle, (isRight) => {
      this.record.answer(name, rating, isRight);
      this.#showStanding(puzzle, before);
    });
    this.record.keepPlace({ level: this.level, puzzle: name });
    history.replaceState(null, "", `?level=${level}&number=${number}`);
    byId("puzzle-name").textContent = `Puzzle ${number}, ${level}`;
    for (const radio of byId("level").querySelectorAll("input")) {
      radio.checked = radio.value === this.level;
    }
    this.#showStanding(puzzle, before);
  }

  /** @param {Listed} puzzle @param {number} before the player's rating when it was opened */
  #showStanding(puzzle, before) {
    const tries = this.record.tries();
    const rating = ratingAfter(tries);
    const change = rating - before;
    const solved = new Set(tries.filter((one) => one.solved).map((one) => one.puzzle));
    const count = EVERY_PUZZLE.filter(({ name }) => solved.has(name)).length;
    byId("player-rating").textContent = `${rating}`;
    byId("rating-change").textContent = change
      ? `${change > 0 ? "+" : "−"}${Math.abs(change)}`
      : "";
    byId("rating-change").dataset.tone = change > 0 ? "good" : "bad";
    byId("puzzle-rating").textContent = `${puzzle.rating}`;
    byId("puzzles-solved").textContent = `${count} of ${EVERY_PUZZLE.length}`;
    byId("puzzle-solved").hidden = !solved.has(puzzle.name);
  }
}

async function main() {
  wearColours();
  const { engine, solver } = await load();
  const page = new PuzzlePage(engine, solver);
  try {
    page.resume();
  } catch (error) {
    page.next();
    showProblem(`${complaint(error)} Here is another puzzle.`);
  }
  listenToPointer(page.parts.hand);
  listenToKeys(page.parts.hand);
  /** @param {string} [level] */
  const next = (level) => {
    showProblem("");
    page.next(level);
  };
  byId("next").onclick = () => next();
  for (const radio of byId("level").querySelectorAll("input")) {
    radio.onchange = () => next(radio.value);
  }
  addEventListener("unhandledrejection", () =>
    showProblem("That did not work. Check your connection, then reload the page."),
  );
}

main().catch((error) => {
  showProblem(startFailure(error));
  console.error(error);
});
