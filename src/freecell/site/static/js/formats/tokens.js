// Finds the cards on a line, however they are spelled, and where each one stands.

import { areDistinct } from "./lists.js";
import { VOCABULARY } from "./shared.js";
import { findAll, match } from "./vocabulary.js";

/** @typedef {{text: string, card: string | null, isGap: boolean, start: number, end: number}} Token */

export const RANKS = [..."A23456789TJQK"];
export const DELIMITERS = [...",;|\t"];

/** @param {string} word @returns {number | undefined} */
export const rankNamed = (word) => VOCABULARY.ranks[word.toUpperCase()];

/** @param {string} word @returns {string | undefined} */
export const suitNamed = (word) => VOCABULARY.suits[word.toUpperCase()];

/** @param {string} text */
export function cardOf(text) {
  const [rank, suit] =
    match("rank_first", text)?.slice(1) ?? match("suit_first", text)?.slice(1).reverse() ?? [];
  return rank ? RANKS[(rankNamed(rank) ?? 10) - 1] + suitNamed(suit) : null;
}

/** @param {string} line @returns {Token[]} */
export function tokensOf(line) {
  return findAll("token", line).flatMap((word) => {
    const parts = match("joined_cards", word[0]) && findAll("joined_card", word[0]);
    return (parts ?? [word]).map(({ 0: text, index }) => {
      const start = word.index + (parts ? index : 0);
      const isGap = Boolean(match("gap", text));
      return { text, card: cardOf(text), isGap, start, end: start + text.length };
    });
  });
}

/** How often `part` occurs before `end`. @param {string} text @param {string} part @param {number} end */
export const countBefore = (text, part, end) => text.slice(0, end).split(part).length - 1;

/** Which of a spreadsheet's cells holds each token, if each has one to itself.
 * @param {string} line @param {Token[]} tokens */
export function fieldNumbers(line, tokens) {
  const delimiter = DELIMITERS.find((mark) => line.includes(mark)) ?? ",";
  const fields = tokens.map((token) => countBefore(line, delimiter, token.start));
  return areDistinct(fields) ? fields : null;
}

/** The line with a stretch rubbed out, and all else where it stood.
 * @param {string} line @param {number} start @param {number} end */
export const blanked = (line, start, end) =>
  line.slice(0, start) + line.slice(start, end).replace(/[^,;|\t]/g, " ") + line.slice(end);
