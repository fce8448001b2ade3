// The patterns, words, messages and limits that Python's readers use. Each module in this folder
// follows its namesake in `freecell.formats`, where the reasons for its rules are given.

import { VOCABULARY } from "./shared.js";

/** @type {Map<string, RegExp>} */
const compiled = new Map();

/** @param {string} name @param {string} flags */
function pattern(name, flags) {
  const key = `${name}/${flags}`;
  const found = compiled.get(key) ?? new RegExp(VOCABULARY.patterns[name], `i${flags}`);
  compiled.set(key, found);
  found.lastIndex = 0;
  return found;
}

/** A match at the start of the text. @param {string} name @param {string} text */
export const match = (name, text) => pattern(name, "y").exec(text);

/** @param {string} name @param {string} text */
export const search = (name, text) => pattern(name, "").exec(text);

/** @param {string} name @param {string} text */
export const findAll = (name, text) => [...text.matchAll(pattern(name, "g"))];

/** @param {string} name @param {string} text */
export const split = (name, text) => text.split(pattern(name, ""));

/** @param {string} name @param {string} text @param {string | ((found: string) => string)} by */
export const replace = (name, text, by) =>
  text.replace(pattern(name, "g"), typeof by === "string" ? () => by : by);

/** @param {RegExpExecArray} found */
export const endOf = (found) => found.index + found[0].length;

/** @param {string} name @param {Record<string, unknown>} values */
export const say = (name, values = {}) =>
  VOCABULARY.messages[name].replace(/{(\w+)}/g, (_, key) => String(values[key]));

/** From now on, messages name the solver page's fields, and not the command line's flags. */
export function usePageWording() {
  Object.assign(VOCABULARY.messages, VOCABULARY.pageMessages);
}

/** @param {string} text */
export const quoted = (text) => `"${text.length <= 60 ? text : `${text.slice(0, 57)}...`}"`;

/** @param {unknown[]} items */
export const listed = (items, conjunction = "and") =>
  items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : String(items[0]);
