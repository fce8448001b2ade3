// Decides whether a board's lines are its columns or its rows.

import { filledCells } from "../../engine/dealing.js";
import { DECK } from "../../tables.js";
import { BoardError } from "../errors.js";
import { last, pairwise, range, same, sum } from "../lists.js";
import { listed, say } from "../vocabulary.js";
import { cardCount, cardsOf, isLabelled } from "./draft.js";
import { readColumns, regrouped } from "./piles.js";
import { readRows } from "./rows.js";
import {
  canArise,
  dealtWidths,
  FEWEST_COLUMNS,
  FEWEST_DEALT,
  isDealtRound,
  isFresh,
} from "./shapes.js";
import { refuseOuterLines, withoutUnnamedPiles } from "./top-row.js";

/** @import { Line, Reading, Draft } from "./draft.js" */

export const LAYOUTS = ["columns", "rows"];

/** The tableau, buried cards first. Adds a note to the draft for whatever it assumes.
 * @param {Draft} draft @param {Rules} rules @param {string | null} asked @param {boolean} reverse */
export function arrange(draft, rules, asked, reverse) {
  let lines = regrouped(draft.lines);
  const asExported = draft.lines.map(cardsOf);
  const isExport = draft.isExport && asExported.length === rules.columns && !(asked || reverse);
  if (isExport && canArise(asExported, rules)) return asExported;

  /** @param {Line[]} some @param {string} name */
  const isPlausible = (some, name) => {
    if (!some.some(cardCount)) return false;
    const reading = attempt(() => read(draft, some, rules, name, reverse));
    return !(reading instanceof BoardError) && canArise(reading.columns, rules);
  };
  if (!isFlat(draft, lines)) lines = withoutUnnamedPiles(draft, lines, rules, isPlausible);
  const filled = lines.filter(cardCount);
  if (!filled.length) return range(rules.columns).map(() => []);
  if (isFlat(draft, lines)) {
    return turned(dealFlat(draft, filled.flatMap(cardsOf), rules, asked), reverse);
  }
  let layout = asked ?? draft.layout;
  const colons = draft.hasColons && !asked && lines.every((x) => !x.marked || cardCount(x));
  if (colons && !isPlausible(lines, "columns") && isPlausible(lines, "rows")) {
    if (filled.length === rules.columns) throw new BoardError(say("either_way"));
    layout = "rows";
    draft.notes.push(say("chose", { chosen: "row", other: "column" }));
  }
  if (!asked) {
    refuseMixedLabels(lines);
    refuseUnnamedHeader(draft, lines, rules);
    refuseLineTooMany(draft, lines, rules);
  }
  if (layout !== "columns") refuseOtherRuler(draft, filled, rules);
  /** @type {Record<string, Reading>} */
  const readings = {};
  /** @type {Record<string, string>} */
  const failures = {};
  for (const name of layout ? [layout] : LAYOUTS) {
    const outcome = attempt(() => read(draft, lines, rules, name, reverse));
    if (outcome instanceof BoardError) failures[name] = outcome.message;
    else readings[name] = outcome;
  }
  const found = Object.values(readings);
  if (!found.some((r) => r.isMarked && (layout || canArise(r.columns, rules)))) {
    refuseOtherDeals(filled, rules);
  }
  if (!found.length) throw new BoardError(layout ? failures[layout] : say("no_reading", failures));
  const reading = found.length === 1 ? found[0] : choose(draft, readings, rules);
  if (!layout && reading === readings.columns) refuseColumnWithGaps(filled);
  const { columns, isMarked, isUnclear } = reading;
  if (!asked && reading === readings.columns && !isFresh(columns, rules)) {
    refuseOuterLines(draft, lines, rules);
  }
  if (isUnclear && !isFresh(columns, rules)) {
    if (!(asked || canArise(columns, rules))) throw new BoardError(say("lost_gaps"));
    draft.notes.push(say("unclear_gaps"));
  }
  const counts = [rules.columns, ...filled.map(cardCount)];
  const mayBeCrookedRows = failures.rows && pairwise(counts).every(([a, b]) => a >= b);
  if (!(layout || draft.ruler || canArise(columns, rules))) {
    if (mayBeCrookedRows) throw new BoardError(say("crooked_rows", failures));
    draft.notes.push(say("unreachable"));
  } else if (mayBeCrookedRows && !isFresh(columns, rules)) {
    draft.notes.push(say("chose", { chosen: "column", other: "row" }));
  }
  const empty = columns.flatMap((column, i) => (column.length ? [] : [i + 1]));
  if (empty.length && !isMarked) {
    const noun = empty.length === 1 ? "column" : "columns";
    draft.notes.push(say("assumed_empty", { columns: `${noun} ${listed(empty)}` }));
  }
  return columns;
}

