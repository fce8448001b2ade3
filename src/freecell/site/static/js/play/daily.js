// The daily challenge: one deal for each calendar date, under the standard rules.

import { byId } from "../dom.js";
import { dailySeed } from "../engine/daily.js";
import { FreeCellError, quote } from "../engine/errors.js";
import { makeRules } from "../engine/rules.js";
import { dealName, linkToDay, parameters } from "../links.js";
import { addDays, dailyStreak, isDate, latestToday, today } from "../saved/days.js";
import { LIBRARY } from "./library.js";
import { say } from "./notice.js";
import { openSetup } from "./opening.js";

const MIDNIGHT_CHECK_MS = 1000;

/** The first and last dates that can be played now. */
export const playableDays = () => [LIBRARY.first_day, [LIBRARY.last_day, today()].sort()[0]];

/** @param {Session} session @param {string} date */
function openDay(session, date) {
  const [first, last] = playableDays();
  const hasBegun = date <= last || (date <= latestToday() && date <= LIBRARY.last_day);
  if (!isDate(date) || date < first || !hasBegun) {
    const range = `a date from ${first} to ${last}, written YYYY-MM-DD`;
    throw new FreeCellError(`A daily deal needs ${range}, not ${quote(date)}.`);
  }
  /** @type {Deal} */
  const deal = { number: dailySeed(date), numbering: "seeded" };
  openSetup(session, { deal, rules: makeRules(), start: null, daily: date });
  if (session.game.saved.steps.length) return;
  const yesterday = addDays(today(), -1);
  if (session.savedGames.journal.tally().days.has(date)) {
    say("You have won this day’s deal already.", {}, "good");
  } else if (
    date === today() &&
    session.savedGames.unfinished().some((g) => g.daily === yesterday)
  ) {
    const resume = () => location.assign(linkToDay(yesterday));
    say("Yesterday’s deal is unfinished.", { "Go on with it": resume });
  }
}

/** A bad address throws. @param {Session} session */
export function openDaily(session) {
  const showStreak = () => {
    const { game, savedGames, settings } = session;
    if (!game?.saved.deal) return;
    const streak = settings.showResults
      ? `Streak ${dailyStreak(savedGames.journal.tally().days)} · `
      : "";
    byId("game-rules").textContent = streak + dealName(game.saved.deal);
  };
  for (const type of ["game", "won", "results", "settings"])
    session.addEventListener(type, showStreak);

  const asked = parameters(location.search)("date");
  let current = today();
  openDay(session, asked ?? current);
  if (asked !== undefined) return;
  // Polled, since a timer set for midnight is wrong after a sleep or a change of time zone.
  setInterval(() => {
    if (today() === current || session.isElsewhere) return;
    current = today();
    const open = () => openDay(session, current);
    if (session.game.won || !session.game.saved.steps.length) open();
    else say("It is a new day, with a new deal.", { "Play today’s": open });
  }, MIDNIGHT_CHECK_MS);
}
