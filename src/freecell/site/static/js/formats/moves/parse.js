// Finds the moves in a text, as they are written and before any is played.

import { HOME } from "../../engine/position.js";
import { DECK } from "../../tables.js";
import { NotationError } from "../errors.js";
import { VOCABULARY } from "../shared.js";
import { isObject, isWhole, trim, withoutComment, withoutOwnTitle } from "../text.js";
import { cardOf } from "../tokens.js";
import { endOf, findAll, match, quoted, replace, say, search, split } from "../vocabulary.js";

/**
 * What a text says of one move. The position supplies whatever is left out.
 * @typedef {object} Written
 * @property {string} text
 * @property {number | null} line
 * @property {string | null} from
 * @property {string | null} to a place, or "cell" or "column" for any that is empty
 * @property {number | null} [length]
 * @property {string[]} [cards]
 * @property {string | null} [onto]
 * @property {boolean} [auto]
 * @typedef {[number, string][]} Lines
 */

const PLACE = /^(?:1[0-8]|[1-9a-h]|home)$/;

/** @param {string[]} lines @returns {Lines} */
export const numberedLines = (lines) =>
  withoutOwnTitle(lines).lines.flatMap((line, index) => {
    const text = line && trim(replace("blanks", withoutComment(line), " "));
    return text ? [[index + 1, inOurWords(text)]] : [];
  });

/** @param {string} text */
const inOurWords = (text) =>
  Object.entries(VOCABULARY.synonyms).reduce((t, [name, word]) => replace(name, t, word), text);

/** @param {number} moves */
export function checkLength(moves) {
  const count = VOCABULARY.limits.moves;
  if (moves > count) throw new NotationError(say("too_many_moves", { count }));
}

/** @param {string} text @param {number} line */
const notAMove = (text, line) => new NotationError(say("not_a_move", { text: quoted(text), line }));

/** @param {unknown} items */
export function fromJson(items) {
  if (!Array.isArray(items)) throw new NotationError(say("json_moves"));
  checkLength(items.length);
  return items.map((item, index) => inJson(isObject(item) ? item : {}, index + 1));
}

/** @param {Record<string, unknown>} fields @param {number} number @returns {Written} */
function inJson(fields, number) {
  const [name, from, to] = [fields.card, fields.from, fields.to].map((value) =>
    typeof value === "string" || Number.isInteger(value) ? trim(String(value)).toLowerCase() : "",
  );
  const card = cardOf(name);
  const { count = 1, auto = false } = fields;
  const checks = {
    card,
    from: PLACE.test(from),
    to: PLACE.test(to),
    count: isWhole(count, 1, DECK.length),
    auto: typeof auto === "boolean",
  };
  for (const [key, isValid] of Object.entries(checks)) {
    if (!isValid) throw new NotationError(say("json_move", { number, key }));
  }
  const text = `${card} from ${from} to ${to}`;
  return { text, line: null, from, to, length: Number(count), cards: [`${card}`], auto: !!auto };
}

/** Of a spreadsheet with a column headed "move" that holds pairs, that column alone.
 * @param {string[]} lines */
export function moveColumn(lines) {
  for (const [index, line] of lines.slice(0, 10).entries()) {
    const names = fieldsOf(line.toLowerCase());
    if (names.length < 2 || !names.includes("move")) continue;
    const moves = lines.map((row, i) => (i > index && fieldsOf(row)[names.indexOf("move")]) || "");
    if (match("pair", moves.find(Boolean) ?? "")) return moves;
  }
  return lines;
}

/** @param {string} line */
const fieldsOf = (line) => split("delimiter", line).map((field) => trim(field.replaceAll('"', "")));

/** @param {string | undefined} kind @param {string} index */
function placeFromZero(kind, index) {
  if (!kind) return HOME;
  if (kind.toLowerCase() === "stack") return String(Number(index) + 1);
  return String.fromCharCode(97 + Math.min(Number(index), 25));
}

/** @param {Lines} lines @returns {Written[]} */
export const fromSentences = (lines) =>
  lines.flatMap(([line, text]) => {
    const found = match("sentence", text);
    if (!found && !match("sentence_start", text)) return [];
    const length = found?.[1].toLowerCase() === "a" ? 1 : Number(found?.[1]);
    if (!found || !isWhole(length, 1, DECK.length)) throw notAMove(text, line);
    const [from, to] = [placeFromZero(found[2], found[3]), placeFromZero(found[4], found[5])];
    return [{ text, line, from, to, length }];
  });