/** What `action` returns, or the BoardError that it throws. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

/** @param {Draft} draft @param {Line[]} lines @param {Rules} rules
 * @param {string} layout @param {boolean} reverse */
function read(draft, lines, rules, layout, reverse) {
  const rows = lines.filter(cardCount);
  if (layout === "rows" && reverse && cardCount(rows[0]) < cardCount(last(rows))) {
    return readRows(draft, rows.toReversed(), rules.columns);
  }
  const reading =
    layout === "rows" ? readRows(draft, rows, rules.columns) : readColumns(lines, rules.columns);
  return { ...reading, columns: turned(reading.columns, reverse) };
}

/** @param {Line[]} lines */
function refuseMixedLabels(lines) {
  const piles = lines.filter((line) => cardCount(line) || isLabelled(line));
  const styles = piles.map(({ label, isNamed, letter = "" }) =>
    isNamed ? "named" : `${label === null} ${letter}`,
  );
  const counts = styles.map((style) => styles.filter((other) => other === style).length);
  const usual = styles[counts.indexOf(Math.max(...counts))];
  const odd = piles.find((_, i) => styles[i] !== usual);
  if (odd) throw new BoardError(say("odd_line", { line: odd.number }));
  const lettered = piles.filter((line) => line.isNamed && line.letter);
  for (const [before, after] of pairwise(lettered)) {
    if (String(before.letter) < String(after.letter)) continue;
    const { number } = before === lettered[0] ? before : after;
    throw new BoardError(say("odd_line", { line: number }));
  }
}

/** A column has no gaps, unless it is padded to fill a table. @param {Line[]} filled */
function refuseColumnWithGaps(filled) {
  const gapped = filled.filter((line) => line.tokens.length > cardCount(line));
  const widths = new Set(filled.map((line) => line.tokens.length));
  if (gapped.length > 2 || gapped.length === filled.length || widths.size === 1) return;
  for (const line of gapped) {
    const gaps = line.tokens.length - cardCount(line);
    if (!isLabelled(line) && (gaps > 1 || !last(line.tokens).isGap)) {
      throw new BoardError(say("odd_line", { line: line.number }));
    }
  }
}

/** Free cells typed above the columns, as a screen shows them, must not pass for a column.
 * @param {Draft} draft @param {Line[]} lines @param {Rules} rules */
function refuseUnnamedHeader(draft, lines, { columns }) {
  const [top, ...rest] = lines.filter((line) => line.marked);
  const counts = [top, ...rest].map(cardCount);
  if (draft.cells.some(Boolean) || !counts[0] || rest.length < columns - 1) return;
  if (dealtWidths(counts).length) return;
  const end = last(rest).number;
  const blanks = lines.filter((b) => !b.marked && top.number < b.number && b.number < end);
  const standsApart = blanks.length && last(blanks).number < rest[0].number;
  const isOneOver = rest.length === columns && counts.includes(0) && draft.layout !== "columns";
  if (standsApart || isOneOver) throw new BoardError(say("odd_line", { line: top.number }));
}

