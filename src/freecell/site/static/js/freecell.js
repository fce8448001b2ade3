// The public module: FreeCell's rules and solver, for any page. See docs/embedding.md.

import { Solver } from "./analysis/solver.js";
import { instantiate } from "./engine/download.js";
import { Engine } from "./engine/engine.js";

export { FreeCellError } from "./engine/errors.js";
export { makeRules } from "./engine/rules.js";

/** Fetches the rules. The solver's worker starts, and fetches its own part, with its first search. */
export async function load() {
  const rules = await instantiate(new URL("../rules.wasm.gz", import.meta.url));
  const engine = new Engine(rules);
  return { engine, solver: new Solver(engine) };
}
