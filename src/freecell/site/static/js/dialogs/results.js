import { byId, dialog, html } from "../dom.js";
import { grouped } from "../engine/numbers.js";
import { describeRules } from "../engine/rules.js";
import { linkTo, linkToDay } from "../links.js";
import { clockTime, gameName } from "../play/status.js";
import { dailyStreak } from "../saved/days.js";

/** Games that Ghost Mode won count neither way, and a daily deal counts once.
 * @param {GameRecord[]} records the earliest first */
export function summarise(records) {
  const totals = { played: 0, wins: 0, streak: 0, bestStreak: 0 };
  const days = new Set();
  for (const { outcome, daily } of records.filter((record) => record.outcome !== "solver")) {
    if (daily && days.has(daily)) continue;
    days.add(daily);
    totals.played += 1;
    totals.wins += Number(outcome === "won");
    totals.streak = outcome === "won" ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  }
  return totals;
}

/** @param {GameRecord[]} wins @param {"seconds" | "moves"} measure @param {(value: number) => string} write */
function bestCell(wins, measure, write) {
  const best = wins.reduce((a, b) => (b[measure] < a[measure] ? b : a));
  const href = best.daily ? linkToDay(best.daily) : linkTo("freecell", { ...best, start: null });
  return html(
    "td",
    {},
    html("b", {}, write(best[measure])),
    " ",
    html("a", { href }, gameName(best)),
  );
}

/** Wins under different rules are not compared. @param {GameRecord[]} records */
function bestRows(records) {
  const wins = records.filter(({ outcome }) => outcome === "won");
  return [...new Set(wins.map(({ rules }) => describeRules(rules)))].map((name) => {
    const alike = wins.filter(({ rules }) => describeRules(rules) === name);
    const cells = [bestCell(alike, "seconds", clockTime), bestCell(alike, "moves", grouped)];
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  });
}

/** @param {Session} session */
export function showResults({ savedGames }) {
  const records = savedGames.records();
  const { played, wins, streak, bestStreak } = summarise(records);
  const figures = {
    played: grouped(played),
    wins: grouped(wins),
    share: played ? `${Math.round((100 * wins) / played)}%` : "–",
    streak: grouped(streak),
    "best-streak": grouped(bestStreak),
    daily: grouped(dailyStreak(records)),
  };
  for (const [name, text] of Object.entries(figures)) byId(`results-${name}`).textContent = text;
  byId("results-rows").replaceChildren(...bestRows(records));
  byId("results-best").hidden = wins === 0;
  dialog("results-dialog").showModal();
}
