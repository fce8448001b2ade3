// Reads a game of one's own: a JSON object with the keys of the rules.

import { FreeCellError } from "../engine/errors.js";
import { KEYS, makeRules } from "../engine/rules.js";
import { VOCABULARY } from "./shared.js";
import { isObject, jsonValues, tidyLines } from "./text.js";
import { say } from "./vocabulary.js";

const WHAT = "rules file";

/** @param {Blob} file */
export async function readRulesFile(file) {
  if (file.size > VOCABULARY.limits.bytes)
    throw new FreeCellError(say("too_large", { what: WHAT }));
  const data = parsed(await file.text());
  const isWrapped = isObject(data) && "rules" in data && !KEYS.some((key) => key in data);
  return makeRules(isWrapped ? data.rules : data);
}

/** Untidied first, which keeps a title as it was typed. @param {string} text @returns {any} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    const documents = jsonValues(tidyLines(text, WHAT, FreeCellError), WHAT, FreeCellError);
    if (documents.length === 1) return documents[0];
    throw new FreeCellError(say("bad_json", { what: WHAT }));
  }
}
