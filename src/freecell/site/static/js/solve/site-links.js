// Finds a link to this site, or to any copy of it, in a message, and the game that it opens.

import { dailySeed } from "../engine/daily.js";
import { checkChoice, checkWhole, FreeCellError } from "../engine/errors.js";
import { makeRules } from "../engine/rules.js";
import { parameters, readAddress } from "../links.js";
import { today } from "../saved/days.js";

/** @typedef {{deal: Deal | null, rules: Rules, start: Position | null, notes: string[]}} Linked */

const NAMES_A_GAME = /[?#&](ms|deal|seed|pysol|position)=/i; // example.org/freecell/?ms=617
const OWN_PAGE = /\/(daily|puzzles)\/?(?:index\.html)?(?=[?#]|$)/i; // example.org/daily/
const PUNCTUATION_AFTER = /[.,;:!?'’`…»)\]*]+$/; // (see example.org/daily/).

/** The different links in a text, with or without a scheme. @param {string} text */
export function linksIn(text) {
  const words = text.match(/[^\s<>"“”()[\]]+/g) ?? [];
  const links = words.filter((word) => word.length < 2000 && /[/?#]/.test(word));
  const bare = links.map((word) => word.replace(PUNCTUATION_AFTER, "").replaceAll("&amp;", "&"));
  return [...new Set(bare.filter((word) => NAMES_A_GAME.test(word) || OWN_PAGE.test(word)))];
}

/** @param {string} link @returns {Promise<Linked>} */
export async function linkedGame(link) {
  const [, search = "", hash = ""] = /^[^?#]*(\?[^#]*)?(#.*)?$/.exec(link) ?? [];
  const page = OWN_PAGE.exec(link)?.[1].toLowerCase();
  if (page === "daily") return dailyDeal(parameters(search)("date") ?? today());
  if (page === "puzzles") return puzzle(parameters(search));
  const { deal, start, rules } = readAddress({ search, hash });
  return { deal: start ? null : deal, start, rules: rules ?? makeRules(), notes: [] };
}

/** @param {string} date @returns {Linked} */
function dailyDeal(date) {
  const notes = [`This is the daily deal of ${date}.`];
  const deal = { number: dailySeed(date), numbering: "seeded" };
  return { deal, rules: makeRules(), start: null, notes };
}

/** @param {ReturnType<typeof parameters>} query @returns {Promise<Linked>} */
async function puzzle(query) {
  if (!query("number")) {
    throw new FreeCellError("That link names no one puzzle. Open it, and copy the address again.");
  }
  const { PUZZLES } = await import("../puzzles/library.js");
  const level = checkChoice("The level", query("level") ?? "easy", Object.keys(PUZZLES));
  const number = checkWhole("The number", query("number"), [1, PUZZLES[level].length]);
  const notes = [`This is puzzle ${number}, ${level}.`];
  return { deal: null, rules: makeRules(), start: PUZZLES[level][number - 1].start, notes };
}
