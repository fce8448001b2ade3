// Reads a board that is written one row a line, placing each card by where it stands.

import { BoardError } from "../errors.js";
import { areDistinct, last, pairwise, range } from "../lists.js";
import { countBefore, DELIMITERS, fieldNumbers } from "../tokens.js";
import { say } from "../vocabulary.js";
import { cardCount, cardsOf, entries } from "./draft.js";
import { areDealtRows } from "./shapes.js";

/** @import { Line, Reading, Draft, Token } from "./draft.js" */
/** @typedef {(line: Line, token: Token) => number} Measure */

/** @param {Draft} draft @param {Line[]} rows @param {number} width @returns {Reading} */
export function readRows(draft, rows, width) {
  const long = rows.find((row) => cardCount(row) > width);
  if (long) throw new BoardError(say("long_row", { line: long.number, columns: width }));
  const ruler = draft.ruler?.tokens.length === width ? draft.ruler : null;
  const marked = byField(rows, ruler, width) ?? byGapMarks(rows, width);
  const guide = ruler && (marked || hasRoomForCards(ruler)) ? ruler : null;
  const top = topRow(rows[0], guide, width, draft.margin);
  const exact = marked ?? inLine(rows, top);
  const slots = exact ?? byEye(rows, top, width);
  /** @type {string[][]} */
  const columns = range(width).map(() => []);
  for (const [depth, row] of rows.entries()) {
    for (const [i, card] of cardsOf(row).entries()) {
      const column = columns[slots[depth][i]];
      if (column?.length !== depth) throw new BoardError(say("unaligned", { line: row.number }));
      column.push(card);
    }
  }
  const hasGaps = slots.some((places) => last(places) - slots[0][0] >= places.length);
  const isFull = rows[0].tokens.length === width || columns[0].length * last(columns).length > 0;
  const isClear = exact && (hasGaps || wouldShowGaps(rows, ruler));
  return {
    columns,
    isMarked: isFull || guide !== null,
    isCertain: hasGaps || ruler !== null,
    isUnclear: !isClear && last(slots).length < slots[0].length,
  };
}

/** No card can stand under each label of "1 2 3 4". @param {Line} ruler */
const hasRoomForCards = (ruler) =>
  pairwise(ruler.tokens).every(([a, b]) => start(ruler, b) - start(ruler, a) > 2);

/** Whether rows with no gaps really have none, rather than having had them squeezed out.
 * @param {Line[]} rows @param {Line | null} ruler */
function wouldShowGaps(rows, ruler) {
  const delimiters = rows.map((row) => [...row.text].filter((c) => DELIMITERS.includes(c)).length);
  return (
    (new Set(delimiters).size === 1 && delimiters[0] >= cardCount(rows[0]) - 1) ||
    rows.some((row) => row.tokens.some((token) => token.isGap)) ||
    [ruler, ...rows].some((line) => line?.text.trim().includes("  "))
  );
}

/** @param {Line[]} rows @param {Line | null} ruler @param {number} width */
function byField(rows, ruler, width) {
  if (!DELIMITERS.some((mark) => rows[0].text.includes(mark))) return null;
  const slots = rows.map((row) => fieldNumbers(row.text, entries(row))).filter((f) => f !== null);
  if (slots.length < rows.length) return null;
  const labels = ruler && fieldNumbers(ruler.text, ruler.tokens);
  if (labels && slots[0].every((slot) => labels.includes(slot))) {
    return shifted(slots, labels[0], width);
  }
  const hasMargin = rows[0].label !== null || /^ *\|/.test(rows[0].text);
  return shifted(slots, hasMargin ? Math.min(1, slots[0][0]) : 0, width);
}

/** @param {Line[]} rows @param {number} width */
function byGapMarks(rows, width) {
  if (!rows.some((row) => row.tokens.some((token) => token.isGap))) return null;
  const slots = rows.map((row) => row.tokens.flatMap((token, i) => (token.isGap ? [] : [i])));
  return shifted(slots, 0, width);
}

