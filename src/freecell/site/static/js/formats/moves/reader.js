// Reads a line of moves in any notation, as Python's `read_moves` does.

import { CELLS, HOME, isWon } from "../../engine/position.js";
import { AmbiguousMovesError, IllegalLineError, NotationError } from "../errors.js";
import { same } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { isObject, jsonValues, tidyLines } from "../text.js";
import { listed, match, quoted, say } from "../vocabulary.js";
import {
  checkLength,
  fromJson,
  fromPairs,
  fromSentences,
  fromWords,
  hasWords,
  moveColumn,
  numberedLines,
} from "./parse.js";
import { playBack } from "./resolve.js";

export { AmbiguousMovesError, IllegalLineError, NotationError };

/** @import { Playback, Referee } from "./resolve.js" */
/** @import { Written } from "./parse.js" */

export const [STANDARD, SN, SNX] = ["standard", "fc-solve-sn", "fc-solve-snx"];

/** @param {string} notation */
export function checkNotation(notation) {
  if (VOCABULARY.notations.includes(notation)) return;
  const choices = listed(VOCABULARY.notations, "or");
  throw new NotationError(say("bad_notation", { choices, text: quoted(`${notation}`) }));
}

/**
 * The moves in `text`, played from `start`. They must be legal, but need not win. Each step is one
 * written move, then the automatic moves that it implies. All it throws is a NotationError.
 * @param {string} text @param {Position} start @param {Rules} rules @param {Referee} engine
 * @param {{notation?: string | null}} [options]
 * @returns {{notation: string, steps: Move[][], notes: string[]}}
 */
export function readMoves(text, start, rules, engine, { notation = null } = {}) {
  if (notation !== null) checkNotation(notation);
  const lines = tidyLines(text, "move list", NotationError);
  const { written, candidates } = findMoves(start, lines, notation);
  checkLength(written.length);
  if (rules.cells < CELLS.length) {
    for (const move of written) if (move.cards && move.to === "h") move.to = HOME;
  }
  let { best, rival, notes } = play(start, written, candidates, { rules, engine });
  const targets = written.map((move) => move.to);
  for (const letter of same(candidates, ["words"]) ? "fh" : "f") {
    if (!best.fault || !targets.includes(letter) || targets.includes(HOME)) continue;
    const homing = written.map((move) => (move.to === letter ? { ...move, to: HOME } : move));
    const other = play(start, homing, candidates, { rules, engine });
    if (other.best.steps.length > best.steps.length) {
      ({ best, rival } = other);
      notes = [say("letter_for_home", { letter }), ...other.notes];
    }
  }
  const lacksCounts = best.notation === SNX && !notation && !written.some((move) => move.length);
  const name = lacksCounts && !rival ? SN : best.notation;
  if (best.fault) {
    const [number, { text, line }] = [best.steps.length + 1, written[best.steps.length]];
    const values = { number, text, line, reason: best.fault };
    const message = say(line === null ? "illegal" : "illegal_on_line", values);
    throw new IllegalLineError(message, number, best.position, name);
  }
  if (rival) {
    throw new AmbiguousMovesError(say("ambiguous", { first: name, second: rival }), [name, rival]);
  }
  if (best.hasRivals) notes.push(say("longest_runs"));
  return { notation: name, steps: best.steps, notes };
}

/** @param {Playback} reading */
const wins = (reading) => isWon(reading.position) && !reading.fault;

/** @param {Position} start @param {Written[]} written @param {string[]} candidates
 * @param {{rules: Rules, engine: Referee}} game
 * @returns {{best: Playback, rival?: string, notes: string[]}} */
function play(start, written, candidates, game) {
  const readings = [];
  for (const notation of candidates) {
    const reading = playBack(start, written, { ...game, notation });
    if (wins(reading)) return { best: reading, notes: [] };
    readings.push(reading);
  }
  /** @param {Playback} reading */
  const reach = (reading) => 2 * reading.steps.length + Number(reading.notation === STANDARD);
  const best = readings.reduce((a, b) => (reach(b) > reach(a) ? b : a));
  const rival = readings.find((r) => !r.fault && !same(r.steps, best.steps))?.notation;
  const notes = [];
  const mayBeTyped = candidates.includes(STANDARD) && candidates.length > 1;
  for (const notation of mayBeTyped ? ["site_safe", "site_all"] : []) {
    const typed = playBack(start, written, { ...game, notation });
    const isSafe = notation === "site_safe";
    if (best.fault && !typed.fault) {
      return { best: { ...typed, notation: STANDARD }, notes: [say(notation)] };
    }
    const differs = !same(typed.steps.slice(0, -1), best.steps.slice(0, -1));
    if (isSafe && !typed.fault && best.notation === STANDARD && differs) {
      notes.push(say("also_on_site"));
    }
  }
  return { best, rival, notes };
}

/** The written moves, and the notations that they could be in.
 * @param {Position} start @param {string[]} source @param {string | null} notation */
function findMoves(start, source, notation) {
  /** @param {string[]} names */
  const mayBe = (...names) => !notation || names.includes(notation);
  const lines = numberedLines(moveColumn(source));
  /** @type {Written[]} */
  let written = [];
  let candidates = [notation ?? "words"];
  if (!lines.length) return { written, candidates };
  const documents = mayBe("json") ? jsonValues(source, "move list", NotationError) : [];
  if (documents.length && !isListOfText(documents[0])) {
    return { written: fromJson(jsonMoves(start, documents)), candidates: ["json"] };
  }
  const fromFcSolve = lines.some(([, text]) => match("banner", text));
  if (mayBe("fc-solve")) [written, candidates] = [fromSentences(lines), ["fc-solve"]];
  if (!written.length && mayBe("words") && hasWords(lines)) {
    [written, candidates] = [fromWords(lines), ["words"]];
  }
  if (!written.length && mayBe(STANDARD, SN, SNX)) {
    written = fromPairs(lines);
    candidates = fromFcSolve ? [SNX, SN] : [SNX, SN, STANDARD];
    if (written.some((move) => move.length)) candidates = [SNX];
  }
  if (written.length || isWon(start)) {
    return { written, candidates: notation ? [notation] : candidates };
  }
  if (notation) throw new NotationError(say("no_moves_in", { notation }));
  throw new NotationError(say(fromFcSolve ? "only_boards" : "no_moves"));
}

/** @param {unknown} value */
const isListOfText = (value) =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");

/** @param {Position} start @param {unknown[]} values */
function jsonMoves(start, values) {
  const documents = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
  const objects = documents.filter(isObject);
  if (!objects.length || !("moves" in objects[0] || "start" in objects[0])) return documents;
  if (documents.length === 1) {
    const { end, start: first, moves } = objects[0];
    if (same(end, start) && !same(first, start)) throw new NotationError(say("moves_lead_here"));
    return moves;
  }
  const result = objects.find((o) => isObject(o.start) && same(o.start.columns, start.columns));
  if (!result) throw new NotationError(say("several_results", { count: documents.length }));
  return result.moves;
}
