// A win as it goes in an app that sends cards home by itself, as in `freecell.game.following`.

import { automaticMove, playAutomatic } from "./automatic.js";
import { HOME, lifted, rankOf } from "./position.js";

/** The same win, with the app's moves made when it makes them, and only those marked `auto`.
 * @param {Engine} engine @param {Position} start @param {Rules} rules @param {Move[]} line
 * @param {string} automatic */
export function asInApp(engine, start, rules, line, automatic) {
  // Microsoft's game waits for the player's first move.
  const opening = automatic === "safe" ? automatic : "none";
  let { position, moves } = playAutomatic(engine, start, rules, opening);
  for (const planned of line) {
    const move = whatIsLeft(position, planned);
    if (!move) continue;
    const after = engine.play(position, rules, move);
    // A card taken back only to be sent home again has not moved.
    const goesBack = move.from === HOME && automaticMove(engine, after, rules, automatic);
    if (goesBack) continue;
    const sent = playAutomatic(engine, after, rules, automatic);
    moves.push(move, ...sent.moves);
    position = sent.position;
  }
  return moves;
}

/** The player's part of a move that was planned with fewer cards at home, if any is left.
 * @param {Position} position @param {Move} move @returns {Move | null} */
export function whatIsLeft(position, move) {
  const [rank, homeRank] = [rankOf(move.card), position.foundations[move.card[1]]];
  if (move.from === HOME ? rank !== homeRank : rank <= homeRank) return null;
  return { ...move, count: lifted(position, move).length, auto: false };
}
