import { today } from "../saved/days.js";
import { NUMBERINGS, RANGES } from "../tables.js";
import { dailySeed } from "./daily.js";
import { checkChoice, checkPysolNumber, checkWhole, FreeCellError } from "./errors.js";
import { Kernel, placeCode } from "./kernel.js";
import { checkMove, findMove, likeliestMove } from "./naming.js";
import { checkPosition, isWon } from "./position.js";
import { makeRules, rulesFor, withRules } from "./rules.js";
import { whyNot } from "./words.js";

/** The rules, answered at once by the kernel. No method changes the position it is given. */
export class Engine {
  #kernel;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#kernel = new Kernel(instance);
  }

  /** @param {Position} position @param {AskedRules} rules */
  #write(position, rules) {
    const checked = rulesFor(position, rules);
    return this.#kernel.write(checkPosition(position, checked), checked);
  }

  /** @param {number | bigint | string} number @param {Partial<Rules>} [rules] @param {Deal["numbering"]} [numbering] */
  deal(number, rules, numbering = "microsoft") {
    const names = Object.keys(NUMBERINGS);
    const code = names.indexOf(checkChoice("The numbering", numbering, names));
    const range = code ? RANGES.seed : RANGES.deal;
    const whole = BigInt(
      numbering === "pysol" ? checkPysolNumber(number) : checkWhole("A deal number", number, range),
    );
    const checked = makeRules(rules);
    this.#kernel.writeRules(checked);
    this.#kernel.calls.fc_deal(this.#kernel.board, code, whole, Number(whole >> 64n));
    return withRules(this.#kernel.read(), checked);
  }

  /** The deal for a date, by default today's on this device. @param {string} [date] */
  daily(date = today()) {
    return this.deal(dailySeed(date), {}, "seeded");
  }

  /** @param {Position} position */
  isWon(position) {
    if (!position?.foundations) throw new FreeCellError("isWon takes a position.");
    return isWon(position);
  }

  /** @param {Position} position @param {AskedRules} [rules] */
  legalMoves(position, rules) {
    const { calls, moves } = this.#kernel;
    return this.#kernel.readMoves(calls.fc_legal_moves(this.#write(position, rules), moves));
  }

  /**
   * A move home that cannot lose the game.
   * @param {Position} position @param {AskedRules} [rules] @returns {Move | null}
   */
  safeMove(position, rules) {
    const { calls, moves } = this.#kernel;
    if (!calls.fc_safe_move(this.#write(position, rules), moves)) return null;
    return { ...this.#kernel.readMoves(1)[0], auto: true };
  }

  /**
   * The most cards that may move as one run onto a column.
   * @param {Position} position @param {AskedRules} rules @param {string} column @returns {number}
   */
  runLimit(position, rules, column) {
    const number = checkWhole("A column", column, [1, rulesFor(position, rules).columns]);
    return this.#kernel.calls.fc_run_limit(this.#write(position, rules), placeCode(`${number}`));
  }

  /**
   * An illegal move throws. The rules may be left out, as in `play(position, move)`.
   * @param {Position} position @param {[NamedMove] | [AskedRules, NamedMove]} rest
   */
  play(position, ...rest) {
    const [rules, named] = rest.length === 1 ? [null, rest[0]] : rest;
    checkMove(named);
    const checked = rulesFor(position, rules);
    const move = findMove(this.legalMoves(position, checked), named);
    if (!move) {
      const meant = likeliestMove(position, checked, named);
      throw new FreeCellError(whyNot(this, position, checked, meant));
    }
    this.#kernel.calls.fc_play(this.#kernel.board, this.#kernel.writeMove(move));
    return withRules(this.#kernel.read(), checked);
  }

  /** The start, and the position after each move.
   * @param {Position} start @param {AskedRules} rules @param {NamedMove[]} moves */
  replay(start, rules, moves) {
    if (!Array.isArray(moves)) throw new FreeCellError("The moves must be an array.");
    const positions = [checkPosition(start, rulesFor(start, rules))];
    for (const [i, move] of moves.entries()) positions.push(this.play(positions[i], rules, move));
    return positions;
  }
}