/** @param {number[][]} slots @param {number} least @param {number} width */
function shifted(slots, least, width) {
  const shift = Math.max(least, Math.max(...slots.map(last)) + 1 - width);
  if (slots.some((places) => places[0] < shift)) return null;
  return slots.map((places) => places.map((place) => place - shift));
}

/** @type {Measure} */
function start(line, token) {
  const [first, ...tabbed] = line.text.slice(0, token.start).split("\t");
  return tabbed.reduce((at, part) => at - (at % 8) + 8 + part.length, first.length);
}

/** @type {Measure} */
const end = (line, token) => start(line, token) + token.text.length - 2;

/** @type {Measure} */
const startWithNarrowTens = (line, token) =>
  start(line, token) - countBefore(line.text, "10", token.start);

const MEASURES = [start, end, startWithNarrowTens];

/** @param {Line[]} rows @param {number[]} top */
function inLine(rows, top) {
  for (const measure of MEASURES) {
    const stands = rows.map((row) => entries(row).map((token) => measure(row, token)));
    if (pairwise(stands).every(([above, below]) => below.every((at) => above.includes(at)))) {
      return stands.map((row) => row.map((stand) => top[stands[0].indexOf(stand)]));
    }
  }
  return null;
}

/** @param {Line[]} rows @param {number[]} top @param {number} width */
function byEye(rows, top, width) {
  if (areDealtRows(rows.map(cardCount), width)) return rows.map((row) => range(cardCount(row)));
  const slots = [top];
  for (const [above, row] of pairwise(rows)) slots.push(under(above, last(slots), row, width));
  return slots;
}

/** @param {Line} row @param {Line | null} ruler @param {number} width @param {number} margin */
function topRow(row, ruler, width, margin) {
  const packed = range(cardCount(row));
  if (packed.length === width) return packed;
  const underLabels = ruler && nearest(row, ruler.tokens, ruler);
  if (underLabels) return underLabels;
  for (const measure of MEASURES) {
    const stands = entries(row).map((token) => measure(row, token) - margin);
    let pitch = stands.length > 1 ? Math.min(...pairwise(stands).map(([a, b]) => b - a)) : 3;
    if (pitch > 5 && pitch % 3 === 0 && !row.text.includes("\t")) pitch = 3;
    if (pitch >= 3 && stands.every((stand) => (stand - stands[0]) % pitch === 0)) {
      const places = stands.map((stand) => Math.max(Math.floor(stand / pitch), 0));
      return shifted([places], 0, width)?.[0] ?? packed;
    }
  }
  return packed;
}

/** @param {Line} row @param {Token[]} anchors @param {Line} line */
function nearest(row, anchors, line) {
  const centres = anchors.map((anchor) => 2 * start(line, anchor) + anchor.text.length);
  const found = [];
  for (const token of entries(row)) {
    const centre = 2 * start(row, token) + token.text.length;
    const distances = centres.map((other) => Math.abs(centre - other));
    const best = Math.min(...distances);
    if (best > 2 || distances.indexOf(best) !== distances.lastIndexOf(best)) return null;
    found.push(distances.indexOf(best));
  }
  return areDistinct(found) ? found : null;
}

/** @param {Line} row */
const spacesIn = (row) => pairwise(entries(row)).map(([a, b]) => start(row, b) - end(row, a) - 2);

/** @param {Line} above @param {number[]} places @param {Line} row @param {number} width */
function under(above, places, row, width) {
  const count = cardCount(row);
  if (count === places.length) return places;
  const unclear = Array(count).fill(width);
  const usual = Math.min(...spacesIn(above));
  const indent = start(row, entries(row)[0]) - start(above, entries(above)[0]);
  if (count < places.length && Math.abs(indent) < 2 && spacesIn(row).every((n) => n < usual + 2)) {
    return places[count - 1] - places[0] < count ? places.slice(0, count) : unclear;
  }
  return nearest(row, entries(above), above)?.map((i) => places[i]) ?? unclear;
}
