import { HOME, isColumn, pile } from "../engine/position.js";
import { SUIT_SYMBOLS } from "../tables.js";
import { COUNTS, WORDS } from "./shared.js";

/** @param {string} card */
const symbol = (card) => card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]];

/** @param {Position} position */
const spaces = (position) => position.columns.filter((column) => !column.length).length;

/** The first gain of a winning line. `subject` is the card that it is about.
 * @param {Engine} engine @param {Position} start @param {Rules} rules @param {Move[]} line
 * @param {(card: string) => string} [named] */
export function explain(engine, start, rules, line, named = symbol) {
  const [kind, length, { card, from }] = firstGain(engine, start, rules, line);
  const moves = `${COUNTS[length] ?? length} move${length === 1 ? "" : "s"}`;
  const [nudge, reason] = WORDS[kind].map((words) =>
    words.replace("{card}", named(card)).replace("{column}", from).replace("{moves}", moves),
  );
  return { nudge, reason, subject: card, plan: line.slice(0, length) };
}

/** @param {Engine} engine @param {Position} start @param {Rules} rules @param {Move[]} line
 * @returns {[string, number, Move]} */
function firstGain(engine, start, rules, line) {
  const [first] = line;
  if (first.to === HOME) {
    return [engine.safeMove(start, rules)?.card === first.card ? "safe" : "home", 1, first];
  }
  /** @type {string[][]} */
  const ready = [];
  let position = start;
  for (const [played, move] of line.entries()) {
    const homing = engine.legalMoves(position, rules).filter(({ to }) => to === HOME);
    ready.push(homing.map(({ card }) => card));
    if (move.to === HOME) {
      const since = ready.findIndex((cards) => cards.includes(move.card));
      return since ? ["frees", since, move] : ["sends", played, move];
    }
    position = engine.play(position, rules, move);
    const isEmptied = isColumn(move.from) && !pile(position, move.from).length;
    if (isEmptied && spaces(position) > spaces(start)) return ["empties", played + 1, move];
  }
  throw new Error("the line does not win");
}
