import { byId, dialog, html } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { playableDays } from "../play/daily.js";
import { dateName } from "../play/status.js";
import { addDays, dailyStreak, today } from "../saved/days.js";

/** @param {string} date */
const monthOf = (date) => `${date.slice(0, 8)}01`;

/** @param {string} date @param {string} state "won", "begun" or "" @param {boolean} open whether it is on the table */
function dayCell(date, state, open) {
  const [first, last] = playableDays();
  const number = `${Number(date.slice(8))}`;
  if (date < first || date > last) return html("span", { class: "day" }, number);
  const link = html("a", { class: "day", href: date === today() ? "./" : `?date=${date}` }, number);
  link.setAttribute("aria-label", dateName(date, { dateStyle: "long" }) + (state && `, ${state}`));
  if (open) link.setAttribute("aria-current", "date");
  if (state) link.classList.add(state);
  return link;
}

/** @param {Session} session @param {string} month its first day */
function showMonth(session, month) {
  const won = session.savedGames.journal.tally().days;
  const begun = new Set(session.savedGames.unfinished().map(({ daily }) => daily));
  /** @param {string} date */
  const state = (date) => (won.has(date) ? "won" : begun.has(date) ? "begun" : "");
  const dates = Array.from({ length: 31 }, (_, day) => addDays(month, day));
  const cells = dates
    .filter((date) => monthOf(date) === month)
    .map((date) => dayCell(date, state(date), date === session.game?.saved.daily));
  const daysSinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  cells[0].style.gridColumnStart = `${daysSinceMonday + 1}`;
  byId("calendar-days").replaceChildren(...cells);
  byId("calendar-month").textContent = dateName(month, { month: "long", year: "numeric" });

  const [first, last] = playableDays().map(monthOf);
  const neighbours = { earlier: monthOf(addDays(month, -1)), later: monthOf(addDays(month, 31)) };
  for (const [name, other] of Object.entries(neighbours)) {
    const exists = other >= first && other <= last;
    byId(`calendar-${name}`).setAttribute("aria-disabled", `${!exists}`);
    byId(`calendar-${name}`).onclick = () => exists && showMonth(session, other);
  }
}

/** @param {Session} session */
export function showCalendar(session) {
  showMonth(session, monthOf(session.game?.saved.daily ?? playableDays()[1]));
  const { days } = session.savedGames.journal.tally();
  byId("calendar-streak").textContent = counted(dailyStreak(days), "day");
  byId("calendar-results").hidden = !session.settings.showResults;
  dialog("calendar-dialog").showModal();
}
