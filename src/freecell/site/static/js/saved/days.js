// Calendar dates, written 2027-01-31. They are counted in UTC, where every day is as long.

const DAY_MS = 86_400_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The date on this device's own clock. */
export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The date where it is latest, in UTC+14: a friend there may share that day's deal already. */
export const latestToday = () => dateAt(Date.now() + (14 / 24) * DAY_MS);

/** @param {string} text */
export const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** The unbroken run of days won, up to today; today itself may still be to play.
 * @param {Totals["days"]} won */
export function dailyStreak(won) {
  const last = won.has(today()) ? today() : addDays(today(), -1);
  let streak = 0;
  while (won.has(addDays(last, -streak))) streak++;
  return streak;
}
