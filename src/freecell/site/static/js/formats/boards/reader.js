// Reads a board in any of the forms that people have, as Python's `parse_board` does.

import { SUITS } from "../../engine/position.js";
import { changedRules, givenRules, withRules } from "../../engine/rules.js";
import { DECK } from "../../tables.js";
import { BoardError } from "../errors.js";
import { same, sum } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { isObject, jsonValues, tidyLines, trim } from "../text.js";
import { quoted, say } from "../vocabulary.js";
import { cellProblems, withDrawnCells } from "./cells.js";
import { deckProblems, loneCardProblems } from "./deck.js";
import { Draft } from "./draft.js";
import { jsonColumns, jsonRemarks, jsonRules } from "./json-board.js";
import { arrange, attempt, LAYOUTS, turned } from "./orientation.js";
import { scan } from "./scan.js";
import { checkTitles, titledRules } from "./titles.js";

export { BoardError };

/**
 * Reads a board, or throws a BoardError whose `problems` lists all that is wrong with it.
 * @param {string} text
 * @param {Partial<Rules> | null} [asked] these change the board's own rules, or else FreeCell's
 * @param {{layout?: string | null, reverse?: boolean}} [options] `layout` is "columns" or "rows"
 * @returns {{start: Position, rules: Rules, notes: string[], takenHome: string[]}}
 */
export function parseBoard(text, asked = null, { layout = null, reverse = false } = {}) {
  if (layout !== null && !LAYOUTS.includes(layout)) {
    throw new BoardError(say("bad_layout", { text: quoted(layout) }));
  }
  const tidied = tidyLines(text, "board", BoardError);
  if (!tidied.some(trim)) throw new BoardError(say("empty"));
  const documents = jsonValues(tidied, "board", BoardError);
  const isJson = documents.length === 1 || isObject(documents[0]);
  if (isJson && documents.length > 1) {
    throw new BoardError(say("several_boards", { count: documents.length }));
  }
  const { named, lines } = isJson
    ? { named: jsonRules(documents[0]), lines: tidied }
    : titledRules(tidied, text);
  const draft = isJson ? new Draft() : scan(lines);
  const flags = givenRules(asked ?? {});
  let rules = changedRules(named ?? {}, flags);
  if (named && !same(untitled(rules), untitled(named))) draft.notes.push(say("other_rules"));
  const listed = isJson && turned(jsonColumns(documents[0], draft, rules, layout), reverse);
  checkAmount(draft);
  if (!(named || "game" in flags || "cells" in flags)) rules = withDrawnCells(draft, rules);
  const columns = attempt(() =>
    listed ? checkWidth(listed, rules) : arrange(draft, rules, layout, reverse),
  );
  const titles = isJson ? jsonRemarks(documents[0]) : lines;
  const found = Array.isArray(columns) ? columns : [];
  checkTitles(draft, titles, found, rules, flags);
  const areCellsSettled = "cells" in flags || draft.cells.length === named?.cells;
  const problems = [...deckProblems(draft), ...cellProblems(draft, found, rules, areCellsSettled)];
  if (columns instanceof BoardError) {
    const doubts = [say("either_way"), say("lost_gaps")];
    const isMoot = problems.length && doubts.includes(columns.message);
    throw new BoardError(...problems, ...(isMoot ? [] : columns.problems));
  }
  if (!problems.length) problems.push(...loneCardProblems(draft, columns, rules));
  if (problems.length) throw new BoardError(...problems);
  const foundations = Object.fromEntries(SUITS.map((suit) => [suit, draft.foundations[suit] ?? 0]));
  const start = withRules({ columns, cells: draft.cells, foundations }, rules);
  return { start, rules, notes: draft.notes, takenHome: draft.takenHome };
}

/** @param {Rules} rules */
const untitled = ({ title: _, ...rules }) => rules;

/** @param {string[][]} columns @param {Rules} rules */
function checkWidth(columns, rules) {
  if (columns.length === rules.columns) return columns;
  throw new BoardError(say("column_count", { count: columns.length, columns: rules.columns }));
}

/** @param {Draft} draft */
function checkAmount({ cards, foundations }) {
  if (!cards.length && sum(Object.values(foundations)) < DECK.length) {
    throw new BoardError(say("no_cards"));
  }
  if (cards.length > VOCABULARY.limits.cards) {
    throw new BoardError(say("too_many", { count: cards.length }));
  }
}
