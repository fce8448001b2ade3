// Sorts a board's lines into headers, labels, titles and the cards of the tableau.

import { BoardError } from "../errors.js";
import { pairwise, sum } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { trim, withoutComment } from "../text.js";
import { blanked, tokensOf } from "../tokens.js";
import { endOf, match, replace, say, search } from "../vocabulary.js";
import { cardCount, Draft, entries } from "./draft.js";
import { headersOf, readDisplayedCells, readFoundations, readHeader } from "./headers.js";

/** @import { Line, Token } from "./draft.js" */
/** @typedef {Map<number, string>} Texts the lines not yet dealt with, by number */

/** @param {string[]} source */
export function scan(source) {
  const { limits } = VOCABULARY;
  const draft = new Draft();
  const lines = firstBoard(draft, source);
  const lengths = lines.map((line) => line.length);
  if (
    lines.length > limits.lines ||
    sum(lengths) > limits.characters ||
    lengths.some((length) => length > limits.boardLine)
  ) {
    throw new BoardError(say("too_much"));
  }
  /** @type {Texts} */
  const texts = new Map();
  for (const [index, line] of lines.entries()) {
    const text = replace("remark", withoutComment(line), (remark) => " ".repeat(remark.length));
    if (trim(withoutComment(line)) || !trim(line)) texts.set(index + 1, text);
  }
  draft.isExport = Boolean(match("export", lines.join("\n")));
  takeFcSolveDisplay(draft, texts);
  takeHeaders(draft, texts);
  for (const [number, text] of texts) takeLine(draft, number, text);
  draft.lines = withoutSeparatingDashes(withoutBareLabels(draft.lines));
  for (const line of draft.lines) {
    for (const token of entries(line)) draft.mention(token.text, token.card, line.number);
  }
  return draft;
}

/** @param {Draft} draft @param {string[]} lines */
function firstBoard(draft, lines) {
  if (lines.slice(0, 5).some((line) => match("banner", line))) {
    const end = lines.findIndex((line) => match("divider", line));
    if (end >= 0) {
      draft.notes.push(say("first_board"));
      return lines.slice(0, end);
    }
  }
  if (lines.length <= VOCABULARY.limits.lines) return lines;
  return lines.slice(0, lines.findLastIndex(trim) + 1);
}

/** @param {Texts} texts @param {number} number */
function take(texts, number) {
  const text = texts.get(number) ?? "";
  texts.delete(number);
  return text;
}

/** @param {Draft} draft @param {Texts} texts */
function takeFcSolveDisplay(draft, texts) {
  for (const [number, text] of texts) {
    const found = search("bare_foundations", text);
    const cells = text.slice(0, found?.index);
    if (!found || !tokensOf(cells).every((token) => token.card || token.isGap)) continue;
    readFoundations(draft, found[0], number);
    readDisplayedCells(draft, cells, number, 0);
    texts.delete(number);
    const [first, second] = [1, 3].map((i) => match("cell_ruler", texts.get(number + i) ?? ""));
    if (first && second) readDisplayedCells(draft, take(texts, number + 2), number + 2, 1);
    const drawn = first ? tokensOf(`${first[0]} ${second?.[0] ?? ""}`).length : 0;
    while (draft.cells.length < drawn) draft.cells.push(null);
    return;
  }
}

/** @param {Draft} draft @param {Texts} texts */
function takeHeaders(draft, texts) {
  const margins = [];
  for (const [number, text] of texts) {
    for (const header of headersOf(text)) {
      texts.delete(number);
      draft.headerLines.push(number);
      margins.push(text.search(/[^ ]/));
      if (trim(header.text) === ":" && isWholeSection(texts, number + 1)) {
        readHeader(draft, { ...header, name: "", text: take(texts, number + 1) }, number + 1);
      } else {
        readHeader(draft, header, number);
      }
    }
  }
  draft.margin = margins.length ? Math.min(...margins) : 0;
}

/** @param {Texts} texts @param {number} number */
function isWholeSection(texts, number) {
  const text = texts.get(number) ?? "";
  if (!trim(text) || headersOf(text).length || match("label", text)) return false;
  const following = [...texts].find(([n, later]) => n > number && trim(later))?.[1] ?? "";
  return Boolean(headersOf(following).length || match("heading", following));
}

