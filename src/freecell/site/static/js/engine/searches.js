import { POLISH_STATES } from "../tables.js";
import { checkChoice, checkWhole, FreeCellError, quote } from "./errors.js";
import { startThread } from "./thread.js";

const MODES = ["fast", "short", "optimal"];
const AUTOMATIC = ["none", "safe", "microsoft", "all"];
export const LIMITS = ["maxStates", "time", "onProgress", "signal"];
const DEFAULT_STATES = 20_000_000;
/** @type {[number, number]} */
const BUDGETS = [0, Number.MAX_SAFE_INTEGER];

/**
 * @typedef {object} Waiting
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {SolveOptions["onProgress"]} onProgress
 */

/** A time limit given alone lifts the usual limit on states. @param {Limits} limits */
function checkLimits({ maxStates, time, onProgress, signal }) {
  if (time !== undefined && !(typeof time === "number" && time > 0)) {
    throw new FreeCellError(`time must be a number of seconds above 0, not ${quote(time)}.`);
  }
  if (onProgress && typeof onProgress !== "function") {
    throw new FreeCellError("onProgress must be a function.");
  }
  if (signal && !signal.addEventListener) throw new FreeCellError("signal must be an AbortSignal.");
  const usual = time ? Number.MAX_SAFE_INTEGER : DEFAULT_STATES;
  return {
    max_states: checkWhole("maxStates", maxStates === undefined ? usual : maxStates, BUDGETS),
    time: time ?? Infinity,
    cancelled: signal?.aborted ?? false,
  };
}

/** Searches in a worker, one position at a time, in the order asked. */
export class Searches {
  /** @type {ReturnType<typeof startThread> | null} */
  #worker = null;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #lastId = 0;

  /** Searches a checked position.
   * @param {Position} position @param {Rules} rules @param {SolveOptions} options
   * @returns {Promise<Result>} */
  solve(position, rules, options) {
    const { mode = "fast", polish = POLISH_STATES } = options;
    const search = {
      mode: MODES.indexOf(checkChoice("The mode", mode, MODES)),
      polish: checkWhole("polish", polish, BUDGETS),
    };
    return this.#send({ position, rules, ...search }, options);
  }

  /** Puts a checked question to the coach.
   * @param {Partial<import("./worker.js").Job>} question @param {CoachOptions} options
   * @returns {Promise<Facts>} */
  ask(question, options) {
    const { automatic = "none", maxStates = 0 } = options;
    const code = AUTOMATIC.indexOf(checkChoice("automatic", automatic, AUTOMATIC));
    return this.#send({ ...question, automatic: code, detail_states: maxStates }, options);
  }

  /** The coach's picks, each taken up where the last ended, until it is cancelled or out of time.
   * @param {Partial<import("./worker.js").Job>} question @param {Limits} limits */
  async *picks(question, limits) {
    let resumed = { skip: 0, earlier: { states: 0, seconds: 0 } };
    for (;;) {
      const facts = await this.ask({ ask: "pick", ...question, ...resumed }, limits);
      if (facts.ran_out === "cancelled" || facts.ran_out === "time") return;
      yield facts;
      resumed = { skip: facts.tried, earlier: { states: facts.states, seconds: facts.seconds } };
    }
  }

  /** @param {object} work @param {Limits} limits */
  async #send(work, limits) {
    const job = { ...work, ...checkLimits(limits) };
    const { onProgress, signal } = limits;
    const id = ++this.#lastId;
    const worker = this.#worker ?? this.#start();
    const cancel = () => worker.postMessage({ cancel: id });
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject, onProgress });
        worker.ref?.();
        worker.postMessage({ job: { ...job, id } });
      });
    } finally {
      this.#waiting.delete(id);
      if (!this.#waiting.size) worker.unref?.(); // so that a Node script can end
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Frees the worker and its memory, and fails its searches. The next search starts another. */
  close(reason = "The solver was closed.") {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
  }

  #start() {
    this.#worker = startThread(
      (data) => {
        if (data.failure) this.close(`The solver stopped: ${data.failure}`);
        else if ("result" in data) this.#waiting.get(data.id)?.resolve(data.result);
        else this.#waiting.get(data.id)?.onProgress?.(data.progress);
      },
      () => this.close("The solver could not be started."),
    );
    return this.#worker;
  }
}
