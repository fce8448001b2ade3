// The moves home that a program may make for the player, as in `freecell.game.automatic`.

import { DECK, MESSAGES } from "../tables.js";
import { checkChoice, FreeCellError } from "./errors.js";
import { HOME, rankOf } from "./position.js";

/** @typedef {Pick<Engine, "legalMoves" | "safeMove" | "play">} Referee */

const AUTOMATIC = ["safe", "microsoft", "none"];

/** Refuses an app whose own moves can lose under `rules`: it plays another, harder game.
 * @param {unknown} automatic @param {Rules} rules */
export function checkAutomatic(automatic, { build, take_back }) {
  if (checkChoice("automatic", automatic, AUTOMATIC) !== "microsoft") return;
  if (build === "any") throw new FreeCellError(`${MESSAGES.microsoft_any_suit}.`);
  if (build === "alternate" && take_back) {
    throw new FreeCellError(`${MESSAGES.microsoft_take_back}.`);
  }
}

/** @param {string} card @param {Position} position */
function microsoftSends(card, { foundations: { C, D, H, S } }) {
  const lowestOpposite = "DH".includes(card[1]) ? Math.min(C, S) : Math.min(D, H);
  return rankOf(card) <= Math.max(2, lowestOpposite + 1);
}

/** The next move home under "safe", "microsoft" or "all". Any other policy sends nothing.
 * @param {Referee} engine @param {Position} position @param {Rules} rules @param {string} [policy]
 * @returns {Move | null} */
export function automaticMove(engine, position, rules, policy) {
  if (policy === "safe") return engine.safeMove(position, rules);
  if (policy !== "microsoft" && policy !== "all") return null;
  const [move] = engine
    .legalMoves(position, rules)
    .filter(({ card, to }) => to === HOME && (policy === "all" || microsoftSends(card, position)))
    .sort((a, b) => DECK.indexOf(a.card) - DECK.indexOf(b.card));
  return move ? { ...move, auto: true } : null;
}

/** The position once no automatic move is left, and the moves that led there.
 * @param {Referee} engine @param {Position} position @param {Rules} rules @param {string} [policy] */
export function playAutomatic(engine, position, rules, policy) {
  const moves = [];
  for (let move = automaticMove(engine, position, rules, policy); move; ) {
    moves.push(move);
    position = engine.play(position, rules, move);
    move = automaticMove(engine, position, rules, policy);
  }
  return { position, moves };
}
