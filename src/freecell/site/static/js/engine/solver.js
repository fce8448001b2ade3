import { POLISH_STATES } from "../tables.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError } from "./errors.js";
import { checkPosition } from "./position.js";
import { makeRules } from "./rules.js";

const MODES = ["fast", "short", "optimal"];
const OPTIONS = ["mode", "maxStates", "polish", "onProgress", "signal"];
const DEFAULT_STATES = 20_000_000;
/** @type {[number, number]} */
const BUDGETS = [0, Number.MAX_SAFE_INTEGER];

/**
 * @typedef {object} Waiting
 * @property {(result: Result) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {SolveOptions["onProgress"]} onProgress
 */

/** @param {SolveOptions} options */
function checkOptions(options) {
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

/** Searches in a Web Worker, one position at a time, in the order asked. */
export class Solver {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #lastId = 0;

  /**
   * A cancelled search resolves too, with whatever it had found.
   * @param {Position} position @param {Rules} [rules] @param {SolveOptions} [options]
   * @returns {Promise<Result>}
   */
  async solve(position, rules, options = {}) {
    const checked = makeRules(rules);
    const job = {
      id: ++this.#lastId,
      position: checkPosition(position, checked),
      rules: checked,
      ...checkOptions(options),
    };
    const { onProgress, signal } = options;
    const worker = this.#worker ?? this.#start();
    const cancel = () => worker.postMessage({ cancel: job.id });
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(job.id, { resolve, reject, onProgress });
        worker.postMessage({ job });
      });
    } finally {
      this.#waiting.delete(job.id);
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
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (data.failure) this.close(`The solver stopped: ${data.failure}`);
      else if (data.result) this.#waiting.get(data.id)?.resolve(data.result);
      else this.#waiting.get(data.id)?.onProgress?.(data.progress);
    };
    worker.onerror = () => this.close("The solver could not be started.");
    this.#worker = worker;
    return worker;
  }
}
