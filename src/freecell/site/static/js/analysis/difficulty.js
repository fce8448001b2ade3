import { SUITS } from "../engine/position.js";
import * as settings from "./shared.js";
import { fewestCellsPossible, inOrder, spelt, tableOf, withCells } from "./tables.js";

const { BATCH, CUTS, LEVELS, SAMPLE_STATES } = settings;
const known = new Map(CUTS.map(([rules, cuts]) => [JSON.stringify(rules), cuts]));

/** @param {number | null} share */
export const grade = (share) => (share === null ? null : Math.floor(share / 10) + 1);

/** @param {number | null} difficulty */
export const level = (difficulty) =>
  Object.keys(LEVELS).find((name) => LEVELS[name].includes(difficulty ?? 0)) ?? null;

/** @param {SharedBudget} shared @param {Position} position */
export async function percentile(shared, position) {
  const found = await cuts(shared);
  const own = await hardship(shared, position);
  return found.length ? found.filter((cut) => cut < own).length : null;
}

/** @param {SharedBudget} shared @param {Position} given */
async function hardship(shared, given) {
  const position = canonical(given);
  let { cells } = shared.rules;
  for (; cells > fewestCellsPossible(position, shared.rules); cells--) {
    const fewer = withCells(position, cells - 1);
    const { verdict } = await shared.solve(fewer, { maxStates: settings.CELL_STATES });
    if (verdict !== "solved") break;
  }
  const losses = await shared.searches.playerLosses(position, shared.rules, settings.GAMES_PLAYED);
  return losses + settings.CELL_POINTS * cells;
}

/** @param {Position} position */
function canonical({ columns, cells, foundations }) {
  const versions = settings.SUIT_SWAPS.map((swap) => {
    /** @param {string} card */
    const swapped = (card) => card[0] + SUITS[swap[SUITS.indexOf(card[1])]];
    return tableOf({
      columns: columns.map((column) => column.map(swapped)),
      cells: cells.map((card) => card && swapped(card)),
      foundations: Object.fromEntries(SUITS.map((suit, i) => [SUITS[swap[i]], foundations[suit]])),
    });
  });
  /** @param {Position} one */
  const text = (one) => [...one.columns, one.cells].map(spelt).join(" ");
  return versions.sort((a, b) => inOrder(text(a), text(b)))[0];
}

/** @param {SharedBudget} shared */
export async function cuts(shared) {
  const key = JSON.stringify(shared.rules);
  const found = known.get(key) ?? (await sampledCuts(shared));
  if (!shared.isOver()) known.set(key, found);
  return found;
}

/** @param {SharedBudget} shared */
async function sampledCuts(shared) {
  const [most, wins] = settings.QUICK_SAMPLE;
  const hardships = [];
  for (let tried = 0, spent = 0; hardships.length < wins && (tried % BATCH || spent < most); ) {
    const start = shared.engine.deal(settings.FIRST_SAMPLE_DEAL + tried++, shared.rules);
    const { verdict, states } = await shared.solve(start, { maxStates: SAMPLE_STATES });
    if (shared.isOver()) break;
    if (verdict === "solved") hardships.push(await hardship(shared, start));
    spent += states + settings.LEAST_COST;
  }
  const sorted = hardships.sort((a, b) => a - b);
  const length = sorted.length < settings.FEWEST_WINS ? 0 : 99;
  return Array.from({ length }, (_, i) => sorted[Math.floor((sorted.length * (i + 1)) / 100)]);
}
