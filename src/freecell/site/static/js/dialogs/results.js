import { byId, dialog, html } from "../dom.js";
import { grouped } from "../engine/numbers.js";
import { describeRules } from "../engine/rules.js";
import { linkTo, linkToDay } from "../links.js";
import { clockTime, gameName } from "../play/status.js";
import { dailyStreak } from "../saved/days.js";

/** @param {Ending[]} wins @param {"seconds" | "moves"} measure @param {(value: number) => string} write */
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

/** Wins under different rules are not compared. @param {Ending[]} wins */
function bestRows(wins) {
  return [...new Set(wins.map(({ rules }) => describeRules(rules)))].map((name) => {
    const alike = wins.filter(({ rules }) => describeRules(rules) === name);
    const cells = [bestCell(alike, "seconds", clockTime), bestCell(alike, "moves", grouped)];
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  });
}

/** @param {Session} session */
export function showResults({ savedGames }) {
  const { played, wins, streak, bestStreak, days, unaidedWins } = savedGames.journal.tally();
  const figures = {
    played: grouped(played),
    wins: grouped(wins),
    share: played ? `${Math.round((100 * wins) / played)}%` : "–",
    streak: grouped(streak),
    "best-streak": grouped(bestStreak),
    daily: grouped(dailyStreak(days)),
  };
  for (const [name, text] of Object.entries(figures)) byId(`results-${name}`).textContent = text;
  byId("results-rows").replaceChildren(...bestRows(unaidedWins));
  byId("results-best").hidden = unaidedWins.length === 0;
  dialog("results-dialog").showModal();
}
