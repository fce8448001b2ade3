// Pasted text, through the readers that match Python's.

import { field } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { BoardError, parseBoard } from "../formats/boards/reader.js";
import { NotationError, readMoves } from "../formats/moves/reader.js";
import { usePageWording } from "../formats/vocabulary.js";
import { RulesInDoubt } from "./problem.js";

usePageWording();

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @template T @param {() => T} read @returns {T | string} what was read, or else why it was not */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BoardError || error instanceof NotationError)) throw error;
    return capitalised(error.message);
  }
}

/** @param {string} text @param {Partial<Rules>} chosen what is left out is left to the text
 * @param {Rules} shown the rules in the form, if the text cannot be read */
export function pastedBoard(text, chosen, shown) {
  const options = { layout: field("layout").value || null, reverse: field("reverse").checked };
  const read = attempt(() => parseBoard(text, chosen, options));
  if (typeof read !== "string") return read;
  const insisted = attempt(() => parseBoard(text, shown, options));
  throw typeof insisted === "string" ? new FreeCellError(read) : new RulesInDoubt(read, shown);
}

/** @param {Engine} engine @param {import("./line.js").Question} question */
export function pastedMoves(engine, { start, rules }) {
  const options = { notation: field("notation").value || null };
  const read = attempt(() => readMoves(field("moves-text").value, start, rules, engine, options));
  if (typeof read === "string") throw new FreeCellError(read);
  return read;
}
