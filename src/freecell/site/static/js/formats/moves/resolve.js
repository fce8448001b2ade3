// Plays written moves from a position, under one notation's conventions.

import { playAutomatic } from "../../engine/automatic.js";
import { freeCells } from "../../engine/dealing.js";
import { HOME, isColumn, isWon } from "../../engine/position.js";
import { fillsSpace, fits } from "../../engine/rules.js";
import { emptyColumns } from "../../engine/runs.js";
import { placeName } from "../../engine/words.js";
import { NotationError } from "../errors.js";
import { last, range, same } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { say } from "../vocabulary.js";

/** @import { Written } from "./parse.js" */
/**
 * The rules. `play` throws for an illegal move, with a message that says why.
 * @typedef {object} Referee
 * @property {(position: Position, rules: Rules) => Move[]} legalMoves
 * @property {(position: Position, rules: Rules) => Move | null} safeMove
 * @property {(position: Position, rules: Rules, move: Move) => Position} play
 * @typedef {{rules: Rules, engine: Referee, notation: string}} Context
 * @typedef {{position: Position, step: Move[], before: Trail | null}} Trail
 * @typedef {object} Playback
 * @property {string} notation
 * @property {Move[][]} steps
 * @property {Position} position
 * @property {string | null} fault why the next written move cannot be played
 * @property {boolean} hasRivals
 */

const CELLS = "abcdefghijklmnopqrstuvwxyz";

class Fault extends Error {}

/** The cards in a place, or undefined if there is none such.
 * @param {Position} position @param {string} place @returns {string[] | undefined} */
function pileAt({ columns, cells }, place) {
  if (place === HOME) return [];
  if (isColumn(place)) return place[0] === "0" ? undefined : columns[Number(place) - 1];
  const card = cells[CELLS.indexOf(place)];
  if (card === undefined) return undefined;
  return card ? [card] : [];
}

/** @param {Position} position @param {string} card */
function placeOf({ columns, cells }, card) {
  const column = columns.findIndex((pile) => pile.includes(card));
  return column >= 0 ? String(column + 1) : (CELLS[cells.indexOf(card)] ?? HOME);
}

/** Follows every run length that the notation leaves open, and prefers a win.
 * @param {Position} start @param {Written[]} written @param {Context} context
 * @returns {Playback} */
export function playBack(start, written, context) {
  /** @type {Trail[]} */
  let alive = [{ position: start, step: [], before: null }];
  let trials = 0;
  for (const move of written) {
    /** @type {Map<string, Trail>} */
    const following = new Map();
    const faults = [];
    trials += alive.length;
    if (trials > VOCABULARY.limits.trials) throw new NotationError(say("too_many_readings"));
    for (const before of alive) {
      try {
        for (const outcome of outcomes(before.position, move, context)) {
          const key = JSON.stringify(outcome.position);
          if (!following.has(key)) following.set(key, { ...outcome, before });
        }
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        faults.push(error.message);
      }
    }
    if (!following.size) return finish(alive[0], context, faults[0], false);
    alive = [...following.values()];
  }
  if (context.notation === "site_safe" && written.length) {
    alive = alive.map((trail) => finished(trail, context));
  }
  const won = alive.find((trail) => isWon(trail.position));
  return finish(won ?? alive[0], context, null, alive.length > 1 && !won);
}

/** @param {Trail} end @param {Context} context @param {string | null} fault
 * @param {boolean} hasRivals */
function finish(end, { notation }, fault, hasRivals) {
  const steps = [];
  for (let trail = end; trail.before; trail = trail.before) steps.push(trail.step);
  return { notation, steps: steps.reverse(), position: end.position, fault, hasRivals };
}

/** @param {Position} before @param {Written} written @param {Context} context */
function outcomes(before, written, context) {
  const { rules, engine, notation } = context;
  if (isWon(before) && !rules.take_back) throw new Fault(say("already_won"));
  return meanings(before, written, context).map((first) => {
    try {
      const after = engine.play(before, rules, first);
      const { position, moves } = playAutomatic(
        engine,
        after,
        rules,
        VOCABULARY.policies[notation],
      );
      return { position, step: [first, ...moves] };
    } catch (error) {
      throw new Fault(/** @type {Error} */ (error).message);
    }
  });
}

