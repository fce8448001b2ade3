import { POLISH_STATES } from "../tables.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError } from "./errors.js";
import { checkPosition } from "./position.js";
import { rulesFor } from "./rules.js";
import { startThread } from "./thread.js";

const MODES = ["fast", "short", "optimal"];
export const OPTIONS = ["mode", "maxStates", "polish", "onProgress", "signal"];
const DEFAULT_STATES = 20_000_000;
/** @type {[number, number]} */
const BUDGETS = [0, Number.MAX_SAFE_INTEGER];

/**
 * @typedef {object} Waiting
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {SolveOptions["onProgress"]} onProgress
 */

/** @param {SolveOptions} options */
export function checkOptions(options) {
  checkKeys("options", options, OPTIONS);
  const { mode = "fast", maxStates = DEFAULT_STATES, polish = POLISH_STATES } = options;
  const { onProgress, signal } = options;
  if (onProgress && typeof onProgress !== "function") {
    throw new FreeCellError("onProgress must be a function.");
  }
  if (signal && !signal.addEventListener) throw new FreeCellError("signal must be an AbortSignal.");
  return {
    mode: MODES.indexOf(checkChoice("The mode", mode, MODES)),
    maxStates: checkWhole("maxStates", maxStates, BUDGETS),
    polish: checkWhole("polish", polish, BUDGETS),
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

  /** @param {Position} position @param {Rules} [rules] @param {SolveOptions} [options]
   * @returns {Promise<Result>} */
  async solve(position, rules, options = {}) {
    const checked = rulesFor(position, rules);
    checkPosition(position, checked);
    return this.#ask({ position, rules: checked, ...checkOptions(options) }, options);
  }

  /** @param {Position} position @param {Rules} rules @param {number} games
   * @returns {Promise<number>} */
  playerLosses(position, rules, games) {
    return this.#ask({ position, rules, games }, {});
  }

  /** @param {object} job @param {SolveOptions} options */
  async #ask(job, { onProgress, signal }) {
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
