// Reads the lines that give the free cells and the foundations.

import { last, range } from "../lists.js";
import { blanked, fieldNumbers, rankNamed, suitNamed, tokensOf } from "../tokens.js";
import { endOf, findAll, match, replace, search } from "../vocabulary.js";

/** @import { Draft, Token } from "./draft.js" */
/** @typedef {{isCells: boolean, name: string, text: string}} Header */

const FC_SOLVE_CELL_WIDTH = 4;

/** @param {string} line @returns {Header[]} */
export function headersOf(line) {
  const names = findAll("header", line);
  if (!names.length || !match("header_opening", line.slice(0, names[0].index))) return [];
  const headers = names.map((name, i) => ({
    isCells: Boolean(name[1]),
    name: name[0],
    text: line.slice(endOf(name), names[i + 1]?.index),
  }));
  return headers.every(holdsCards) ? headers : [];
}

/** @param {Header} header */
function holdsCards({ isCells, text }) {
  if (!isCells && match("no_homes", text)) return true;
  const tokens = withoutNames(tokensOf(isCells ? text : replace("foundation", text, "AS")));
  const words = tokens.filter((t) => !(t.card || t.isGap || match("near_card", t.text)));
  return 2 * words.length <= tokens.filter((token) => !token.isGap).length;
}

/** @param {Token[]} tokens */
const withoutNames = (tokens) => tokens.filter((token) => !match("cell_name", token.text));

/** @param {Draft} draft @param {Header} header @param {number} number */
export function readHeader(draft, { isCells, name, text }, number) {
  if (!isCells) {
    const rest = tokensOf(replace("foundation", text, ""));
    draft.givesAllHomes ||= rest.length > 0 || !search("foundation", text);
    return readFoundations(draft, text, number);
  }
  const tokens = cellTokens(text);
  const cards = withoutNames(tokens);
  const fields = fieldNumbers(text, cards);
  let slots = range(cards.length);
  let first = draft.cells.length;
  if (cards.length < tokens.length) {
    [first, slots] = [0, namedSlots(tokens)];
  } else if (fields && last(fields)) {
    slots = fields.map((field) => field - Math.min(fields[0], 1));
  } else if (name === "Freecells" && cards.every((t) => isDisplayed(t, 1))) {
    slots = cards.map((token) => Math.floor(token.end / FC_SOLVE_CELL_WIDTH) - 1);
  }
  fillCells(draft, cards, slots, number, first);
  const named = tokens.filter((token) => !cards.includes(token) && text[token.end] === ":");
  const stated = Math.max(Number(name.replace(/\D/g, "")), ...named.map((t) => slotOf(t.text) + 1));
  while (draft.cells.length < stated) draft.cells.push(null);
}

/** @param {string} text */
function cellTokens(text) {
  const tokens = tokensOf(text);
  if (tokens.length === 1 && match("no_cells", tokens[0].text)) return [];
  const hasCardsOnly = tokens.length > 1 && !tokens.slice(1).some((token) => token.isGap);
  return text.startsWith(" - ") && hasCardsOnly ? tokens.slice(1) : tokens;
}

/** @param {Token} token @param {number} offset */
const isDisplayed = (token, offset) => token.end > 1 && token.end % FC_SOLVE_CELL_WIDTH === offset;

/** @param {string} name */
const slotOf = (name) => "abcdefgh12345678".indexOf(name.toLowerCase()) % 8;

/** @param {Token[]} tokens */
function namedSlots(tokens) {
  const slots = [];
  let slot = 0;
  for (const { text } of tokens) {
    if (match("cell_name", text)) slot = slotOf(text);
    else slots.push(slot++);
  }
  return slots;
}

/** @param {Draft} draft @param {string} text @param {number} number @param {number} row */
export function readDisplayedCells(draft, text, number, row) {
  const tokens = tokensOf(text);
  const slots = tokens.every((token) => isDisplayed(token, 3))
    ? tokens.map((token) => Math.floor(token.start / FC_SOLVE_CELL_WIDTH))
    : range(tokens.length);
  fillCells(draft, tokens, slots, number, 4 * row);
}

/** @param {Draft} draft @param {Token[]} tokens @param {number[]} slots
 * @param {number} number @param {number} first */
function fillCells(draft, tokens, slots, number, first) {
  for (const [i, token] of tokens.entries()) {
    const slot = first + slots[i];
    while (draft.cells.length <= slot) draft.cells.push(null);
    draft.marksEmptyCells ||= token.isGap;
    if (token.isGap) continue;
    const card = draft.mention(token.text, token.card, number);
    if (draft.cells[slot] === null) draft.cells[slot] = card;
    else draft.cells.push(card);
  }
}

/** @param {Draft} draft @param {string} text @param {number | string} where */
export function readFoundations(draft, text, where) {
  let rest = text;
  for (const found of findAll("foundation", text)) {
    const [suit, rank] = [found[1] ?? found[4], found[2] ?? found[3]];
    draft.raiseFoundation(String(suitNamed(suit)), rankNamed(rank) ?? 0);
    rest = blanked(rest, found.index, endOf(found));
  }
  for (const { text: word, isGap } of tokensOf(rest)) {
    if (!isGap && word !== "0" && !suitNamed(word)) draft.mention(word, null, where);
  }
}
