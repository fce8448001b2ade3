import { isWon } from "../engine/position.js";
import { newId } from "./journal.js";

/** A start and a list of steps, with a cursor for undo and redo. */
export class Game {
  #engine;
  /** The start, and the position after each step. */
  #positions;

  /** An illegal step throws. @param {Engine} engine @param {SavedGame} saved */
  constructor(engine, saved) {
    const { deal, rules, start, steps } = saved;
    this.#engine = engine;
    this.saved = saved;
    this.#positions = [start ?? engine.deal(deal?.number ?? 0, rules, deal?.numbering)];
    for (const [index, { moves }] of steps.entries()) this.#extend(index, moves);
  }

  /** @param {Engine} engine @param {Setup} setup */
  static begin(engine, { deal, rules, start, daily, level = "" }, id = newId()) {
    const progress = { steps: [], cursor: 0, seconds: 0, savedAt: 0, restarted: null };
    return new Game(engine, { id, deal, rules, start, daily, level, ...progress });
  }

  get rules() {
    return this.saved.rules;
  }

  get start() {
    return this.#positions[0];
  }

  get position() {
    return this.#positions[this.saved.cursor];
  }

  /** After so many steps. @param {number} cursor */
  positionAt(cursor) {
    return this.#positions[cursor];
  }

  get won() {
    return isWon(this.position);
  }

  /** The steps up to the cursor. */
  get played() {
    return this.saved.steps.slice(0, this.saved.cursor);
  }

  /** Every move up to the cursor, automatic ones too: this is how the solver counts. */
  get moves() {
    return this.played.flatMap((step) => step.moves);
  }

  /** Plays a step, in place of any that were undone. @param {Step} step */
  push(step) {
    this.#extend(this.saved.cursor, step.moves);
    this.saved.steps = [...this.played, step];
    this.saved.cursor += 1;
    this.saved.restarted = null;
  }

  /** Plays again the step that was last undone, and gives it. */
  redo() {
    this.#takeClockBack();
    return this.saved.steps[this.saved.cursor++];
  }

  /** Begins again, with the clock at zero. The steps stay, to be redone, until another is made. */
  restart() {
    const cursor = this.saved.cursor || (this.saved.restarted?.cursor ?? 0);
    this.#takeClockBack();
    const restarted = { cursor, seconds: this.saved.seconds };
    Object.assign(this.saved, { cursor: 0, seconds: 0, restarted });
  }

  undoRestart() {
    this.saved.cursor = this.saved.restarted?.cursor ?? this.saved.cursor;
    this.#takeClockBack();
  }

  /** Steps from before a restart bring with them the time that they took. */
  #takeClockBack() {
    this.saved.seconds += this.saved.restarted?.seconds ?? 0;
    this.saved.restarted = null;
  }

  /** @param {number} index @param {Move[]} moves */
  #extend(index, moves) {
    const after = this.#engine.replay(this.#positions[index], this.rules, moves)[moves.length];
    this.#positions.splice(index + 1, Infinity, after);
  }
}