/** @param {Draft} draft @param {number} number @param {string} whole */
function takeLine(draft, number, whole) {
  const started = draft.lines.some(cardCount);
  const dropLeadingBlanks = () => {
    if (!started) draft.lines = draft.lines.filter((line) => line.marked);
  };
  const ruler = rulerOf(tokensOf(whole));
  if (ruler && tokensOf(whole).every((token) => token.isGap) && !match("rule", whole)) {
    draft.emptyRows.push({ number, text: whole, tokens: ruler, marked: false, label: null });
  }
  if (started && (ruler || match("rule", whole))) {
    draft.lines.push({ number, text: "", tokens: [], marked: false, label: null });
    return;
  }
  if (ruler) {
    const isBorder = draft.ruler && match("rule", whole);
    if (!match("cell_ruler", whole) && !isBorder) {
      draft.ruler = { number, text: whole, tokens: ruler, marked: false, label: null };
      dropLeadingBlanks();
    }
    return;
  }
  if (match("rule", whole) || match("banner", whole)) return;
  const label = match("label", whole);
  const prefix = label ?? match("heading", whole);
  const text = prefix ? blanked(whole, 0, endOf(prefix)) : whole;
  const tokens = tokensOf(text);
  if (match("move_line", text) || isProse(tokens) || (prefix && !label && !tokens.length)) {
    for (const { card } of tokens) if (card) draft.skipped.push({ text: card, where: number });
    return dropLeadingBlanks();
  }
  if (label && (label[1] || label[2] || label[5] || label[6])) {
    draft.layout = label[2] ? "rows" : "columns";
    draft.hasColons = Boolean(label[6]);
  }
  const index = label && (label[3] || label[4]);
  const marked = Boolean(label || tokens.length);
  const isNamed = Boolean(label && !index && !label[6]);
  const letter = (label && match("label_letter", label[0]))?.[1].toUpperCase();
  const place = index ? Number(index) : null;
  draft.lines.push({ number, text, tokens, marked, label: place, isNamed, letter });
}

/** @param {Token[]} tokens */
export function rulerOf(tokens) {
  const marks = tokens.filter((token) => !match("label_word", token.text));
  if (marks.length < 4) return null;
  if (marks.every((mark) => mark.isGap)) return marks;
  const letters = marks.map((mark) => mark.text.toUpperCase()).join("");
  if (letters === "ABCDEFGHIJ".slice(0, marks.length)) return marks;
  return [marks, marks.slice(1)].find((labels) => {
    const parts = labels.map((t) => match("label_number", t.text)).filter((part) => part !== null);
    return (
      parts.length === labels.length &&
      parts.length >= 4 &&
      Number(parts[0][2]) <= 1 &&
      pairwise(parts).every(([a, b]) => a[1] === b[1] && Number(a[2]) + 1 === Number(b[2]))
    );
  });
}

/** @param {Token[]} tokens */
function isProse(tokens) {
  const found = tokens.filter((token) => !token.isGap);
  if (found.length && match("number", found[0].text) && tokens.length > 1) found.shift();
  const words = found.filter((token) => !token.card && !match("near_card", token.text));
  const cards = found.length - words.length;
  return words.length === cards ? words.some((word) => word.text.length > 3) : words.length > cards;
}

/** @param {Line[]} lines */
function withoutBareLabels(lines) {
  const marked = lines.filter((line) => line.tokens.length);
  if (marked.length < 2 || !marked.every((m) => match("number", m.tokens[0].text))) return lines;
  return lines.map((line) => {
    const [label, ...tokens] = line.tokens;
    if (!label) return line;
    return { ...line, text: blanked(line.text, 0, label.end), tokens, label: Number(label.text) };
  });
}

/** @param {Line[]} lines */
function withoutSeparatingDashes(lines) {
  const areSeparators = lines
    .filter(cardCount)
    .every(({ tokens }) => tokens.length % 2 && tokens.every((t, i) => t.isGap === (i % 2 === 1)));
  return areSeparators ? lines.map((line) => ({ ...line, tokens: entries(line) })) : lines;
}
