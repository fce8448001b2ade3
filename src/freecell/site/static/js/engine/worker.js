// The solver's thread. It searches in slices, so that it can report progress and hear a cancel.

import { SOLVER_BYTES } from "../tables.js";
import { instantiate, nodeModule } from "./download.js";
import { Kernel } from "./kernel.js";

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {Position} position
 * @property {Rules} rules
 * @property {number} mode
 * @property {number} maxStates
 * @property {number} polish
 * @property {boolean} cancelled
 * @property {number} [games] for the simulated player to play, in place of a search
 */

const [RUNNING, UNSOLVABLE, OUT_OF_MEMORY] = [0, 2, 3];
const OPTIMAL = 2;
const [FIRST_SLICE, SLICE_MS, LEAST_BYTES] = [256, 25, 2 ** 23];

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
  const result = job.games
    ? kernel.calls.fc_player_losses(kernel.write(job.position, job.rules), job.games)
    : await search(kernel, job);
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

/** @param {Kernel} kernel @param {Job} job @returns {Promise<Result>} */
async function search(kernel, job) {
  const { calls, free } = kernel;
  const began = performance.now();
  const room = BigInt(calls.memory.buffer.byteLength - free);
  const board = kernel.write(job.position, job.rules);
  const handle = calls.fc_search_start(free, room, board, job.mode, BigInt(job.polish));
  if (!handle) throw new Error("there is too little memory to search");

  let [status, states, slice, rested] = [RUNNING, 0, FIRST_SLICE, began];
  while (status === RUNNING && states < job.maxStates && !job.cancelled) {
    const before = performance.now();
    status = calls.fc_search_run(handle, BigInt(Math.min(states + slice, job.maxStates)));
    states = Number(calls.fc_search_states(handle));
    const now = performance.now();
    slice = now - before < SLICE_MS / 2 ? slice * 2 : Math.ceil(slice / 2);
    if (status === RUNNING && now - rested > SLICE_MS) {
      const length = calls.fc_search_length(handle);
      port.postMessage({ id: job.id, progress: { states, length: length < 0 ? null : length } });
      await breathe();
      rested = performance.now();
    }
  }

  const length = calls.fc_search_length(handle);
  const lowerBound = calls.fc_search_bound(handle);
  const interrupted = job.cancelled ? "cancelled" : "states";
  return {
    verdict: length >= 0 ? "solved" : status === UNSOLVABLE ? "unsolvable" : "undecided",
    moves: length > 0 ? kernel.readMoves(length, calls.fc_search_moves(handle)) : [],
    states,
    seconds: (performance.now() - began) / 1000,
    optimal: job.mode === OPTIMAL && length === lowerBound,
    lowerBound,
    ranOut: status === OUT_OF_MEMORY ? "memory" : status === RUNNING ? interrupted : null,
  };
}
