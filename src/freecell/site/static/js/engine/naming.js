// A move that a caller names only by its places, made whole.

import { FreeCellError, quote } from "./errors.js";
import { HOME, isColumn, pile, SUITS } from "./position.js";
import { fits } from "./rules.js";

/** @param {NamedMove} move */
export function checkMove(move) {
  const { from, to, card = "", count = 1 } = move ?? {};
  if ([from, to, card].some((name) => typeof name !== "string") || !Number.isInteger(count)) {
    throw new FreeCellError(
      'A move is written { from: "1", to: "a" }, and may also give its card and count.',
    );
  }
}

/**
 * The legal move that is meant, if any. Where runs of several lengths may move, it is the longest.
 * @param {Move[]} legal @param {NamedMove} named
 */
export function findMove(legal, { from, to, card, count }) {
  const between = legal.filter((move) => move.from === from && move.to === to);
  const meant = between.filter(
    (move) => move.card === (card ?? move.card) && move.count === (count ?? move.count),
  );
  if (from === HOME && meant.length > 1) {
    const cards = meant.map((move) => move.card).join(", ");
    throw new FreeCellError(`Say which card comes back from the foundations: ${cards}.`);
  }
  return meant.sort((a, b) => b.count - a.count).at(0);
}

/**
 * The illegal move that was most likely meant, so that its refusal can name a card and a rule.
 * @param {Position} position @param {Rules} rules @param {NamedMove} named @returns {Move}
 */
export function likeliestMove(position, rules, { from, to, card, count }) {
  const piles = from === HOME ? SUITS.map((suit) => pile(position, HOME, suit)) : [];
  const cards =
    from === HOME ? piles.flatMap((one) => one.slice(-1)) : (pile(position, from) ?? []);
  const onto = isColumn(to) ? pile(position, to)?.at(-1) : undefined;
  const fitting = count ? undefined : cards.findLast((one) => onto && fits(rules, one, onto));
  const meant = card ?? fitting ?? cards.at(-(count ?? 1));
  if (!meant) throw new FreeCellError(`There is no such card to move from ${quote(from)}.`);
  const covering = from === HOME ? 0 : cards.length - 1 - cards.indexOf(meant);
  return { card: meant, from, to, count: count ?? covering + 1, auto: false };
}

/**
 * Checks a game, and gives each of its moves every key. An inner array is one step.
 * @param {Engine} engine @param {Position} start @param {Rules} rules
 * @param {(NamedMove | NamedMove[])[]} moves @returns {Move[][]}
 */
export function stepsInFull(engine, start, rules, moves) {
  if (!Array.isArray(moves)) throw new FreeCellError("The moves must be an array.");
  let position = start;
  /** @param {NamedMove} named */
  const inFull = (named) => {
    const legal = engine.legalMoves(position, rules);
    position = engine.play(position, rules, named);
    return { .../** @type {Move} */ (findMove(legal, named)), auto: named.auto ?? false };
  };
  return moves.map((step) => [step].flat().map(inFull)).filter((step) => step.length);
}
