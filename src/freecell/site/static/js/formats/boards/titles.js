// Reads the rules in our own titles, and notices any other line that speaks of other rules.

import { counted } from "../../engine/numbers.js";
import { CELLS } from "../../engine/position.js";
import { BoardError } from "../errors.js";
import { last, same } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { titleAsTyped, trim, withoutOwnTitle } from "../text.js";
import { tokensOf } from "../tokens.js";
import { findAll, match, say, search } from "../vocabulary.js";
import { rulesFrom } from "./json-board.js";
import { rulerOf } from "./scan.js";

/** @param {string} name */
const plain = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** @param {string} part @returns {[string, unknown] | null} */
function ruleIn(part) {
  const heights = match("titled_heights", part)?.[1];
  if (heights) return ["heights", heights.split("+").map(Number)];
  const cells = match("titled_dealt_cells", part)?.[1].toLowerCase();
  if (cells) return ["dealt_cells", cells.split("+").map((name) => CELLS.indexOf(name))];
  return Object.hasOwn(VOCABULARY.titleWords, plain(part))
    ? VOCABULARY.titleWords[plain(part)]
    : null;
}

/** The rules of a title as we write it, and the lines without those words.
 * @param {string[]} given @param {string} source */
export function titledRules(given, source) {
  const { title, lines } = withoutOwnTitle(given);
  /** @type {{rules: Rules, words: string} | null} */
  let found = null;
  for (const [index, line] of lines.slice(0, VOCABULARY.limits.lines).entries()) {
    for (const [, words] of findAll("parenthesis", line)) {
      const rules = speltOut(words);
      if (found && rules && !same(rules, found.rules)) {
        throw new BoardError(say("two_titles", { line: index + 1 }));
      }
      if (rules) found ??= { rules, words };
    }
  }
  if (!found) return { named: null, lines };
  const { rules, words } = found;
  const titles = title ? [titleAsTyped(source) ?? title, title] : [];
  return {
    named: titles.map((title) => rulesFrom({ ...rules, title })).find(Boolean) ?? rules,
    lines: lines.map((line) =>
      line.replaceAll(`(${words})`, "(rules)").replaceAll(`rules of ${words}`, "rules"),
    ),
  };
}

/** @param {string} text */
function speltOut(text) {
  const parts = text.split(",").map(trim);
  if (!ruleIn(last(parts)) && /^[a-z]+$/i.test(last(parts))) parts.pop();
  const found = parts.map(ruleIn).filter((rule) => rule !== null);
  const given = Object.fromEntries(found);
  return found.length === parts.length && "game" in given ? rulesFrom(given) : null;
}

/** @param {import("./draft.js").Draft} draft @param {string[]} lines @param {string[][]} columns
 * @param {Rules} rules @param {Partial<Rules>} flags */
export function checkTitles(draft, lines, columns, rules, flags) {
  const overruled = [];
  for (const [index, text] of lines.slice(0, VOCABULARY.limits.lines).entries()) {
    const found = [...conflicts(index + 1, text, columns, rules)];
    if (!draft.cards.length || isAbove(index + 1, last(draft.cards).where)) {
      found.push(...countConflicts(index + 1, text, draft, rules));
    }
    for (const [rule, problem] of found) {
      if (!(rule in flags || "game" in flags)) throw new BoardError(problem);
      overruled.push(index + 1);
    }
  }
  if (overruled.length && !draft.notes.includes(say("other_rules"))) {
    draft.notes.push(say("title_overruled", { line: overruled[0] }));
  }
}

/** @param {number} line @param {string} text @param {string[][]} columns @param {Rules} rules */
function* conflicts(line, text, columns, rules) {
  const other = search("title", text)?.[2];
  if (other) yield ["game", say("other_game", { line, game: other })];
  for (const [words, rule, value] of claims(text)) {
    if (value === rules[rule]) continue;
    const flag = rule === "take_back" ? "--take-back" : `--${rule} ${value}`;
    yield [rule, say("other_title", { line, game: words, flag })];
  }
  if (!match("counts", text) || rulerOf(tokensOf(text))) return;
  const counts = tokensOf(text).map((token) => Number(token.text));
  const isShape = same(counts.slice(0, 2).sort(), [rules.columns, rules.cells].sort());
  const heights = columns.map((column) => column.length);
  if ((isShape && counts.length < 4) || same(counts, heights)) return;
  yield ["cells", say("other_counts", { line, columns: rules.columns, cells: rules.cells })];
}

/** @param {number} line @param {number | string} where */
const isAbove = (line, where) => typeof where === "string" || line < where;

/** A count in passing, such as "stuck with 2 cells", that is true of nothing on the board.
 * @param {number} line @param {string} text @param {import("./draft.js").Draft} draft
 * @param {Rules} rules */
function* countConflicts(line, text, draft, rules) {
  const held = draft.cells.filter(Boolean).length;
  const cells = countIn(search("counted_cells", text));
  if (cells !== null && ![rules.cells, rules.cells - held, held].includes(cells)) {
    const game = counted(cells, "cell");
    yield ["cells", say("other_title", { line, game, flag: `--cells ${cells}` })];
  }
  const columns = countIn(search("counted_columns", text));
  if (columns !== null && columns > rules.columns) {
    const game = counted(columns, "column");
    yield ["columns", say("other_title", { line, game, flag: `--columns ${columns}` })];
  }
}

/** @param {string[] | null | undefined} found @returns {number | null} */
function countIn(found) {
  const count = found?.slice(1).find(Boolean)?.toLowerCase();
  return count ? (VOCABULARY.numberWords[count] ?? Number(count)) : null;
}

/** @param {string} text @returns {Generator<[string, keyof Rules, unknown]>} */
function* claims(text) {
  const ours = search("title", text)?.[1];
  if (ours) yield [ours, "game", VOCABULARY.titles[plain(ours)]];
  const cells = countIn(search("titled_cells", text));
  if (cells !== null) yield [counted(cells, "cell"), "cells", cells];
  for (const [phrase] of findAll("titled_rule", text)) {
    yield [phrase, ...VOCABULARY.titleWords[plain(phrase)]];
  }
}
