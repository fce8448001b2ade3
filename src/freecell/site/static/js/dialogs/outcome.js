// A game's result in words, for the history, the victory dialog and a shared line.

import { counted } from "../engine/numbers.js";
import { linkToDay } from "../links.js";
import { clockTime, gameName } from "../play/status.js";
import { dailyStreak, today } from "../saved/days.js";

/** @param {string[]} aids @returns {string} "Won", "Won with hints" or "Won with help" */
export function winName(aids) {
  if (!aids.length) return "Won";
  return aids.includes("hint") ? "Won with hints" : "Won with help";
}

/** A day's first win as one line, which names no card or move; null if the day is not won.
 * @param {Totals} totals @param {string | null} date */
export function dailyLine({ days }, date) {
  const win = date && days.get(date);
  if (!win) return null;
  const how = win.aids.length ? winName(win.aids) : "Won unaided";
  const effort = `${clockTime(win.seconds)} and ${counted(win.moves, "move")}`;
  const streak = date === today() ? dailyStreak(days) : 0;
  const run = streak > 1 ? ` ${streak} days in a row.` : "";
  return `FreeCell daily, ${gameName(win)}. ${how} in ${effort}.${run} ${linkToDay(date)}`;
}
