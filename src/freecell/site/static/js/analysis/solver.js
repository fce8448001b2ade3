import { checkAutomatic } from "../engine/automatic.js";
import { checkKeys, FreeCellError } from "../engine/errors.js";
import { checkPosition } from "../engine/position.js";
import { makeRules, rulesFor } from "../engine/rules.js";
import { checkOptions, OPTIONS as SEARCH_OPTIONS, Searches } from "../engine/searches.js";
import { SharedBudget } from "./shared-budget.js";

const NO_POSITION = Symbol();

/**
 * The questions that take a search. A cancelled one resolves too, with whatever it had found.
 * All but `solve` answer as the command of the same name does with `--json`.
 */
export class Solver {
  #engine;
  #searches = new Searches();

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Position} position @param {Rules} [rules] @param {SolveOptions} [options] */
  async solve(position, rules, options = {}) {
    checkKeys("options", options, [...SEARCH_OPTIONS, "automatic"]);
    const { automatic = "safe", ...search } = options;
    const checked = rulesFor(position, rules);
    checkAutomatic(automatic, checked);
    const result = await this.#searches.solve(position, checked, search);
    if (result.verdict !== "solved") return result;
    const { asInApp } = await import("../engine/following.js");
    return { ...result, moves: asInApp(this.#engine, position, checked, result.moves, automatic) };
  }

  /** @param {Position} position @param {Rules} [rules] @param {Limits} [options] */
  async hint(position, rules, options = {}) {
    const shared = this.#budget(position, rules, options);
    return (await import("./hints.js")).hint(shared, position);
  }

  /** A short win that keeps a cell free if it can. It has no moves if none is found.
   * @param {Position} position @param {Rules} [rules] @param {Limits} [options] */
  async sparingLine(position, rules, options = {}) {
    const shared = this.#budget(position, rules, options);
    return (await import("./hints.js")).sparingLine(shared, position);
  }

  /** @param {Position} position @param {Rules} [rules] @param {Limits} [options] */
  async analyse(position, rules, options = {}) {
    const shared = this.#budget(position, rules, options);
    return (await import("./move-tables.js")).analyse(shared, position);
  }

  /** @param {Position} start @param {Rules} rules @param {ReviewedMoves} moves
   * @param {ReviewOptions} [options] */
  async review(start, rules, moves, options = {}) {
    const shared = this.#budget(start, rules, options, ["annotate", "notation"]);
    if (typeof moves !== "string" && !Array.isArray(moves)) {
      throw new FreeCellError("The moves must be text or an array: review(start, rules, moves).");
    }
    return (await import("./reviews.js")).review(shared, start, moves, options);
  }

  /** @param {Position} position @param {Rules} [rules] @param {Limits} [options] */
  async rate(position, rules, options = {}) {
    const shared = this.#budget(position, rules, options);
    return (await import("./ratings.js")).rate(shared, position);
  }

  /** @param {number} [count] @param {Rules} [rules] @param {PickOptions} [options] */
  async pick(count = 1, rules = undefined, options = {}) {
    const shared = this.#budget(NO_POSITION, rules, options, ["difficulty", "seed"]);
    return (await import("./picks.js")).pick(shared, count, options);
  }

  /** Frees the worker and its memory, and fails its searches. The next search starts another.
   * @param {string} [reason] */
  close(reason) {
    this.#searches.close(reason);
  }

  /** @param {Position | typeof NO_POSITION} position @param {Rules | undefined} rules @param {Limits} options
   * @param {string[]} more the other options that are allowed */
  #budget(position, rules, options, more = []) {
    const checked = position === NO_POSITION ? makeRules(rules) : rulesFor(position, rules);
    if (position !== NO_POSITION) checkPosition(position, checked);
    checkKeys("options", options, ["maxStates", "onProgress", "signal", ...more]);
    const { maxStates, onProgress, signal } = options;
    checkOptions({ maxStates, onProgress, signal });
    return new SharedBudget(this.#engine, this.#searches, checked, options);
  }
}