/** @param {Trail} trail @param {Context} context @returns {Trail} */
function finished(trail, { engine, rules }) {
  const { position, moves } = playAutomatic(engine, trail.position, rules, "all");
  return isWon(position) ? { ...trail, position, step: [...trail.step, ...moves] } : trail;
}

/** The moves that `written` may stand for, likeliest first. An illegal one comes alone.
 * @param {Position} position @param {Written} written @param {Context} context @returns {Move[]} */
function meanings(position, written, context) {
  const { cards = [], length, auto = false } = written;
  const from = written.from ?? placeOf(position, cards[0]);
  for (const place of [from, written.to]) {
    if (place && place !== "cell" && place !== "column" && !pileAt(position, place)) {
      throw new Fault(say("no_place", { place: placeName(place) }));
    }
  }
  const to = target(position, context.rules, written);
  const pile = pileAt(position, from) ?? [];
  const place = placeName(from);
  if (from === to) throw new Fault(say("same_place", { place }));
  if (cards.length) {
    const [card] = cards;
    const run = pile.includes(card) ? pile.slice(pile.indexOf(card)) : [];
    if (cards.length > 1 && run.length && !same(run, cards)) {
      throw new Fault(say("other_cards", { cards: cards.join(" "), place }));
    }
    const lies = placeOf(position, card);
    if (lies !== from) throw new Fault(say("elsewhere", { card, place, actual: placeName(lies) }));
    const count = length ?? ((isColumn(to) && run.length) || 1);
    if (count > 1 && count !== run.length) {
      throw new Fault(say("other_count", { card, count, place }));
    }
    return [{ card, from, to, count, auto }];
  }
  if (!pile.length) throw new Fault(say("empty_place", { place }));
  if (length && length > pile.length) throw new Fault(say("short_pile", { place, count: length }));
  const counts = length ? [length] : runLengths(position, from, to, context);
  return counts.map((count) => ({ card: pile[pile.length - count], from, to, count, auto }));
}

/** @param {Position} position @param {string} from @param {string} to @param {Context} context */
export function runLengths(position, from, to, { rules, engine, notation }) {
  if (!isColumn(to)) return [1];
  const lifted = (pileAt(position, from) ?? []).toReversed();
  let run = 1;
  while (run < lifted.length && fits(rules, lifted[run - 1], lifted[run])) run++;
  const lengths = range(run).map((shorter) => run - shorter);
  const onto = pileAt(position, to)?.at(-1);
  if (onto) return [lengths.find((n) => fits(rules, lifted[n - 1], onto)) ?? 1];
  if (notation === "fc-solve-snx") return [1];
  const moves = engine.legalMoves(position, rules).filter((m) => m.from === from && m.to === to);
  const legal = lengths.filter((n) => moves.some((move) => move.count === n));
  if (!legal.length) return [lengths.find((n) => fillsSpace(rules, lifted[n - 1])) ?? 1];
  return notation === "standard" ? legal.slice(0, 1) : legal;
}

/** @param {Position} position @param {Rules} rules @param {Written} written */
function target(position, rules, { to, onto, cards = [] }) {
  if (to === "cell" || to === "column") {
    const [place] = to === "cell" ? freeCells(position, rules) : emptyColumns(position);
    if (!place) throw new Fault(say("no_room", { kind: to, card: cards[0] }));
    return place;
  }
  if (!onto || to === HOME) return to ?? HOME;
  const place = placeOf(position, onto);
  if (!to && place === HOME) return HOME;
  if (to && to !== place)
    throw new Fault(say("wrong_target", { card: onto, place: placeName(to) }));
  if (!isColumn(place) || last(pileAt(position, place) ?? []) !== onto) {
    throw new Fault(say("buried_target", { card: onto }));
  }
  return place;
}
