// Turns pasted text into tidy lines.

import { VOCABULARY } from "./shared.js";
import { findAll, match, replace, say, search } from "./vocabulary.js";

/** @typedef {new (message: string) => Error} Failure */

/** @param {string} source @param {string} what @param {Failure} Failure */
export function tidyLines(source, what, Failure) {
  const { limits, lookalikes } = VOCABULARY;
  if (typeof source !== "string") {
    throw new Failure(say("wrong_type", { what, kind: typeof source }));
  }
  if (source.length > limits.bytes || new TextEncoder().encode(source).length > limits.bytes) {
    throw new Failure(say("too_large", { what }));
  }
  return replace("invisible", replace("line_end", replace("escape", source, ""), "\n"), "")
    .replace(/\P{ASCII}/gu, (character) => lookalikes[character] ?? character)
    .normalize("NFKC")
    .replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, "\ufffd")
    .replace(/\n$/, "")
    .split("\n");
}

/** @param {string} text */
export const trim = (text) => text.trim();

/** @param {string} line */
export const withoutComment = (line) => line.slice(0, search("comment", line)?.index);

/** The title that someone gave a game, and the lines without it. @param {string[]} given */
export function withoutOwnTitle(given) {
  /** @type {string | undefined} */
  let title;
  const lines = given.map((line) => {
    const found = search("own_title", line);
    if (!found) return line;
    title ||= line.startsWith('"') ? found[2].slice(1, -1).replaceAll('""', '"') : found[2];
    return line.replaceAll(found[0], found[1]);
  });
  return { title, lines };
}

/** That title again, with none of the tidying that suits cards. @param {string} source */
export function titleAsTyped(source) {
  const { title } = withoutOwnTitle(replace("line_end", source, "\n").split("\n"));
  /** @param {string} code */
  const character = (code) => String.fromCodePoint(Number.parseInt(code.slice(2), 16));
  return title && replace("escaped", title, character);
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @param {number} least @param {number} most @returns {value is number} */
export const isWhole = (value, least, most) =>
  Number.isInteger(value) && least <= Number(value) && Number(value) <= most;

/** The JSON document in `lines`, or one from each line; nothing if they are not JSON.
 * @param {string[]} lines @param {string} what @param {Failure} Failure @returns {unknown[]} */
export function jsonValues(lines, what, Failure) {
  const kept = lines.map(trim).filter((line) => line && !match("json_aside", line));
  if (!kept.length || !match("json_start", kept[0])) return [];
  for (const documents of [[kept.join("\n")], kept]) {
    try {
      return documents.map(load);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  if (kept.slice(0, 2).join("").includes("{")) throw new Failure(say("bad_json", { what }));
  return [];
}

/** @param {string} document */
function load(document) {
  let depth = 0;
  for (const [bracket] of findAll("json_bracket", document)) {
    depth += "[{".includes(bracket) ? 1 : -1;
    if (depth > VOCABULARY.limits.jsonDepth) throw new SyntaxError("nested too deeply");
  }
  return JSON.parse(replace("json_last_comma", document, ""));
}
