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
  askBeforeLosing: false,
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

/** @param {unknown} name */
function checkName(name) {
  if (typeof name === "string" && /^[\w-]{1,80}$/.test(name)) return name;
  throw new FreeCellError("An entry lacks its name.");
}

/** @param {any} seconds @returns {number} */
function checkSeconds(seconds) {
  if (Number.isFinite(seconds) && seconds >= 0) return seconds;
  throw new FreeCellError("An entry lacks its time.");
}

/** @param {any} data */
function checkShared({ deal, rules, daily, seconds }) {
  const dated = daily === null || (/^\d{4}-\d\d-\d\d$/.test(daily) && Date.parse(daily) >= 0);
  if (!dated) throw new FreeCellError("An entry lacks its date.");
  return {
    deal: deal ? checkDeal(parameterFor(deal.numbering), deal.number) : null,
    rules: makeRules(rules),
    daily,
    seconds: checkSeconds(seconds),
  };
}

/** Its moves are checked when a Game replays them. @param {any} data @returns {SavedGame} */
export function checkGame(data) {
  const shared = checkShared(data);
  /** @type {Step[]} */
  const steps = data.steps;
  const { restarted, level = "" } = data;
  if (!steps.every(({ moves }) => moves.length)) throw new FreeCellError("A step has no move.");
  return {
    id: checkName(data.id),
    ...shared,
    level: checkChoice("level", level, ["", ...LEVEL_NAMES]),
    start: shared.deal && !data.start ? null : checkPosition(data.start, shared.rules),
    steps: steps.map(({ moves, bySolver }) => ({ moves: [...moves], bySolver: bySolver === true })),
    cursor: checkWhole("cursor", data.cursor, [0, steps.length]),
    savedAt: checkWhole("savedAt", data.savedAt, COUNTS),
    restarted: restarted
      ? {
          cursor: checkWhole("cursor", restarted.cursor, [0, steps.length]),
          seconds: checkSeconds(restarted.seconds),
        }
      : null,
  };
}

/** @param {any} data @returns {Outcome} */
function checkOutcome(data) {
  checkChoice("outcome", data.kind, ["won", "given-up", "solver"]);
  return {
    kind: data.kind,
    game: checkName(data.game),
    ...checkShared(data),
    moves: checkWhole("moves", data.moves, COUNTS),
  };
}

/** @param {any} data @returns {GameEvent} */
export function checkEvent(data) {
  const stamp = { id: checkName(data.id), at: checkWhole("at", data.at, COUNTS) };
  const { kind, game, aid, length } = data;
  if (kind === "resumed") return { ...stamp, kind, game: checkName(game) };
  if (kind === "helped") return { ...stamp, kind, game: checkName(game), aid: checkName(aid) };
  if (kind === "best-streak") {
    return { ...stamp, kind, length: checkWhole("length", length, COUNTS) };
  }
  return { ...stamp, ...checkOutcome(data) };
}

/** A result of version 1, as an event. Its name is the same on every device that has it.
 * @param {any} data @returns {Ending} */
export function checkOldResult(data) {
  const outcome = checkOutcome({ ...data, kind: data.outcome, game: data.id });
  const { game, kind, moves, seconds } = outcome;
  const id = checkName([game, kind, moves, Math.floor(seconds)].join("-"));
  return { id, at: checkWhole("endedAt", data.endedAt, COUNTS), ...outcome };
}
