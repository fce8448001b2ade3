// What the scripts that run the site's modules in Node share. See `run_in_node` in support.py.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

export const given = JSON.parse(readFileSync(0, "utf8"));

export const file = (name) => new URL(`static/${name}`, pathToFileURL(`${process.argv[2]}/`));
export const module = (name) => import(file(`js/${name}`));

/** Gives whole numbers below a bound, always the same ones for a seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
