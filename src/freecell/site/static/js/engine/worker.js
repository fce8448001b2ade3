// The solver's thread. It searches in slices, so that it can report progress and hear a cancel.

import { SOLVER_BYTES } from "../tables.js";
import { instantiate, nodeModule } from "./download.js";
import { Kernel } from "./kernel.js";
import { BYTES } from "./layouts.js";
import { readAnswer, writeQuestion } from "./questions.js";

/**
 * A search, or a question for the coach, which may have any other field of an `fc_question`.
 * @typedef {object} Job
 * @property {number} id
 * @property {Position} [position]
 * @property {Rules} rules
 * @property {number} mode
 * @property {number} max_states
 * @property {number} time in seconds
 * @property {number} polish
 * @property {boolean} cancelled
 * @property {string} [ask]
 * @property {number} [seed] of the order in which deals are picked
 * @property {Move[][]} [steps] of the game to review
 * @property {{states: number, seconds: number}} [earlier] what the call's jobs before this one took
 */

const [RUNNING, UNSOLVABLE, OUT_OF_MEMORY] = [0, 2, 3];
const OPTIMAL = 2;
const [FIRST_SLICE, SLICE_MS, LEAST_BYTES] = [256, 25, 2 ** 23];
const LEAST_COACH_SLICE = 5000; // every slice begins by retracing the work so far

/** @type {MessagePort} */
const port = nodeModule("worker_threads")?.parentPort ?? self;
/** @type {Map<number, Job>} */
const jobs = new Map();
let ready = start();

port.onmessage = ({ data }) => {
  if (data.job) {
    jobs.set(data.job.id, data.job);
    ready = ready.then((kernel) => answer(kernel, data.job));
  }
  const unwanted = jobs.get(data.cancel);
  if (unwanted) unwanted.cancelled = true;
  ready.catch((error) => port.postMessage({ failure: String(error) }));
};

async function start() {
  const kernel = new Kernel(await instantiate(new URL("../../kernel.wasm.gz", import.meta.url)));
  for (let bytes = SOLVER_BYTES; ; bytes /= 2) {
    try {
      kernel.reserve(bytes);
      return kernel;
    } catch (error) {
      // A phone that is short of memory may still grant less.
      if (bytes < LEAST_BYTES) throw error;
    }
  }
}

/** @param {Kernel} kernel @param {Job} job */
async function answer(kernel, job) {
  const result = await (job.ask ? consult(kernel, job, job.ask) : search(kernel, job));
  port.postMessage({ id: job.id, result });
  jobs.delete(job.id);
  return kernel;
}

/** Lets waiting messages in. A timer would add 4 ms to every slice. */
function breathe() {
  if (nodeModule("timers")) return new Promise(nodeModule("timers").setImmediate);
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** Paces one job: sizes its slices, reports between them, and says when it must stop. */
class Pace {
  slice = FIRST_SLICE;
  #began = performance.now();
  #rested = this.#began;
  #resumed = this.#began;

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
    this.earlier = job.earlier ?? { states: 0, seconds: 0 };
  }

  get seconds() {
    return this.earlier.seconds + (performance.now() - this.#began) / 1000;
  }

  /** @returns {"cancelled" | "time" | null} */
  get stoppedBy() {
    if (this.job.cancelled) return "cancelled";
    return this.seconds >= this.job.time ? "time" : null;
  }

  /** @param {number} states @param {number | null} length of the best win so far */
  async afterSlice(states, length) {
    const now = performance.now();
    this.slice = now - this.#resumed < SLICE_MS / 2 ? this.slice * 2 : Math.ceil(this.slice / 2);
    if (now - this.#rested > SLICE_MS) {
      this.report(states, length);
      await breathe();
      this.#rested = performance.now();
    }
    this.#resumed = performance.now();
  }

  /** @param {number} states @param {number | null} length */
  report(states, length) {
    port.postMessage({
      id: this.job.id,
      progress: { states: this.earlier.states + states, length },
    });
  }
}

/** The coach keeps a scale of difficulty from job to job, at the start of the free memory.
 * @param {Kernel} kernel */
const workspace = (kernel) => Math.ceil((kernel.free + BYTES.scale) / 64) * 64;

/** @param {Kernel} kernel @param {number} address */
const roomFrom = (kernel, address) => BigInt(kernel.calls.memory.buffer.byteLength - address);

/** @param {Kernel} kernel @param {Job} job @returns {Promise<Result>} */
async function search(kernel, job) {
  const { calls } = kernel;
  const [pace, memory] = [new Pace(job), workspace(kernel)];
  const board = kernel.write(/** @type {Position} */ (job.position), job.rules);
  const room = roomFrom(kernel, memory);
  const handle = calls.fc_search_start(memory, room, board, job.mode, BigInt(job.polish));
  if (!handle) throw new Error("there is too little memory to search");

  let [status, states, length] = [RUNNING, 0, -1];
  while (status === RUNNING && states < job.max_states && !pace.stoppedBy) {
    status = calls.fc_search_run(handle, BigInt(Math.min(states + pace.slice, job.max_states)));
    states = Number(calls.fc_search_states(handle));
    length = calls.fc_search_length(handle);
    if (status === RUNNING) await pace.afterSlice(states, length < 0 ? null : length);
  }

  const lowerBound = calls.fc_search_bound(handle);
  const withoutWin = status === UNSOLVABLE ? "unsolvable" : "undecided";
  const interrupted = status === RUNNING ? (pace.stoppedBy ?? "states") : null;
  return {
    verdict: length >= 0 ? "solved" : withoutWin,
    moves: length > 0 ? kernel.readMoves(length, calls.fc_search_moves(handle)) : [],
    states,
    seconds: pace.seconds,
    optimal: job.mode === OPTIMAL && length === lowerBound,
    lowerBound,
    ranOut: status === OUT_OF_MEMORY ? "memory" : interrupted,
  };
}

/** @param {Kernel} kernel @param {Job} job @param {string} ask @returns {Promise<Facts>} */
async function consult(kernel, job, ask) {
  const { calls } = kernel;
  const [pace, question] = [new Pace(job), workspace(kernel)];
  const { moves, end } = writeQuestion(kernel, question, job);
  const coach = calls.fc_coach_start(end, roomFrom(kernel, end), question, moves, kernel.free);
  if (!coach) throw new Error("there is too little memory for the coach");

  // The first run has no states, so that a job that is cancelled already has an answer.
  let [states, until] = [0, 0];
  while (!calls.fc_coach_run(coach, BigInt(until))) {
    states = Number(calls.fc_coach_states(coach));
    await pace.afterSlice(states, null);
    if (pace.stoppedBy === "cancelled" || (pace.stoppedBy && ask === "pick")) break;
    if (pace.stoppedBy) calls.fc_coach_hurry(coach);
    until = states + Math.max(pace.slice, LEAST_COACH_SLICE);
  }

  states = Number(calls.fc_coach_states(coach));
  pace.report(states, null);
  const facts = readAnswer(kernel, calls.fc_coach_answer(coach), ask);
  const ranOut = facts.ran_out === "interrupted" ? pace.stoppedBy : facts.ran_out;
  return { ...facts, ran_out: ranOut, states: pace.earlier.states + states, seconds: pace.seconds };
}
