// The public module: FreeCell's rules and solver, for any page. See docs/site.md.

import { Engine } from "./engine/engine.js";
import { Solver } from "./engine/solver.js";

export { FreeCellError } from "./engine/errors.js";
export { makeRules } from "./engine/rules.js";

/** Fetches the kernel. The solver's worker starts with its first search. */
export async function load() {
  const response = await fetch(new URL("../kernel.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the solver could not be fetched (HTTP ${response.status})`);
  // Not compileStreaming, which fails on hosts that do not know WebAssembly's media type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return { engine: new Engine(await WebAssembly.instantiate(module)), solver: new Solver(module) };
}
