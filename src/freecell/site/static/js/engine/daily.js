// The daily deal's number. `freecell.analysis.daily` tells how it is chosen.

import { CANDIDATES, LIBRARY } from "../play/library.js";
import { isDate } from "../saved/days.js";
import { FreeCellError, quote } from "./errors.js";

/** @param {string} date */
export function dailySeed(date) {
  const { first_day: first, last_day: last, skips } = LIBRARY;
  if (typeof date !== "string" || !isDate(date) || date < first || date > last) {
    const range = `a date from ${first} to ${last}, written YYYY-MM-DD`;
    throw new FreeCellError(`A daily deal needs ${range}, not ${quote(date)}.`);
  }
  return Number(date.replaceAll("-", "")) * CANDIDATES + (skips[date] ?? 0);
}
