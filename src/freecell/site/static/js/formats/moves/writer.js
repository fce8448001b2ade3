// Writes a line of moves in any notation, as Python's `write_moves` does.

import { playAutomatic } from "../../engine/automatic.js";
import { freeCells, inFull } from "../../engine/dealing.js";
import { whatIsLeft } from "../../engine/following.js";
import { CELLS, HOME, isCell, isColumn, pile } from "../../engine/position.js";
import { emptyColumns, single, singleMoves } from "../../engine/runs.js";
import { describeMove } from "../../engine/words.js";
import { NotationError } from "../errors.js";
import { range, same } from "../lists.js";
import { say } from "../vocabulary.js";
import { fromPairs } from "./parse.js";
import { checkNotation, SN, SNX, STANDARD } from "./reader.js";
import { playBack, runLengths } from "./resolve.js";

const PAIRS_A_LINE = 10;
/** In a pair, "h" is home, so the eighth cell is "k". @type {Record<string, string>} */
const PAIR_NAMES = { [HOME]: "h", h: "k" };

/** @param {Position} start @param {Rules} rules @param {Engine} engine @param {Move[]} moves
 * @param {{notation?: string, singleCards?: boolean}} [options] */
export function writeMoves(start, rules, engine, moves, options = {}) {
  const { notation = "words", singleCards = false } = options;
  checkNotation(notation);
  const along = engine.replay(start, rules, moves);
  const back = moves.findIndex(({ from }) => from === HOME);
  if (back >= 0 && notation !== "words" && notation !== "json") {
    const { card } = moves[back];
    throw new NotationError(say("cannot_take_back", { notation, number: back + 1, card }));
  }
  const context = { rules, engine, notation };
  if (notation === STANDARD) moves = standardLine(start, moves, context, singleCards);
  else if (singleCards) moves = moves.flatMap((move, i) => singleMoves(along[i], rules, move));
  const positions = notation === STANDARD ? [] : engine.replay(start, rules, moves);
  const lines = linesOf(positions, moves, notation);
  if (notation === SN) {
    const written = fromPairs(lines.map((line, index) => [index, line]));
    const { position } = playBack(start, written, context);
    if (!same(position, along.at(-1))) throw new NotationError(say("needs_lengths"));
  }
  return lines.map((line) => `${line}\n`).join("");
}

/** @param {Position[]} positions @param {Move[]} moves @param {string} notation */
function linesOf(positions, moves, notation) {
  if (notation === "json") return [JSON.stringify(moves)];
  if (notation === "fc-solve") return moves.map(asSentence);
  if (notation === "words") {
    const numbers = moves.map((_, index) => `${index + 1}`.padStart(`${moves.length}`.length));
    return moves.map((move, index) => `${numbers[index]}. ${describeMove(positions[index], move)}`);
  }
  const pairs = moves.map((move, index) => asPair(positions[index], move, notation));
  return range(Math.ceil(pairs.length / PAIRS_A_LINE)).map((line) =>
    pairs.slice(line * PAIRS_A_LINE, (line + 1) * PAIRS_A_LINE).join(" "),
  );
}

/** @param {Move} move */
function asSentence({ from, to, count }) {
  const [source, target] = [from, to].map((place) => {
    if (place === HOME) return "the foundations";
    return isCell(place) ? `freecell ${CELLS.indexOf(place)}` : `stack ${Number(place) - 1}`;
  });
  const cards = isColumn(from) && isColumn(to) ? `${count} cards` : "a card";
  return `Move ${cards} from ${source} to ${target}`;
}

/** @param {Position} position @param {Move} move @param {string} notation */
function asPair(position, { from, to, count }, notation) {
  const ends = [from, to].map((place) => PAIR_NAMES[place] ?? place);
  const pair = ends.join(ends.some((end) => Number(end) > 10) ? "-" : "");
  const hasCount = notation === SNX && count > 1 && !pile(position, to).length;
  return hasCount ? `${pair}v${count.toString(16)}` : pair;
}

/** The moves that follow a line while Microsoft's automatic ones are played.
 * @param {Position} position @param {Move[]} line
 * @param {import("./resolve.js").Context} context @param {boolean} singleCards */
function standardLine(position, line, context, singleCards) {
  const { rules, engine } = context;
  if (rules.build === "any") throw new NotationError(say("unsafe_standard"));
  /** @type {Move[]} */
  const played = [];
  /** @param {Move} given @param {number} number */
  const add = (given, number) => {
    const move = whatIsLeft(position, given);
    if (!move) return;
    const { card, from, to } = move;
    const isMeant = same(runLengths(position, from, to, context), [move.count]);
    if (isMeant && !(singleCards && move.count > 1)) {
      played.push(move);
      const after = engine.play(position, rules, move);
      position = playAutomatic(engine, after, rules, "microsoft").position;
      return;
    }
    if (move.count === 1 && rules.cells === inFull(rules).reserve) {
      throw new NotationError(say("needs_a_cell", { number, card }));
    }
    const parts =
      move.count > 1 ? singleMoves(position, rules, move) : byCell(position, rules, move);
    for (const part of parts) add(part, number);
  };
  for (const [index, move] of line.entries()) add(move, index + 1);
  return played;
}

/** Takes one card to an empty column without the rest of its run.
 * @param {Position} position @param {Rules} rules @param {Move} move */
function byCell(position, rules, { card, from, to }) {
  const [cell = CELLS[inFull(rules).reserve]] = freeCells(position, rules);
  const trip = [single(card, from, cell), single(card, cell, to)];
  const [lodger] = pile(position, cell);
  const [spare] = emptyColumns(position).filter((column) => column !== to);
  return lodger ? [single(lodger, cell, spare), ...trip, single(lodger, spare, cell)] : trip;
}
