// Checks that a board's cards are one deck, and works out foundations that were left out.

import { dealtHeights, filledCells } from "../../engine/dealing.js";
import { rankOf, SUITS } from "../../engine/position.js";
import { DECK } from "../../tables.js";
import { sum } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { RANKS } from "../tokens.js";
import { listed, quoted, say } from "../vocabulary.js";
import { canArise } from "./shapes.js";

/** @import { Draft } from "./draft.js" */

/** All that is wrong with the cards. Completes the draft's foundations where it can.
 * @param {Draft} draft */
export function deckProblems(draft) {
  const problems = draft.strays
    .slice(0, VOCABULARY.limits.straysNamed)
    .map(({ text, where }) => say("unknown", { text: quoted(text), where: describe([where]) }));
  const unnamed = draft.strays.length - problems.length;
  if (unnamed) problems.push(say("unknown_more", { count: unnamed }));
  const absent = [];
  for (const card of DECK) {
    const places = draft.cards.filter(({ text }) => text === card).map(({ where }) => where);
    const isHome = rankOf(card) <= (draft.foundations[card[1]] ?? 0);
    if (places.length + Number(isHome) > 1) {
      const where = describe(places);
      problems.push(say("repeated", { card, where: isHome ? say("also_home", { where }) : where }));
    } else if (!places.length && !isHome) {
      absent.push(card);
    }
  }
  const inferred = infer(draft, absent);
  const high = absent.filter((card) => rankOf(card) > (inferred[card[1]] ?? 0));
  const missing = problems.length > high.length ? absent : high;
  if (missing.length) {
    problems.push(say(missing.length > 1 ? "missing" : "missing_one", { cards: listed(missing) }));
  }
  const skipped = draft.skipped.find(({ text }) => missing.includes(text));
  if (skipped) problems.push(say("skipped", { line: skipped.where }));
  const ranges = Object.entries(inferred).map(([suit, rank]) => {
    const [first, last] = [`A${suit}`, RANKS[rank - 1] + suit];
    return rank === 1 ? last : say("card_range", { first, last });
  });
  if (ranges.length) draft.notes.push(say("inferred", { cards: listed(ranges) }));
  Object.assign(draft.foundations, inferred);
  draft.takenHome = absent.filter((card) => !missing.includes(card));
  return problems;
}

/** @param {Draft} draft @param {string[]} absent */
function infer(draft, absent) {
  /** @type {Record<string, number>} */
  const ranks = {};
  for (const suit of draft.givesAllHomes ? [] : SUITS) {
    const rank = [...RANKS, "none"].findIndex((name) => !absent.includes(name + suit));
    if (rank && !(suit in draft.foundations)) ranks[suit] = rank;
  }
  return ranks;
}

/** @param {(number | string)[]} places */
function describe(places) {
  const distinct = [...new Set(places)];
  let where = say("on_line", { line: distinct[0] });
  if (typeof distinct[0] === "string") {
    where = say("in_place", { place: listed(distinct) });
  } else if (distinct.length > 1) {
    where = say("on_lines", { lines: listed(distinct.map(Number).sort((a, b) => a - b)) });
  }
  if (distinct.length > 1 || places.length === 1) return where;
  return say(places.length === 2 ? "twice" : "times", { where, count: places.length });
}

/** @param {Draft} draft @param {string[][]} columns @param {Rules} rules */
export function loneCardProblems({ takenHome, cells }, columns, rules) {
  if (takenHome.length !== 1 || cells.filter(Boolean).length > filledCells(rules).length) return [];
  const heights = dealtHeights(rules);
  const isOneShort = columns.flat().length === sum(heights) - 1;
  const hasGrown = columns.some((column, i) => column.length > heights[i]);
  if (!isOneShort || (hasGrown && canArise(columns, rules))) return [];
  return [say("lone_card", { card: takenHome[0] })];
}