/** @param {Draft} draft @param {Line[]} lines @param {Rules} rules */
function refuseLineTooMany(draft, lines, { cells, columns }) {
  const filled = lines.flatMap((line, index) => (line.marked ? [index] : []));
  const [first, end] = [filled[0], last(filled)];
  const hasInnerBlank = end + 1 - first > filled.length;
  const isOneOver = columns === end - first || columns === end;
  if (draft.cells.length || draft.ruler || draft.layout || !(hasInnerBlank && isOneOver)) return;
  for (const line of [lines[end], lines[first]]) {
    if (!isLabelled(line) && cardCount(line) && cardCount(line) <= cells) {
      throw new BoardError(say("odd_line", { line: line.number }));
    }
  }
}

/** @param {Draft} draft @param {Line[]} rows @param {Rules} rules */
function refuseOtherRuler(draft, rows, rules) {
  const width = draft.ruler?.tokens.length ?? rules.columns;
  if (width === rules.columns) return;
  if (rows.length <= rules.columns && canArise(rows.map(cardsOf), rules)) return;
  if (attempt(() => readRows(draft, rows, width)) instanceof BoardError) return;
  throw new BoardError(say("column_count", { count: width, columns: rules.columns }));
}

/** @param {Line[]} lines @param {Rules} rules */
function refuseOtherDeals(lines, rules) {
  const { columns } = rules;
  const widths = dealtWidths(lines.map(cardCount));
  if (widths.length && !widths.includes(columns) && isDealtRound(rules)) {
    throw new BoardError(say("other_deal", { count: Math.max(...widths), columns }));
  }
}

/** @param {string[][]} columns @param {boolean} reverse */
export const turned = (columns, reverse) =>
  reverse ? columns.map((column) => column.toReversed()) : columns;

/** @param {Draft} draft @param {Line[]} lines */
function isFlat(draft, lines) {
  const counts = lines.map(cardCount).filter(Boolean);
  if (sum(counts) < FEWEST_DEALT || Object.values(draft.foundations).some(Boolean)) return false;
  if (draft.layout || lines.some((line) => line.marked && !cardCount(line))) return false;
  return counts.length < FEWEST_COLUMNS || Math.max(...counts) === 1;
}

/** Lays out a list of cards as a fresh deal.
 * @param {Draft} draft @param {string[]} list @param {Rules} rules @param {string | null} layout */
export function dealFlat(draft, list, rules, layout) {
  if (!isDealtRound(rules)) throw new BoardError(say("flat_game"));
  const cards = [...list];
  const cells = filledCells(rules);
  if (cells.length && !draft.cells.some(Boolean)) {
    const inCells = cards.splice(DECK.length - cells.length, cells.length);
    draft.cells = range(rules.cells).map((cell) => inCells[cells.indexOf(cell)] ?? null);
  }
  draft.givesAllHomes = true;
  if (!layout) draft.notes.push(say("flat_rows"));
  const columns = range(rules.columns).map((i) => cards.filter((_, n) => n % rules.columns === i));
  return layout === "columns" ? columns.map((column) => cards.splice(0, column.length)) : columns;
}

/** @param {Draft} draft @param {Record<string, Reading>} readings @param {Rules} rules */
function choose(draft, { columns, rows }, rules) {
  if (same(columns.columns, rows.columns)) return rows;
  const [asColumns, asRows] = [columns, rows].map((reading) => canArise(reading.columns, rules));
  if (rows.isCertain && asRows) return rows;
  if (isFresh(columns.columns, rules) !== isFresh(rows.columns, rules)) {
    return isFresh(columns.columns, rules) ? columns : rows;
  }
  if (rows.isCertain) return rows;
  if (asColumns && !asRows) {
    draft.notes.push(say("chose", { chosen: "column", other: "row" }));
    return columns;
  }
  if (asRows && (!asColumns || (columns.isPadded && rows.isMarked))) {
    draft.notes.push(say("chose", { chosen: "row", other: "column" }));
    return rows;
  }
  throw new BoardError(say("either_way"));
}
