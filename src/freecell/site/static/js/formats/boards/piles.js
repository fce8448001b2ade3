// Reads a board that is written one column at a time.

import { BoardError } from "../errors.js";
import { last, pairwise, range } from "../lists.js";
import { endOf, findAll, say } from "../vocabulary.js";
import { cardCount, cardsOf, isLabelled } from "./draft.js";
import { FEWEST_COLUMNS, MOST_COLUMNS } from "./shapes.js";

/** @import { Line, Reading } from "./draft.js" */

/** @param {Line[]} lines @param {number} width @returns {Reading} */
export function readColumns(lines, width) {
  const piles = lines.filter((line) => line.marked);
  const labels = piles.map((line) => line.label).filter((label) => label !== null);
  const first = labels.includes(0) ? 0 : 1;
  if (new Set(labels).size === piles.length) {
    const count = Math.max(...labels) + 1 - first;
    if (count <= width) {
      const cards = new Map(piles.map((line) => [line.label, cardsOf(line)]));
      return { columns: range(width).map((i) => cards.get(first + i) ?? []), isMarked: true };
    }
    if (Math.max(...labels) - Math.min(...labels) >= width) {
      throw new BoardError(say("column_count", { count, columns: width }));
    }
  }
  if (piles.length > width) {
    throw new BoardError(say("column_count", { count: piles.length, columns: width }));
  }
  const needed = width - piles.length;
  const [inner, outer] = blankLines(lines, piles);
  const blanks = [...inner, ...outer];
  const chosen = [...piles, ...blanks.slice(0, needed)].sort((a, b) => a.number - b.number);
  return {
    columns: range(width).map((i) => (chosen[i] ? cardsOf(chosen[i]) : [])),
    isMarked: [0, inner.length, blanks.length].includes(needed),
    isPadded: chosen.length < width,
  };
}

/** @param {Line[]} lines @param {Line[]} piles */
function blankLines(lines, piles) {
  /** @param {number} after @param {number} before */
  const blanks = (after, before) =>
    lines.filter((line) => !line.marked && after < line.number && line.number < before);
  const between = pairwise(piles).map(([x, y]) => blanks(x.number, y.number));
  const spacing = between.length > 3 ? Math.min(...between.map((run) => run.length)) : 0;
  const outer = [...blanks(last(piles).number, Infinity), ...blanks(0, piles[0].number)];
  return [between.flatMap((run) => run.slice(spacing)), outer];
}

/** One line a pile, where piles share a line or each card has its own. @param {Line[]} lines */
export function regrouped(lines) {
  const filled = lines.filter(cardCount);
  if (filled.length === 1) {
    const piles = split(filled[0]);
    return piles.length >= FEWEST_COLUMNS && piles.some((p) => cardCount(p) > 1) ? piles : lines;
  }
  const labelsStandAlone = !filled.some(isLabelled);
  /** @type {Line[]} */
  const piles = [];
  for (const line of lines) {
    const above = labelsStandAlone && cardCount(line) ? piles.at(-1) : undefined;
    if (above && isLabelled(above) && !above.tokens.length) {
      piles[piles.length - 1] = {
        ...above,
        number: line.number,
        text: line.text,
        tokens: line.tokens,
      };
    } else {
      piles.push(line);
    }
  }
  if (filled.length <= MOST_COLUMNS || filled.some((line) => cardCount(line) > 1)) return piles;
  /** @type {Line[][]} */
  const stacks = [];
  for (const [i, line] of piles.entries()) {
    if (!line.marked) continue;
    if (!piles[i - 1]?.marked || isLabelled(line)) stacks.push([]);
    last(stacks).push(line);
  }
  if (stacks.length < FEWEST_COLUMNS || stacks.length > MOST_COLUMNS) return lines;
  return stacks.map(joined);
}

/** @param {Line} line */
function split(line) {
  const { text } = line;
  const edges = [0, ...findAll("group_end", text).map(endOf), text.length];
  return pairwise(edges).flatMap(([start, end]) => {
    const tokens = line.tokens.filter((token) => start <= token.start && token.start < end);
    const isPile = tokens.length || (start && end < text.length && "|/;".includes(text[end - 1]));
    return isPile ? [joined([{ ...line, tokens, label: null, isNamed: false }])] : [];
  });
}

/** @param {Line[]} lines @returns {Line} */
function joined(lines) {
  const tokens = lines
    .flatMap((line) => line.tokens)
    .map((token, i) => ({ ...token, start: 3 * i, end: 3 * i + 2 }));
  return { ...lines[0], text: " ".repeat(3 * tokens.length), tokens, marked: true };
}
