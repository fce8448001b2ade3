// Finds cells and foundations that are typed as a screen shows them, with nothing to name them.

import { rankOf, SUITS } from "../../engine/position.js";
import { DECK } from "../../tables.js";
import { BoardError } from "../errors.js";
import { last, pairwise, range, same } from "../lists.js";
import { match, say } from "../vocabulary.js";
import { cardCount, isLabelled } from "./draft.js";
import { dealtWidths } from "./shapes.js";

/** @import { Line, Draft, Token } from "./draft.js" */

/** @param {Draft} draft @param {Line[]} lines @param {Rules} rules
 * @param {(lines: Line[], layout: string) => boolean} isPlausible */
export function withoutUnnamedPiles(draft, lines, rules, isPlausible) {
  const marked = lines.filter((line) => line.marked);
  for (const row of emptyRowsOutside(draft)) takeEmptyRow(draft, row, rules);
  if (draft.cells.length || marked.length < 2 || dealtWidths(marked.map(cardCount)).length) {
    return lines;
  }
  const [top, bottom] = [marked[0], last(marked)];
  const below = lines.slice(lines.indexOf(marked[1]));
  const above = lines.slice(0, lines.indexOf(marked[marked.length - 2]) + 1);
  const mayBeTopRow = !isLabelled(top) && !Object.keys(draft.foundations).length;
  if (mayBeTopRow && takeTopRow(draft, top, rules)) return below;
  const withGaps = marked.filter(({ tokens }) => tokens[1] && tokens.some((t) => t.isGap));
  /** @param {Line} line */
  const aloneHasGaps = (line) => withGaps.length === 1 && withGaps[0] === line;
  /** @param {{line: Line, isApart: boolean}} one */
  const standsOut = ({ line, isApart }) => isApart || aloneHasGaps(line);
  let found = [
    { line: top, rest: below, isApart: !lines[lines.indexOf(top) + 1].marked },
    { line: bottom, rest: above, isApart: !lines[lines.indexOf(bottom) - 1].marked },
  ].filter(({ line, rest, isApart }) => {
    const isShort = cardCount(line) && line.tokens.length <= rules.cells;
    if (isLabelled(line) || !(aloneHasGaps(line) || isShort)) return false;
    const isExtra =
      marked.length === rules.columns + 1 || (aloneHasGaps(line) && !isPlausible(lines, "rows"));
    const isOverRows = isApart && rest.every((other) => other.marked);
    return (isExtra && isPlausible(rest, "columns")) || (isOverRows && isPlausible(rest, "rows"));
  });
  if (found.some(standsOut)) found = found.filter(standsOut);
  else if (isPlausible(lines, "rows")) found = [];
  if (found.length !== 1) return lines;
  const [{ line, rest }] = found;
  if (cardCount(line) && (areFoundations(draft, line.tokens) || mayHoldHomes(draft, line.tokens))) {
    throw new BoardError(say("odd_line", { line: line.number }));
  }
  draft.cells = line.tokens.map((token) => token.card);
  draft.marksEmptyCells = line.tokens.some((token) => token.isGap);
  draft.notes.push(say("unnamed_cells", { line: line.number }));
  return rest;
}

/** The first or last of some columns must not be as likely the cells or the foundations.
 * @param {Draft} draft @param {Line[]} lines @param {Rules} rules */
export function refuseOuterLines(draft, lines, rules) {
  const piles = lines.filter((line) => line.marked);
  if (piles.length < 2) return;
  const unmarked = lines.filter((line) => !line.marked).map((line) => line.number);
  const blanks = unmarked.filter((n) => piles[0].number < n && n < last(piles).number);
  const dividers = [...draft.headerLines, ...(piles.length >= rules.columns ? blanks : [])];
  for (const [line, neighbour] of [piles, piles.toReversed()]) {
    if (isLabelled(line) || !cardCount(line)) continue;
    const between = dividers.filter((n) => n < line.number !== n < neighbour.number);
    const isApart = between.length > 0 && blanks.every((n) => between.includes(n));
    const mayBeCells = isApart && !draft.cells.length && line.tokens.length <= rules.cells;
    if (mayBeCells || mayHoldHomes(draft, line.tokens))
      throw new BoardError(say("odd_line", { line: line.number }));
  }
}

