// Finds cells and foundations that are typed as a screen shows them, with nothing to name them.

import { rankOf, SUITS } from "../../engine/position.js";
import { DECK } from "../../tables.js";
import { last, same } from "../lists.js";
import { say } from "../vocabulary.js";
import { cardCount } from "./draft.js";
import { dealtWidths } from "./shapes.js";

/** @import { Line, Draft, Token } from "./draft.js" */

/** @param {Draft} draft @param {Line[]} lines @param {Rules} rules
 * @param {(lines: Line[], layout: string) => boolean} isPlausible */
export function withoutUnnamedPiles(draft, lines, rules, isPlausible) {
  const marked = lines.filter((line) => line.marked);
  if (draft.cells.length || marked.length < 2 || dealtWidths(marked.map(cardCount)).length) {
    return lines;
  }
  const [top, bottom] = [marked[0], last(marked)];
  const below = lines.slice(lines.indexOf(marked[1]));
  const above = lines.slice(0, lines.indexOf(marked[marked.length - 2]) + 1);
  const mayBeTopRow = top.label === null && !Object.keys(draft.foundations).length;
  if (mayBeTopRow && takeTopRow(draft, top, rules)) return below;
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
  draft.cells = line.tokens.map((token) => token.card);
  draft.notes.push(say("unnamed_cells", { line: line.number }));
  return rest;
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

/** @param {Draft} draft @param {Token[]} tokens */
function areFoundations(draft, tokens) {
  const cards = tokens.flatMap((token) => token.card ?? []);
  const tops = new Map(cards.map((card) => [card[1], rankOf(card)]));
  const beneath = DECK.filter((card) => rankOf(card) < (tops.get(card[1]) ?? 0));
  const unseen = DECK.filter((card) => !draft.cards.some(({ text }) => text === card));
  return tops.size === cards.length && same(beneath, unseen) && (cards.length < 4 || unseen.length);
}
