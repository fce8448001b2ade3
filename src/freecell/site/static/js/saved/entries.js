// The stored entries' shapes. Each check returns a clean copy, or throws.

import { checkChoice, checkWhole, FreeCellError } from "../engine/errors.js";
import { checkPosition } from "../engine/position.js";
import { makeRules } from "../engine/rules.js";
import { checkDeal, parameterFor } from "../links.js";
import { LEVEL_NAMES, TABLES, ZOOMS } from "../tables.js";

/** @type {[number, number]} */
const COUNTS = [0, Number.MAX_SAFE_INTEGER];

/** @returns {Settings} */
export const defaultSettings = () => ({
  automatic: "safe",
  finish: true,
  showIndicator: false,
  showClock: true,
  showResults: true,
  table: TABLES[0],
  fourColours: false,
  sound: true,
  zoom: 100,
  winnableOnly: false,
  level: "",
  rules: makeRules(),
});

/** @param {any} data @returns {Settings} */
export function checkSettings(data) {
  const entries = Object.entries(defaultSettings()).map(([name, usual]) => [
    name,
    typeof data[name] === typeof usual ? data[name] : usual,
  ]);
  const settings = Object.fromEntries(entries);
  checkChoice("automatic", settings.automatic, ["off", "safe", "all"]);
  checkChoice("level", settings.level, ["", ...LEVEL_NAMES]);
  checkChoice("table", settings.table, TABLES);
  checkWhole("zoom", settings.zoom, [ZOOMS[0], ZOOMS[ZOOMS.length - 1]]);
  return { ...settings, rules: makeRules(settings.rules) };
}

/** @param {any} data */
function checkShared({ id, deal, rules, daily, seconds }) {
  const named = typeof id === "string" && /^[\w-]{1,40}$/.test(id);
  const dated = daily === null || (/^\d{4}-\d\d-\d\d$/.test(daily) && Date.parse(daily) >= 0);
  if (!named || !dated || !Number.isFinite(seconds) || seconds < 0) {
    throw new FreeCellError("An entry lacks its name, its date or its time.");
  }
  return {
    id,
    deal: deal ? checkDeal(parameterFor(deal.numbering), deal.number) : null,
    rules: makeRules(rules),
    daily,
    seconds,
  };
}

/** Its moves are checked when a Game replays them. @param {any} data @returns {SavedGame} */
export function checkGame(data) {
  const shared = checkShared(data);
  /** @type {Step[]} */
  const steps = data.steps;
  if (!steps.every(({ moves }) => moves.length)) throw new FreeCellError("A step has no move.");
  return {
    ...shared,
    start: shared.deal && !data.start ? null : checkPosition(data.start, shared.rules),
    steps: steps.map(({ moves, bySolver }) => ({ moves: [...moves], bySolver: bySolver === true })),
    cursor: checkWhole("cursor", data.cursor, [0, steps.length]),
    savedAt: checkWhole("savedAt", data.savedAt, COUNTS),
  };
}

/** @param {any} data @returns {GameRecord} */
export function checkRecord(data) {
  checkChoice("outcome", data.outcome, ["won", "given-up", "solver"]);
  return {
    ...checkShared(data),
    outcome: data.outcome,
    moves: checkWhole("moves", data.moves, COUNTS),
    endedAt: checkWhole("endedAt", data.endedAt, COUNTS),
  };
}
