// The moves that the page makes for the player, chosen from the kernel's legal ones.

import { placeCode } from "../engine/kernel.js";
import { HOME, isCell, isColumn, isWon, pile } from "../engine/position.js";
import { DECK } from "../tables.js";

/** The cards that the player took back, which stay out until the player sends them home.
 * @param {Move[]} moves */
function takenBack(moves) {
  const out = new Set();
  for (const { card, from, to } of moves) {
    if (from === HOME) out.add(card);
    if (to === HOME) out.delete(card);
  }
  return out;
}

/** The kernel names only the lowest safe card, so it is shown a table with no other uncovered.
 * @param {Engine} engine @param {Position} position @param {Rules} rules @param {string} card */
function isSafe(engine, { columns, cells, foundations }, rules, card) {
  const others = [...columns.flat(), ...cells].filter((other) => other !== null);
  const heap = [...others.filter((other) => other !== card), card];
  const alone = {
    columns: columns.map((_, index) => (index ? [] : heap)),
    cells: cells.map(() => null),
    foundations,
  };
  return engine.safeMove(alone, rules) !== null;
}

/** @param {Engine} engine @param {Position} position @param {Rules} rules @param {string} policy
 * @param {Set<string>} kept */
function automaticMoves(engine, position, rules, policy, kept = new Set()) {
  /** @type {Move[]} */
  const moves = [];
  while (policy !== "off") {
    const move = engine
      .legalMoves(position, rules)
      .filter(({ card, to }) => to === HOME && !kept.has(card))
      .sort((a, b) => DECK.indexOf(a.card) - DECK.indexOf(b.card))
      .find(({ card }) => policy === "all" || isSafe(engine, position, rules, card));
    if (!move) break;
    moves.push({ ...move, auto: true });
    position = engine.play(position, rules, move);
  }
  return { moves, position };
}

/** A player's move, with the automatic moves that follow it.
 * @param {Engine} engine @param {{position: Position, rules: Rules}} game @param {Move} move
 * @param {string} policy @param {Move[]} earlier the game's moves so far @returns {Move[]} */
export function withAutomatic(engine, { position, rules }, move, policy, earlier) {
  const own = { ...move, auto: false };
  if (move.from === HOME) return [own];
  const after = engine.play(position, rules, move);
  return [own, ...automaticMoves(engine, after, rules, policy, takenBack([...earlier, own])).moves];
}

/** The rest of the game if it is all moves home; otherwise none.
 * @param {Engine} engine @param {Position} position @param {Rules} rules */
export function finishingMoves(engine, position, rules) {
  const sweep = automaticMoves(engine, position, rules, "all");
  return isWon(sweep.position) ? sweep.moves : [];
}

/** Going from cell to cell, or with a whole column to an empty one, changes nothing.
 * @param {Position} position @param {Move} move */
export function changesAnything(position, { from, to, count }) {
  if (isCell(from)) return !isCell(to);
  if (!isColumn(from) || !isColumn(to)) return true;
  return pile(position, to).length > 0 || pile(position, from).length > count;
}

/** @param {Engine} engine @param {Position} position @param {Rules} rules */
export function isStuck(engine, position, rules) {
  const moves = engine.legalMoves(position, rules);
  return !isWon(position) && !moves.some((move) => changesAnything(position, move));
}

/** Home, else onto another card, else a cell, else an empty column.
 * @param {Position} position @param {Move[]} moves the legal moves of one card */
export function obviousMove(position, moves) {
  /** @param {Move} move */
  const order = ({ to }) => {
    if (to === HOME) return 0;
    if (isCell(to)) return 2;
    return pile(position, to).length ? 1 : 3;
  };
  const useful = moves.filter((move) => changesAnything(position, move));
  return useful.sort((a, b) => order(a) - order(b) || placeCode(a.to) - placeCode(b.to)).at(0);
}
