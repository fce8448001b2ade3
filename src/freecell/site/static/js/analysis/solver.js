import { checkAutomatic } from "../engine/automatic.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError } from "../engine/errors.js";
import { stepsInFull } from "../engine/naming.js";
import { counted } from "../engine/numbers.js";
import { checkPosition, isWon } from "../engine/position.js";
import { describeRules, makeRules, rulesFor } from "../engine/rules.js";
import { LIMITS, Searches } from "../engine/searches.js";
import { RANGES } from "../tables.js";

// The coach's words are fetched with its first answer.
const words = () => import("./words.js");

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

  /** @param {Position} position @param {AskedRules} [asked] @param {SolveOptions} [options] */
  async solve(position, asked, options = {}) {
    const rules = checkCall(position, asked, options, ["mode", "polish", "automatic"]);
    const { automatic = "safe" } = options;
    checkAutomatic(automatic, rules);
    const result = await this.#searches.solve(position, rules, options);
    // The kernel's lines are already as they go in an app that makes the safe moves.
    if (result.verdict !== "solved" || automatic === "safe") return result;
    const { asInApp } = await import("../engine/following.js");
    return { ...result, moves: asInApp(this.#engine, position, rules, result.moves, automatic) };
  }

  /** @param {Position} position @param {AskedRules} [rules] @param {CoachOptions} [options] */
  async hint(position, rules, options = {}) {
    const facts = await this.#ask("hint", position, rules, options, ["automatic"]);
    return /** @type {Hint} */ ((await words()).wordedHint(facts));
  }

  /** @param {Position} position @param {AskedRules} [rules] @param {CoachOptions} [options] */
  async explain(position, rules, options = {}) {
    const facts = await this.#ask("explanation", position, rules, options, ["automatic"]);
    return /** @type {Explanation} */ ((await words()).wordedExplanation(facts));
  }

  /** @param {Position} position @param {AskedRules} [rules] @param {CoachOptions} [options] */
  async analyse(position, rules, options = {}) {
    const facts = await this.#ask("analysis", position, rules, options, ["automatic"]);
    const { withReason } = await words();
    for (const option of facts.moves) option.loss = withReason(option.loss);
    return /** @type {Analysis} */ (facts);
  }

  /** @param {Position} start @param {AskedRules} asked @param {ReviewedMoves} moves
   * @param {ReviewOptions} [options] */
  async review(start, asked, moves, options = {}) {
    const keys = ["automatic", "annotate", "notation"];
    const rules = checkCall(start, asked, options, keys);
    const { steps, notation, notes } = await this.#read(start, rules, moves, options.notation);
    const question = { steps, annotate: Number(Boolean(options.annotate)) };
    const facts = await this.#ask("review", start, rules, options, keys, question);
    const review = (await words()).wordedReview(facts, steps, options.annotate);
    return /** @type {Review} */ ({ ...review, notation, ...(notes.length && { notes }) });
  }

  /** @param {Position} position @param {AskedRules} [rules] @param {Limits} [options] */
  async rate(position, rules, options = {}) {
    const all = await this.#ask("rating", position, rules, options);
    const { least_cells: least, most_cells: most, effort, line, ...facts } = all;
    const hasWin = line.length > 0 || isWon(position);
    return /** @type {Rating} */ ({
      ...facts,
      fewest_cells: least === most ? least : null,
      fewest_cells_bounds: [least, most],
      length: hasWin ? line.length : null,
      states: effort,
    });
  }

  /** Fewer if it is cancelled, or its time runs out.
   * @param {number} [count] @param {Partial<Rules>} [asked] @param {PickOptions} [options] */
  async pick(count = 1, asked = undefined, options = {}) {
    checkKeys("options", options, [...LIMITS, "difficulty", "seed"]);
    const { LEVELS, MOST_PICKS } = await import("./shared.js");
    const rules = makeRules(asked);
    const wanted = checkWhole("count", count, [1, MOST_PICKS]);
    const anySeed = Math.floor(Math.random() * 2 ** 52);
    const seed = checkWhole("seed", options.seed ?? anySeed, RANGES.seed);
    const difficulties = difficultiesOf(options.difficulty ?? null, LEVELS);
    const span = { easiest: Math.min(...difficulties), hardest: Math.max(...difficulties) };

    /** @type {Picked[]} */
    const found = [];
    for await (const facts of this.#searches.picks({ rules, seed, ...span }, options)) {
      const { deal, too_few_wins: cannotGrade } = facts;
      const tooFew = `Too few deals of ${describeRules(rules)} can be won to grade them.`;
      const gaveUp = `A long search found ${counted(found.length, "such deal")}.`;
      if (deal === null) throw new FreeCellError(cannotGrade ? tooFew : gaveUp);
      found.push({ deal, numbering: "microsoft", rules, start: this.#engine.deal(deal, rules) });
      if (found.length === wanted) break;
    }
    return found;
  }

  /** Frees the worker and its memory, and fails its searches. The next search starts another. */
  close() {
    this.#searches.close();
  }

  /** @param {string} ask @param {Position} position @param {AskedRules} asked
   * @param {CoachOptions} options @param {string[]} [keys]
   * @param {object} [more] of the question @returns {Promise<Facts>} */
  async #ask(ask, position, asked, options, keys = [], more = {}) {
    const rules = checkCall(position, asked, options, keys);
    const facts = await this.#searches.ask({ ask, position, rules, ...more }, options);
    return { deal: null, numbering: null, rules, start: position, ...facts };
  }

  /** @param {Position} start @param {Rules} rules @param {ReviewedMoves} moves
   * @param {string | null} [notation]
   * @returns {Promise<{steps: Move[][], notation: string | null, notes: string[]}>} */
  async #read(start, rules, moves, notation) {
    if (typeof moves === "string") {
      const { readMoves } = await import("../formats/moves/reader.js");
      return readMoves(moves, start, rules, this.#engine, { notation });
    }
    const steps = stepsInFull(this.#engine, start, rules, moves);
    return { steps, notation: null, notes: [] };
  }
}

/** Gives the rules in full. `keys` are the options allowed beside the limits.
 * @param {Position} position @param {AskedRules} asked @param {object} options
 * @param {string[]} keys */
function checkCall(position, asked, options, keys) {
  const rules = rulesFor(position, asked);
  checkPosition(position, rules);
  checkKeys("options", options, [...LIMITS, ...keys]);
  return rules;
}

/** Zero stands for any. @param {number | string | null} wanted @param {Record<string, number[]>} levels */
function difficultiesOf(wanted, levels) {
  if (typeof wanted === "number") return [checkWhole("difficulty", wanted, [1, 10])];
  return wanted === null ? [0] : levels[checkChoice("difficulty", wanted, Object.keys(levels))];
}
