// Starts the solver's thread, in a browser or in Node.

import { nodeModule } from "./download.js";

/** @param {(data: any) => void} onMessage @param {() => void} onError
 * @returns {Pick<Worker, "postMessage" | "terminate"> & {ref?(): void, unref?(): void}} */
export function startThread(onMessage, onError) {
  if (typeof Worker === "undefined") {
    const threads = nodeModule("worker_threads");
    const path = new URL("worker.js", `${import.meta.url}`);
    // The script's own flags, such as --input-type, may not suit a worker.
    return new threads.Worker(path, { execArgv: [] }).on("message", onMessage).on("error", onError);
  }
  // Bundlers find the worker by this very form of words.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = onError;
  return worker;
}
