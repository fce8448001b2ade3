// Finds cells and foundations that are typed as a screen shows them, with nothing to name them.

import { last, same } from "./lists.js";
import { dealtWidths } from "./shapes.js";
import { cardCount } from "./sheet.js";
import { DECK, rankOf, SUITS } from "./tokens.js";
import { say } from "./vocabulary.js";

/** @import { Line, Sheet, Token } from "./sheet.js" */

/** @param {Sheet} sheet @param {Line[]} lines @param {Rules} rules
 * @param {(lines: Line[], layout: string) => boolean} isPlausible */
export function withoutUnnamedPiles(sheet, lines, rules, isPlausible) {
  const marked = lines.filter((line) => line.marked);
  if (sheet.cells.length || marked.length < 2 || dealtWidths(marked.map(cardCount)).length) {
    return lines;
  }
  const [top, bottom] = [marked[0], last(marked)];
  const below = lines.slice(lines.indexOf(marked[1]));
  const above = lines.slice(0, lines.indexOf(marked[marked.length - 2]) + 1);
  const mayBeTopRow = top.label === null && !Object.keys(sheet.foundations).length;
  if (mayBeTopRow && takeTopRow(sheet, top, rules)) return below;
  let found = [
    { line: top, rest: below, isApart: !lines[lines.indexOf(top) + 1].marked },
    { line: bottom, rest: above, isApart: !lines[lines.indexOf(bottom) - 1].marked },
  ].filter(
    ({ line, rest, isApart }) =>
      cardCount(line) &&
      line.label === null &&
      line.tokens.length <= rules.cells &&
      ((marked.length === rules.columns + 1 && isPlausible(rest, "columns")) ||
        (isApart && rest.every((other) => other.marked) && isPlausible(rest, "rows"))),
  );
  if (found.some((one) => one.isApart)) found = found.filter((one) => one.isApart);
  else if (isPlausible(lines, "rows")) found = [];
  if (found.length !== 1) return lines;
  const [{ line, rest }] = found;
  sheet.cells = line.tokens.map((token) => token.card);
  sheet.notes.push(say("unnamed_cells", { line: line.number }));
  return rest;
}

/** @param {Sheet} sheet @param {Line} line @param {Rules} rules */
function takeTopRow(sheet, { tokens, number }, rules) {
  if (tokens.length !== rules.cells + 4 || !tokens.every((t) => t.card || t.isGap)) return false;
  const sides = {
    right: [tokens.slice(-4), tokens.slice(0, -4)],
    left: [tokens.slice(0, 4), tokens.slice(4)],
  };
  for (const [side, [homes, cells]] of Object.entries(sides)) {
    if (!areFoundations(sheet, homes)) continue;
    const tops = homes.flatMap((token) => token.card ?? []);
    sheet.cards = sheet.cards.filter(({ text, where }) => where !== number || !tops.includes(text));
    for (const suit of SUITS) sheet.raiseFoundation(suit, 0);
    for (const top of tops) sheet.raiseFoundation(top[1], rankOf(top));
    sheet.cells = cells.map((token) => token.card);
    sheet.notes.push(say("top_row", { line: number, side }));
    return true;
  }
  return false;
}

/** @param {Sheet} sheet @param {Token[]} tokens */
function areFoundations(sheet, tokens) {
  const cards = tokens.flatMap((token) => token.card ?? []);
  const tops = new Map(cards.map((card) => [card[1], rankOf(card)]));
  const beneath = DECK.filter((card) => rankOf(card) < (tops.get(card[1]) ?? 0));
  const unseen = DECK.filter((card) => !sheet.cards.some(({ text }) => text === card));
  return tops.size === cards.length && same(beneath, unseen) && (cards.length < 4 || unseen.length);
}
