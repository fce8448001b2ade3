// The public module: FreeCell's rules and solver, for any page. See docs/site.md.

import { downloadKernel } from "./engine/download.js";
import { Engine } from "./engine/engine.js";
import { Solver } from "./engine/solver.js";

export { FreeCellError } from "./engine/errors.js";
export { makeRules } from "./engine/rules.js";

/** Fetches the kernel. The solver's worker starts with its first search. */
export async function load() {
  const module = await downloadKernel();
  return { engine: new Engine(await WebAssembly.instantiate(module)), solver: new Solver(module) };
}
