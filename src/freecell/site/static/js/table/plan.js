// How large the cards can be, and which arrangement of the piles makes them so. Columns lie in one
// tier or several, and the cells and foundations lie above them or beside them. Lengths written
// here are in card widths, unless their names say pixels.

import { SUITS } from "../engine/position.js";
import { DECK } from "../tables.js";

export const CARD_HEIGHT = 1.4;
/** The space above a column, for its number. */
export const NAME_PX = 14;
const [LEAST_PX, SMALL_PX, MOST_PX] = [16, 68, 150];
/** `least` is the part of a covered card that keeps its rank and suit whole. */
const SMALL = { small: true, gap: 0.07, least: 0.46, usual: 0.46, most: 0.72 };
const LARGE = { small: false, gap: 0.15, least: 0.29, usual: 0.31, most: 0.35 };
/** The row of cells and foundations with its margins. */
const TOP_ROW = CARD_HEIGHT + 0.4;
/** The margin below the columns. */
export const FOOT = 0.06;
/** Cards are sized so that a stack may gain this many, and a table of one tier may have a column
 * this long, before they have to shrink. */
const [USUAL_GROWTH, USUAL_COLUMN] = [3.5, 10.5];
/** How much larger the cards must be for each departure from the familiar table: for one tier to
 * three, for piles beside the columns, and for a change of arrangement in mid-game. */
const [TIER_COSTS, BESIDE_COST, CHANGE_COST] = [[1, 1.3, 1.4], 1.15, 1.3];

/**
 * @typedef {{width: number, height: number, zoom: number, fullHeight?: number}} Room
 *   `fullHeight` is its height when no notice or panel has a part of it
 * @typedef {ReturnType<typeof arrangements>[number]} Arrangement
 * @typedef {ReturnType<typeof planTable>} Plan
 */

/** @param {number} length in cards @param {number} step */
export const columnHeight = (length, step) => Math.max(0, length - 1) * step + CARD_HEIGHT;

/** A stack is the columns that lie one below another, one in each tier.
 * @template T @param {T[]} columns @param {number} wide */
export const stacksOf = (columns, wide) =>
  Array.from({ length: wide }, (_, stack) => columns.filter((_, index) => index % wide === stack));

/** @param {Position} position */
function arrangements({ columns, cells }) {
  return TIER_COSTS.flatMap((tierCost, index) =>
    [false, true].map((beside) => {
      const wide = Math.ceil(columns.length / (index + 1));
      const tiers = Math.ceil(columns.length / wide);
      const flank = beside && cells.length ? Math.ceil(cells.length / 4) + 0.25 : 0;
      const across = wide + (beside ? flank + 1.25 : 0);
      return { tiers, wide, beside, flank, across, cost: tierCost * (beside ? BESIDE_COST : 1) };
    }),
  );
}

/** The height that the table needs, apart from the columns' numbers.
 * @param {Arrangement} arrangement @param {typeof SMALL} style @param {number} dealt
 *   how many cards a column has on average at the start
 * @param {string[][]} columns those that must fit besides a usual stack */
function heightNeeded({ tiers, wide, beside }, style, dealt, columns) {
  const usual = tiers * columnHeight(dealt, style.usual) + USUAL_GROWTH * style.usual;
  const stacks = stacksOf(columns, wide).map((stack) =>
    stack.reduce((sum, { length }) => sum + columnHeight(length, style.least), 0),
  );
  const tallest = Math.max(usual, columnHeight(USUAL_COLUMN, style.usual), ...stacks) + FOOT;
  return beside ? Math.max(tallest, SUITS.length * (CARD_HEIGHT + style.gap)) : TOP_ROW + tallest;
}

/** The largest cards that fit in an arrangement, and how good a table that makes.
 * @param {Room} room @param {Position} position @param {Arrangement} arrangement
 * @param {string[][]} columns */
function fit(room, position, arrangement, columns) {
  const { tiers, across, beside, cost } = arrangement;
  const dealt = DECK.length / position.columns.length;
  const [large, small] = [LARGE, SMALL].map((style) => {
    const down = heightNeeded(arrangement, style, dealt, columns);
    const byWidth = room.width / (across * (1 + style.gap) + style.gap);
    const byHeight = (room.height - tiers * NAME_PX) / down;
    const size = Math.max(LEAST_PX, Math.min(byWidth, byHeight, MOST_PX)) * room.zoom;
    return { style, down, size: style.small ? Math.min(size, SMALL_PX) : size };
  });
  const best = large.size < SMALL_PX ? small : large;
  // Large cards in the columns are worth less if the row above them has to shrink.
  const places = position.cells.length + SUITS.length;
  const inRow = beside ? Infinity : (room.zoom * room.width) / (places * (1 + best.style.gap));
  const worth = Math.sqrt(best.size * Math.min(best.size, inRow)) / cost;
  return { ...arrangement, ...best, worth };
}

/** At a zoom of 1 or less, every card fits in the room. @param {Room} room @param {Position} position */
export function planTable(room, position) {
  const unzoomed = { ...room, zoom: 1 };
  const all = arrangements(position);
  /** @param {Room} within @param {string[][]} columns */
  const ranked = (within, columns) =>
    all.map((one) => fit(within, position, one, columns)).sort((a, b) => b.worth - a.worth);
  // The game's usual arrangement takes no account of the cards, or of a notice that comes and
  // goes, so that piles stay where they are.
  const { columns } = position;
  const [usual] = ranked({ ...unzoomed, height: room.fullHeight ?? room.height }, []);
  const [best] = ranked(unzoomed, columns);
  const isCramped = best.worth > CHANGE_COST * fit(unzoomed, position, usual, columns).worth;
  const plan = fit(room, position, isCramped ? best : usual, columns);
  const needed = Math.floor(plan.size * plan.down + plan.tiers * NAME_PX);
  return { ...plan, height: Math.max(room.height, needed) };
}
