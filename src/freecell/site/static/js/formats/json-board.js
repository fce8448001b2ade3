// Reads a board from JSON: ours, Solvitaire's, or a bare list of columns or of cards.

import { BoardError } from "./errors.js";
import { readFoundations } from "./headers.js";
import { dealFlat } from "./layout.js";
import { dealtCells, FEWEST_COLUMNS, MOST_COLUMNS } from "./shapes.js";
import { isObject, isWhole, tidyLines, trim } from "./text.js";
import { cardOf, RANKS, rankNamed, suitNamed } from "./tokens.js";
import { match, quoted, say, vocabulary } from "./vocabulary.js";

/** @import { Sheet } from "./sheet.js" */

const MOST_CELLS = 8;

export const usualRules = () => ({ ...vocabulary().games.freecell.rules });

/** The rules asked for, or else the ones that the JSON names.
 * @param {unknown} data @param {Sheet} sheet @param {Rules | null} asked */
export function jsonRules(data, sheet, asked) {
  if (!isObject(data) || (data.rules ?? null) === null) return asked ?? usualRules();
  const given = isObject(data.rules) ? data.rules : { game: null };
  for (const key of ["game", ...Object.keys(given).sort()]) {
    const part = Object.entries(given).filter(([name]) => name === "game" || name === key);
    if (!rulesFrom(Object.fromEntries(part))) {
      throw new BoardError(say("json_rules", { key: quoted(text(key)) }));
    }
  }
  const named = /** @type {Rules} */ (rulesFrom(given));
  if (asked && Object.entries(asked).some(([key, value]) => Reflect.get(named, key) !== value)) {
    sheet.notes.push(say("other_rules"));
  }
  return asked ?? named;
}

/** @param {Record<string, unknown>} data */
function rulesFrom(data) {
  const { games, supermoves } = vocabulary();
  const { game = "freecell" } = data;
  if (typeof game !== "string" || !Object.hasOwn(games, game)) return null;
  const usual = games[game].rules;
  const counts = { cells: data.cells ?? usual.cells, columns: data.columns ?? usual.columns };
  const rules = /** @type {Rules} */ ({ ...usual, ...data, ...counts });
  const isSound =
    Object.keys(data).every((key) => Object.hasOwn(usual, key)) &&
    rules.build === usual.build &&
    rules.spaces === usual.spaces &&
    supermoves.includes(rules.supermove) &&
    typeof rules.take_back === "boolean" &&
    isWhole(rules.cells, Math.max(-1, ...dealtCells(rules)) + 1, MOST_CELLS) &&
    isWhole(rules.columns, FEWEST_COLUMNS, MOST_COLUMNS);
  return isSound ? rules : null;
}

/** @param {unknown} data @param {Sheet} sheet @param {Rules} rules @param {string | null} layout */
export function jsonColumns(data, sheet, rules, layout) {
  const piles = list(isObject(data) ? readObject(data, sheet) : data);
  if (piles.length > MOST_COLUMNS && piles.every((item) => typeof item === "string")) {
    const cards = piles.map((item) => card(sheet, item, "the list"));
    return dealFlat(sheet, cards, rules, layout);
  }
  return piles.map((pile, i) => list(pile).map((item) => card(sheet, item, `column ${i + 1}`)));
}

/** Reads the cells and foundations, and returns the columns.
 * @param {Record<string, unknown>} data @param {Sheet} sheet */
function readObject(data, sheet) {
  const { start = data } = data;
  if (!isObject(start)) throw new BoardError(say("json_shape"));
  const { cells = start.freecells, columns = start["tableau piles"], foundations } = start;
  for (const item of list(cells ?? [])) {
    const isEmpty = item === null || !text(item) || match("gap", text(item));
    sheet.cells.push(isEmpty ? null : card(sheet, item, "the cells"));
  }
  if (isObject(foundations)) readRanks(sheet, foundations);
  else readHomeCards(sheet, list(foundations ?? []));
  return columns;
}

/** @param {unknown} value @returns {unknown[]} */
function list(value) {
  if (!Array.isArray(value)) throw new BoardError(say("json_shape"));
  if (value.length > vocabulary().limits.cards) throw new BoardError(say("too_much"));
  return value;
}

/** @param {unknown} value */
function text(value) {
  if (typeof value !== "string") throw new BoardError(say("json_shape"));
  return trim(tidyLines(value, "board", BoardError).join(" "));
}

/** @param {Sheet} sheet @param {unknown} value @param {string} place */
const card = (sheet, value, place) => sheet.mention(text(value), cardOf(text(value)), place);

/** @param {Sheet} sheet @param {Record<string, unknown>} foundations */
function readRanks(sheet, foundations) {
  for (const [name, top] of Object.entries(foundations)) {
    const [suit, rank] = [suitNamed(name), typeof top === "string" ? rankNamed(top) : top];
    if (!suit || !isWhole(rank, 0, RANKS.length)) throw new BoardError(say("json_foundations"));
    sheet.raiseFoundation(suit, rank);
  }
}

/** @param {Sheet} sheet @param {unknown[]} piles */
function readHomeCards(sheet, piles) {
  for (const pile of piles) {
    for (const item of Array.isArray(pile) ? list(pile) : [pile]) {
      if (item !== null && typeof item !== "string") throw new BoardError(say("json_foundations"));
      readFoundations(sheet, text(item ?? "").slice(0, 60), "the foundations");
    }
  }
}
