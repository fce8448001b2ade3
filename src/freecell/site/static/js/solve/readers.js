// Pasted text, through the readers that match Python's.

import { field } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { BoardError, parseBoard } from "../formats/boards/reader.js";
import { NotationError, readMoves } from "../formats/moves/reader.js";

const FLAG = /--(layout|notation) (?!and\b)([\w-]+)|--(layout|reverse|cells|columns|game)\b/g;

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The readers name the command line's flags; here each is a field. @param {string} text */
const withFieldNames = (text) =>
  text.replace(FLAG, (_, name, value, bare) => `“${capitalised(bare ?? `${name}: ${value}`)}”`);

/** @template T @param {() => T} read */
function reading(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BoardError || error instanceof NotationError)) throw error;
    throw new FreeCellError(capitalised(withFieldNames(error.message)));
  }
}

/** @param {Rules | null} rules null leaves them to the text */
export function pastedBoard(rules) {
  const options = { layout: field("layout").value || null, reverse: field("reverse").checked };
  const read = reading(() => parseBoard(field("board-text").value, rules, options));
  return { ...read, notes: read.notes.map(withFieldNames) };
}

/** @param {Engine} engine @param {import("./line.js").Question} question */
export function pastedMoves(engine, { start, rules }) {
  const options = { notation: field("notation").value || null };
  return reading(() => readMoves(field("moves-text").value, start, rules, engine, options));
}
