// What the package `freecell-engine` exports: the site's public module, with its readers.

import { checkKeys, FreeCellError } from "./engine/errors.js";
import { stepsInFull } from "./engine/naming.js";
import { checkPosition } from "./engine/position.js";
import { rulesFor } from "./engine/rules.js";
import { parseBoard } from "./formats/boards/reader.js";
import * as reader from "./formats/moves/reader.js";
import * as writer from "./formats/moves/writer.js";
import * as site from "./freecell.js";

export { FreeCellError, makeRules } from "./freecell.js";

/** @type {Engine | undefined} */
let engine;

export async function load() {
  const loaded = await site.load();
  engine = loaded.engine;
  return loaded;
}

function loadedEngine() {
  if (!engine) throw new FreeCellError("Moves need the rules: await load() first.");
  return engine;
}

/** @param {string} text @param {AskedRules} [rules]
 * @param {{layout?: string | null, reverse?: boolean}} [options] */
export function readBoard(text, rules, options = {}) {
  checkKeys("options", options, ["layout", "reverse"]);
  return parseBoard(text, rules, options);
}

/** @param {Position} start @param {AskedRules} rules @param {string} text
 * @param {{notation?: string | null}} [options] */
export function readMoves(start, rules, text, options = {}) {
  checkKeys("options", options, ["notation"]);
  const checked = rulesFor(start, rules);
  const read = reader.readMoves(
    text,
    checkPosition(start, checked),
    checked,
    loadedEngine(),
    options,
  );
  return { ...read, moves: read.steps.flat() };
}

/** @param {Position} start @param {AskedRules} rules @param {NamedMove[]} moves
 * @param {{notation?: string, singleCards?: boolean}} [options] */
export function writeMoves(start, rules, moves, options = {}) {
  checkKeys("options", options, ["notation", "singleCards"]);
  const checked = rulesFor(start, rules);
  const inFull = stepsInFull(loadedEngine(), start, checked, moves).flat();
  return writer.writeMoves(start, checked, loadedEngine(), inFull, options);
}