/** Whether a line could be the foundations, or the part on either side of its one wide space.
 * @param {Draft} draft @param {Token[]} tokens */
function mayHoldHomes(draft, tokens) {
  if (Object.keys(draft.foundations).length || draft.givesAllHomes) return false;
  const wide = pairwise(tokens).flatMap(([a, b], i) => (b.start - a.end > 2 ? [i + 1] : []));
  const sides = wide.length === 1 ? [tokens.slice(0, wide[0]), tokens.slice(wide[0])] : [];
  return [tokens, ...sides].some((part) => areNextForHome(draft, part));
}

/** @param {Draft} draft */
function emptyRowsOutside({ lines, ruler, emptyRows }) {
  const filled = lines.filter(cardCount);
  const rows = emptyRows.filter(({ number, tokens }) => {
    const isPadding = filled.every((line) => line.tokens.length === tokens.length);
    return !isPadding && new Set(filled.map((line) => number < line.number)).size === 1;
  });
  return ruler && !cardCount(ruler) ? [ruler, ...rows] : rows;
}

/** @param {Draft} draft @param {Line} row @param {Rules} rules */
function takeEmptyRow(draft, { tokens, text }, { cells, columns }) {
  const [count, beside] = [tokens.length, tokens.length - SUITS.length];
  const spaces = pairwise(tokens).map(([before, after]) => after.start - before.end);
  const widest = spaces.flatMap((space, i) => (space === Math.max(...spaces) ? [i + 1] : []));
  const homesStandApart = same(widest, [SUITS.length]) || same(widest, [beside]);
  const isLong = count > columns && !match("rule", text);
  draft.givesAllHomes ||= homesStandApart && !Object.keys(draft.foundations).length;
  if (draft.cells.length || count === columns) return;
  if (homesStandApart || isLong) draft.cells = range(beside).map(() => null);
  else if (cells < count && count < columns) draft.cells = range(count).map(() => null);
}

/** @param {Draft} draft @param {Line} line @param {Rules} rules */
function takeTopRow(draft, { tokens, number }, rules) {
  if (tokens.length !== rules.cells + 4 || !tokens.every((t) => t.card || t.isGap)) return false;
  const sides = {
    right: [tokens.slice(-4), tokens.slice(0, -4)],
    left: [tokens.slice(0, 4), tokens.slice(4)],
  };
  for (const [side, [homes, cells]] of Object.entries(sides)) {
    if (!areFoundations(draft, homes)) continue;
    const tops = homes.flatMap((token) => token.card ?? []);
    draft.cards = draft.cards.filter(({ text, where }) => where !== number || !tops.includes(text));
    for (const suit of SUITS) draft.raiseFoundation(suit, 0);
    for (const top of tops) draft.raiseFoundation(top[1], rankOf(top));
    draft.cells = cells.map((token) => token.card);
    draft.notes.push(say("top_row", { line: number, side }));
    return true;
  }
  return false;
}

/** Aces alone, with no gap among them, could be any pile.
 * @param {Draft} draft @param {Token[]} tokens */
const areFoundations = (draft, tokens) =>
  tokens.some(({ card }) => card?.[0] !== "A") && areNextForHome(draft, tokens);

/** @param {Draft} draft @param {Token[]} tokens */
function areNextForHome(draft, tokens) {
  const cards = tokens.flatMap((token) => token.card ?? []);
  const tops = new Map(cards.map((card) => [card[1], rankOf(card)]));
  const beneath = DECK.filter((card) => rankOf(card) < (tops.get(card[1]) ?? 0));
  const unseen = DECK.filter((card) => !draft.cards.some(({ text }) => text === card));
  const gaps = tokens.filter((token) => token.isGap).length;
  return tops.size === tokens.length - gaps && same(beneath, unseen);
}
