// Finding things in a position. What may move where is the kernel's business.

import { DECK } from "../tables.js";
import { FreeCellError } from "./errors.js";

export const HOME = "home";
export const SUITS = [..."CDHS"];
export const CELLS = [..."abcdefgh"];

/** @param {string} card */
export const rankOf = (card) => (DECK.indexOf(card) >> 2) + 1;
/** @param {string} place */
export const isCell = (place) => place.length === 1 && place >= "a";
/** @param {string} place */
export const isColumn = (place) => place < "a";
/** @param {Position} position */
export const isWon = (position) => SUITS.every((suit) => position.foundations[suit] === 13);

/** Whether two moves differ at most in which free cell or empty column they take.
 * @param {Position} position @param {Move} a @param {Move} b */
export function sameChange(position, a, b) {
  /** @param {Move} move */
  const target = ({ to }) => (isColumn(to) ? pile(position, to).at(-1) : isCell(to));
  return a.card === b.card && target(a) === target(b);
}

/** @param {Position} position */
export const cardsHome = ({ foundations }) => SUITS.reduce((sum, s) => sum + foundations[s], 0);

/**
 * A place's cards, the buried one first. Home has a pile for each suit.
 * @param {Position} position @param {string} place @param {string} [suit]
 */
export function pile(position, place, suit = "") {
  if (isColumn(place)) return position.columns[Number(place) - 1];
  if (place === HOME) {
    return DECK.filter((card) => card[1] === suit).slice(0, position.foundations[suit]);
  }
  const card = position.cells[CELLS.indexOf(place)];
  return card ? [card] : [];
}

/** A card and those that cover it. @param {Position} position @param {Lift} lift */
export function lifted(position, { card, from }) {
  const cards = pile(position, from, card[1]);
  return cards.slice(cards.indexOf(card));
}

/** @param {Position} position */
export function cardsIn(position) {
  const home = SUITS.flatMap((suit) => pile(position, HOME, suit));
  return [...position.columns.flat(), ...position.cells.filter((card) => card !== null), ...home];
}

/**
 * The kernel trusts its caller, so every position from outside passes through here.
 * @param {Position} position @param {Rules} rules
 */
export function checkPosition(position, rules) {
  const { columns, cells, foundations } = position ?? {};
  const shaped =
    Array.isArray(columns) &&
    columns.length === rules.columns &&
    columns.every(Array.isArray) &&
    Array.isArray(cells) &&
    cells.length === rules.cells &&
    SUITS.every((suit) => Number.isInteger(foundations?.[suit])) &&
    SUITS.every((suit) => foundations[suit] >= 0 && foundations[suit] <= 13);
  if (!shaped) {
    const needs = `${rules.columns} columns, ${rules.cells} cells and 4 foundations`;
    throw new FreeCellError(`Under these rules a position has ${needs}.`);
  }
  const cards = cardsIn(position);
  const present = new Set(cards);
  const missing = DECK.filter((card) => !present.has(card));
  if (missing.length) throw new FreeCellError(`The position lacks ${missing.join(" ")}.`);
  if (cards.length > DECK.length) throw new FreeCellError("The position has more than 52 cards.");
  return position;
}
