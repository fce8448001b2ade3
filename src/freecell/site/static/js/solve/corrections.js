// Changes to a picture's reading. Each leaves one whole deck on the table: a card that loses its
// place waits on the shortest column, in doubt, until the player says where it is.

import { CELLS, HOME, isCell, pile, rankOf } from "../engine/position.js";
import { DECK } from "../tables.js";

/**
 * What was seen at a card's place.
 * @typedef {object} Sight
 * @property {{x: number, y: number, width: number, height: number} | null} box
 * @property {string[]} alternatives
 * @property {"card" | "place" | "depth" | "missing" | null} doubt
 */
/**
 * @typedef {object} Reading
 * @property {Position} start
 * @property {Rules} rules
 * @property {string[]} notes
 * @property {Deal | null} deal
 * @property {string[]} settled the cards that the deal's number settled
 * @property {string[]} takenHome
 * @property {{width: number, height: number} | null} size
 * @property {Record<string, Sight>} cards
 */

/** @param {Position} position @param {string} card */
export function placeOf({ columns, cells }, card) {
  const column = columns.findIndex((cards) => cards.includes(card));
  return column >= 0 ? `${column + 1}` : (CELLS[cells.indexOf(card)] ?? HOME);
}

/** In the order of the table. @param {Reading} reading */
export function doubted({ start, cards }) {
  const inOrder = new Set([
    ...start.columns.flat(),
    ...start.cells.flatMap((c) => c ?? []),
    ...DECK,
  ]);
  return [...inOrder].filter((card) => cards[card].doubt);
}

/** @param {Reading} reading @param {string} card */
export function confirm(reading, card) {
  reading.cards[card].doubt = null;
}

/** What was read as `card` is really `actual`.
 * @param {Reading} reading @param {string} card @param {string} actual */
export function correctCard(reading, card, actual) {
  if (card === actual) return confirm(reading, card);
  const { start, cards } = reading;
  const [seen, other] = [cards[card], cards[actual]];
  if (placeOf(start, card) === HOME) {
    if (placeOf(start, actual) === HOME) lowerFoundation(reading, actual, rankOf(actual));
    else moveCard(reading, actual, HOME);
    if (card[1] !== actual[1]) lowerFoundation(reading, card, rankOf(card) - 1);
    return changed(reading, actual);
  }
  const wasHome = placeOf(start, actual) === HOME;
  if (wasHome) lowerFoundation(reading, actual, rankOf(actual) - 1);
  /** @template {string | null} T @param {T} one */
  const swapped = (one) => (one === card ? actual : one === actual ? card : one);
  start.columns = start.columns.map((column) => column.map(swapped));
  start.cells = start.cells.map(swapped);
  cards[actual] = { ...seen, alternatives: [card, ...seen.alternatives], doubt: null };
  // The other place has only been inferred, so it is looked at too.
  cards[card] = { ...other, doubt: wasHome || other.doubt === "missing" ? "missing" : "card" };
  changed(reading, actual, card);
}

/** @param {Reading} reading @param {string} card @param {string} place a column, a free cell or home
 * @param {number} [depth] how many cards of the column lie under it */
export function moveCard(reading, card, place, depth = DECK.length) {
  const { start } = reading;
  const wasHome = placeOf(start, card) === HOME;
  if (place === HOME && !wasHome) {
    // A foundation's card brings all those under it.
    start.foundations[card[1]] = rankOf(card);
    for (const lower of pile(start, HOME, card[1])) {
      takeOut(start, lower);
      confirm(reading, lower);
    }
  } else if (place !== HOME) {
    if (wasHome) lowerFoundation(reading, card, rankOf(card) - 1);
    takeOut(start, card);
    if (isCell(place)) start.cells[CELLS.indexOf(place)] = card;
    else pile(start, place).splice(depth, 0, card);
  }
  confirm(reading, card);
  changed(reading, card);
}

/** @param {Position} position @param {string} card */
function takeOut(position, card) {
  position.columns = position.columns.map((column) => column.filter((one) => one !== card));
  position.cells = position.cells.map((one) => (one === card ? null : one));
}

/** @param {Reading} reading @param {string} card of the foundation's suit @param {number} rank */
function lowerFoundation({ start, cards }, card, rank) {
  for (const higher of pile(start, HOME, card[1]).slice(rank)) {
    start.columns.toSorted((a, b) => a.length - b.length)[0].push(higher);
    cards[higher].doubt = "missing";
  }
  start.foundations[card[1]] = rank;
}

/** What the reader said of the board may no longer hold. @param {Reading} reading @param {string[]} named */
function changed(reading, ...named) {
  const isStillAssumed = (/** @type {string} */ card) =>
    !named.includes(card) && placeOf(reading.start, card) === HOME;
  reading.takenHome = reading.takenHome.filter(isStillAssumed);
  reading.settled = reading.settled.filter((card) => !named.includes(card));
  reading.notes = [];
  reading.deal = null;
}
