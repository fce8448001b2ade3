// Reads a board from JSON: ours, Solvitaire's, or a bare list of columns or of cards.

import { inFull } from "../../engine/dealing.js";
import { SUITS } from "../../engine/position.js";
import { makeRules } from "../../engine/rules.js";
import { RANGES } from "../../tables.js";
import { BoardError } from "../errors.js";
import { same } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { isObject, isWhole, tidyLines, trim } from "../text.js";
import { cardOf, RANKS, rankNamed, suitNamed } from "../tokens.js";
import { match, quoted, say } from "../vocabulary.js";
import { readFoundations } from "./headers.js";
import { dealFlat } from "./orientation.js";
import { MOST_COLUMNS } from "./shapes.js";

/** @import { Draft } from "./draft.js" */

/** The rules that the JSON names, if any. @param {unknown} data */
export function jsonRules(data) {
  if (!isObject(data) || (data.rules ?? null) === null) return null;
  const given = isObject(data.rules) ? data.rules : { game: null };
  const rules = rulesFrom(given);
  if (rules) return rules;
  for (const key of ["game", ...Object.keys(given).sort()]) {
    const part = Object.entries(given).filter(([name]) => name === "game" || name === key);
    if (!rulesFrom(Object.fromEntries(part))) {
      throw new BoardError(say("json_rules", { key: quoted(text(key)) }));
    }
  }
  throw new BoardError(say("json_rules", { key: quoted("cells" in given ? "cells" : "dealing") }));
}

/** Text beside the cards, to be checked as a title is. @param {unknown} data */
export function jsonRemarks(data) {
  if (!isObject(data) || (data.rules ?? null) !== null) return [];
  const items = [data, ...Object.values(data).filter(isObject)].flatMap(Object.entries);
  const texts = items.filter(
    ([, value]) => typeof value === "string" || isWhole(value, 0, RANGES.cells[1]),
  );
  return [texts.map((item) => text(item.join(": "))).join(", ")];
}

/** Stricter than `makeRules`, as JSON has its own numbers. @param {Record<string, unknown>} data */
export function rulesFrom(data) {
  try {
    const rules = makeRules(data);
    /** @param {string} key */
    const isKept = (key) =>
      data[key] === null
        ? key !== "game"
        : typeof data[key] === typeof Reflect.get(inFull(rules), key);
    return Object.keys(data).every(isKept) ? rules : null;
  } catch {
    return null;
  }
}

/** @param {unknown} data @param {Draft} draft @param {Rules} rules @param {string | null} layout */
export function jsonColumns(data, draft, rules, layout) {
  const piles = list(isObject(data) ? readObject(data, draft) : data);
  if (piles.length > MOST_COLUMNS && piles.every((item) => typeof item === "string")) {
    const cards = piles.map((item) => card(draft, item, "the list"));
    return dealFlat(draft, cards, rules, layout);
  }
  return piles.map((pile, i) => list(pile).map((item) => card(draft, item, `column ${i + 1}`)));
}

/** Reads the cells and foundations, and returns the columns.
 * @param {Record<string, unknown>} data @param {Draft} draft */
function readObject(data, draft) {
  if (data.played && "steps" in data) throw new BoardError(say("json_game"));
  const { start = data } = isObject(data.end) ? { start: data.end } : data;
  if (!isObject(start)) throw new BoardError(say("json_shape"));
  const { columns = start["tableau piles"], foundations } = start;
  const names = Object.keys(start).filter((key) => match("json_cells", key));
  for (const item of list(start[names.sort()[0]] ?? [])) {
    const isEmpty = item === null || !text(item) || match("gap", text(item));
    draft.cells.push(isEmpty ? null : card(draft, item, "the cells"));
  }
  const hasEveryPile = Array.isArray(foundations) && foundations.length === SUITS.length;
  draft.givesAllHomes = hasEveryPile || same(foundations, []) || same(foundations, {});
  if (isObject(foundations)) readRanks(draft, foundations);
  else readHomeCards(draft, list(foundations ?? []));
  return columns;
}

/** @param {unknown} value @returns {unknown[]} */
function list(value) {
  if (!Array.isArray(value)) throw new BoardError(say("json_shape"));
  if (value.length > VOCABULARY.limits.cards) throw new BoardError(say("too_much"));
  return value;
}

/** @param {unknown} value */
function text(value) {
  if (typeof value !== "string") throw new BoardError(say("json_shape"));
  return trim(tidyLines(value, "board", BoardError).join(" "));
}

/** @param {Draft} draft @param {unknown} value @param {string} place */
const card = (draft, value, place) => draft.mention(text(value), cardOf(text(value)), place);

/** @param {Draft} draft @param {Record<string, unknown>} foundations */
function readRanks(draft, foundations) {
  for (const [name, top] of Object.entries(foundations)) {
    const [suit, rank] = [suitNamed(name), typeof top === "string" ? rankNamed(top) : top];
    if (!suit || !isWhole(rank, 0, RANKS.length)) throw new BoardError(say("json_foundations"));
    draft.raiseFoundation(suit, rank);
  }
}

/** @param {Draft} draft @param {unknown[]} piles */
function readHomeCards(draft, piles) {
  for (const pile of piles) {
    for (const item of Array.isArray(pile) ? list(pile) : [pile]) {
      if (item !== null && typeof item !== "string") throw new BoardError(say("json_foundations"));
      readFoundations(draft, text(item ?? "").slice(0, 60), "the foundations");
    }
  }
}