/** @param {Lines} lines */
export const hasWords = (lines) => lines.some(([, text]) => match("words", text));

/** @param {Lines} lines @returns {Written[]} */
export const fromWords = (lines) =>
  lines.flatMap(([line, text]) => {
    if (!match("words", text) && !match("words_start", text)) return [];
    if (text.length > VOCABULARY.limits.wordsLine) throw notAMove(text, line);
    return split("clause_end", text).flatMap((clause) => {
      const move = inWords(clause, line);
      if (move) return [move];
      if (search("word_card", clause) || clause === text) throw notAMove(clause, line);
      return [];
    });
  });

/** @param {string} clause @param {number} line @returns {Written | null} */
function inWords(clause, line) {
  const found = match("words", clause);
  if (!found) return null;
  const rest = clause.slice(endOf(found));
  if (search("word_card", replace("remark", rest, ""))) return null;
  return {
    text: found[0].slice(found[0].indexOf(found[1])),
    line,
    from: placeIn(found[2]),
    to: found[5]?.toLowerCase() ?? placeIn(found[4] ?? found[6]),
    cards: findAll("word_card", found[1]).map(([name]) => cardOf(name) ?? name),
    onto: found[3] ? cardOf(found[3]) : null,
    auto: Boolean(search("automatic", rest)),
  };
}

/** @param {string | undefined} words */
function placeIn(words) {
  const found = search("place", words ?? "");
  return found && (found[1] ? HOME : found[2].toLowerCase());
}

/** @param {Lines} lines @returns {Written[]} */
export function fromPairs(lines) {
  const hasBoards = lines.some(([, text]) => search("display", text));
  const rows = lines
    .filter(([, text]) => !(hasBoards && isBoard(text)))
    .map(([line, text]) => ({ line, words: pairWords(text) }))
    .filter(({ words }) => words.length);
  if (rows.length > 1 && rows.every(({ words }, i) => words[0] === String(i + 1))) {
    for (const { words } of rows) words.shift();
  }
  /** @type {Written[]} */
  const written = [];
  for (const { line, words } of rows) {
    if (!written.length && !words.some(isLikePair)) continue;
    checkLength(written.length + words.length);
    for (const text of words) {
      const found = match("pair", text.toLowerCase());
      if (!found) throw notAMove(text, line);
      const length = found[3] ? Number.parseInt(found[3], 16) : null;
      written.push({ text, line, from: paired(found[1]), to: paired(found[2]), length });
    }
  }
  return written;
}

/** @param {string} name */
const paired = (name) => ({ h: HOME, k: "h" })[name] ?? name;

/** @param {string} text */
const isBoard = (text) =>
  search("display", text) ||
  match("column_numbers", text) ||
  (text === text.toUpperCase() && search("word_card", text));

/** @param {string} word */
const isLikePair = (word) => match("pair", word) || match("near_pair", word);

/** The words of a line that should all be moves; none if it is a title or a remark.
 * @param {string} line */
function pairWords(line) {
  if (match("tally", line)) return [];
  let text = replace("pair_arrow", replace("pair_home", replace("remark", line, " "), "h"), "-");
  if (match("pair_number", text)) text = replace("pair_number", text, " ");
  const title = match("pair_title", text);
  if (title) {
    const rest = wordsOf(text.slice(endOf(title)));
    if (match("pair_label", text) || (rest.length > 1 && rest.every(isLikePair))) {
      text = text.slice(endOf(title));
    }
  }
  const words = wordsOf(text);
  const isProse = words.some((word) => search("long_word", word) && !match("pair", word));
  if (match("pair_start", line) || !isProse) return words;
  const pairs = words.filter((word) => match("pair", word)).length;
  const opensWithMove = match("pair", words[0]) && /[^a-z]/i.test(words[0]);
  return opensWithMove || 2 * pairs > words.length ? words : [];
}

/** @param {string} text */
const wordsOf = (text) =>
  findAll("pair_token", text)
    .map(([word]) => word)
    .filter((word) => !match("decoration", word))
    .flatMap((word) => (match("joined_pairs", word) && word.match(/../g)) || [word]);
