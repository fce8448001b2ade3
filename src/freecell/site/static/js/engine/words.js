// Moves and refusals in Python's words. The kernel says what is legal; this only says why.

import { DECK, MESSAGES, RANK_NAMES, SUIT_NAMES } from "../tables.js";
import { freeCells, inFull } from "./dealing.js";
import { counted } from "./numbers.js";
import { CELLS, cardsIn, HOME, isCell, isColumn, lifted, pile, rankOf } from "./position.js";
import { fillsSpace, fits } from "./rules.js";

export const CARD_CODE = /\b([2-9TJQKA][CDHS])\b/g;

/** @param {string} name @param {Record<string, unknown>} values */
const message = (name, values) => MESSAGES[name].replace(/{(\w+)}/g, (_, key) => `${values[key]}`);

/** @param {string} card */
export const cardName = (card) => `${RANK_NAMES[rankOf(card) - 1]} of ${SUIT_NAMES[card[1]]}`;

/** A sentence with its cards spelt out, for a screen reader. @param {string} text */
export const spoken = (text) => text.replace(CARD_CODE, cardName);

/** @param {string} place */
export function placeName(place) {
  return place === HOME ? "the foundation" : `${isCell(place) ? "cell" : "column"} ${place}`;
}

/** A move that has been made, which must not read as an order to make it.
 * @param {Position} position @param {Move} move */
export function movePlayed(position, move) {
  const cards = lifted(position, move).join(" ");
  const onto = isColumn(move.to) && pile(position, move.to).at(-1);
  const kind = isColumn(move.to) ? (onto ? "move_onto" : "move_to_space") : "move";
  return message(kind, { cards, onto, from: placeName(move.from), to: placeName(move.to) });
}

/** @param {Position} position @param {Move} move */
export const describeMove = (position, move) =>
  message(move.auto ? "automatic" : "order", { words: movePlayed(position, move) });

/** Why these cards cannot be picked up, or null if they can.
 * @param {Position} position @param {Rules} rules @param {Lift} lift */
export function whyNotLift(position, rules, lift, wording = "not_a_run") {
  const { card, from } = lift;
  const run = lifted(position, lift);
  if (from === HOME && !rules.take_back) return message("no_take_back", { card });
  if (run.length > 1 && (from === HOME || lift.count === 1)) {
    return message("covered", { card, cards: run.slice(1).join(" ") });
  }
  const at = run.findIndex((upper, i) => i > 0 && !fits(rules, upper, run[i - 1]));
  if (at < 0) return null;
  return message(wording, { card, cards: run.join(" "), upper: run[at], lower: run[at - 1] });
}

/** What sets the limit on a run, so that a refusal names only what the game has.
 * @param {Rules} rules */
function limiter(rules) {
  const { supermove, cells, reserve, spaces } = inFull(rules);
  if (supermove === "single" || (cells === reserve && spaces !== "any")) return "single";
  return cells > reserve ? spaces : "no_cells";
}

/** Why the kernel refused a move.
 * @param {Engine} engine @param {Position} position @param {Rules} rules @param {Move} move */
export function whyNot(engine, position, rules, move) {
  const { card, from, to, count } = move;
  const columns = position.columns.map((_, index) => String(index + 1));
  const places = [...columns, ...CELLS.slice(0, rules.cells), HOME];
  const named = { card, count, from: placeName(from), to: placeName(to) };
  const described =
    cardsIn(position).includes(card) &&
    [from, to].every((place) => places.includes(place)) &&
    from !== to &&
    pile(position, from, card[1]).includes(card);
  const unliftable = described && whyNotLift(position, rules, move);
  if (unliftable) return unliftable;
  if (!described || lifted(position, move).length !== count) return message("no_such_move", named);

  if (count > 1 && !isColumn(to)) return message("one_at_a_time", named);
  if (to === HOME) {
    const needed = DECK.filter((other) => other[1] === card[1])[position.foundations[card[1]]];
    return message("not_next", { card, needed, suit: SUIT_NAMES[card[1]] });
  }
  const onto = pile(position, to).at(-1);
  if (CELLS.slice(0, inFull(rules).reserve).includes(to)) return message("reserve", named);
  if (isCell(to)) return message("cell_taken", { ...named, onto });
  if (onto && !fits(rules, card, onto)) {
    return message(`build_${rules.build}`, { card, onto });
  }
  if (!onto && !fillsSpace(rules, card)) return message(`spaces_${rules.spaces}`, named);

  const spaces = position.columns.filter((column) => !column.length).length;
  return message(`limit_${limiter(rules)}`, {
    ...named,
    limit: engine.runLimit(position, rules, to),
    cells: counted(freeCells(position, rules).length, "free cell"),
    spaces: onto ? counted(spaces, "empty column") : counted(spaces - 1, "other empty column"),
  });
}
