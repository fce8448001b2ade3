import { replay } from "../coach/ghost.js";
import { byId, dialog, field } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { say } from "../play/notice.js";
import { clockTime } from "../play/status.js";
import { dailyStreak } from "../saved/days.js";
import { dailyLine, winName } from "./outcome.js";
import { shareText } from "./share.js";

/** The cards leave the foundations, wheel round the table and come back. @param {Session} session */
function celebrate({ board }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { offsetWidth: width, offsetHeight: height } = board.frame;
  const [x, y] = [(width - board.size) / 2, (height - board.size * 1.4) / 2];
  const [across, down] = [Math.min(x * 0.92, y * 1.7), y * 0.92];
  for (const [index, node] of [...board.cards.values()].entries()) {
    const ring = Array.from({ length: 25 }, (_, beat) => {
      const turn = (index % 4) / 4 + (index >> 2) / 52 + beat / 48;
      const angle = 2 * Math.PI * turn;
      const [left, top] = [x + across * Math.sin(angle), y - down * Math.cos(angle)];
      return { transform: `translate(${left}px, ${top}px) scale(1)`, offset: 0.12 + beat * 0.032 };
    });
    node.animate(ring, { duration: 4200, delay: (51 - index) * 12, easing: "ease-in-out" });
  }
}

/** @param {Session} session @param {Totals} totals */
function streakLine({ game, settings }, { results, days, wins, streak }) {
  if (game.saved.start || !settings.showResults) return "";
  if (!results.has(game.saved.id)) return "This browser could not store the win.";
  if (game.saved.daily) return `Daily streak: ${counted(dailyStreak(days), "day")}.`;
  return `${counted(wins, "win")} in all, and ${streak} in a row.`;
}

/** What the win counts for. @param {Session} session */
function showStanding(session) {
  const { saved, played } = session.game;
  const totals = session.savedGames.journal.tally();
  const aids = totals.aidsOf(saved.id);
  const byGhost = played.some((step) => step.bySolver);
  byId("victory-title").textContent = byGhost ? "Solved" : "You won!";
  byId("victory-streak").textContent = byGhost
    ? "Ghost Mode played part of this game, so it is not counted in your results."
    : streakLine(session, totals);
  byId("victory-help").hidden = byGhost || !aids.length;
  byId("victory-help").textContent = `${winName(aids)}, so it sets no record.`;

  const line = dailyLine(totals, saved.daily);
  byId("victory-share").hidden = !line;
  byId("victory-status").textContent = "";
  byId("victory-share").onclick = async () => {
    byId("victory-status").textContent = await shareText(`${line}`);
  };
}

/** Shows the player's count beside the solver's. @param {Session} session */
export async function showVictory(session, fresh = false) {
  const { game } = session;
  session.beginActivity();
  say("The game is won.", { "See the result": () => showVictory(session) }, "good");
  if (fresh) celebrate(session);
  showStanding(session);
  byId("victory-time").textContent = clockTime(game.saved.seconds);
  byId("victory-moves").textContent = `${game.moves.length}`;
  byId("victory-solver").textContent = "…";
  field("victory-replay").disabled = true;
  dialog("victory-dialog").showModal();

  const closed = new AbortController();
  dialog("victory-dialog").onclose = () => closed.abort();
  const { signal } = closed;
  const result = await session.solver.solve(game.start, game.rules, { mode: "short", signal });
  if (signal.aborted) return;
  const solved = result.verdict === "solved";
  byId("victory-solver").textContent = solved ? `${result.moves.length}` : "?";
  field("victory-replay").disabled = !solved;
  byId("victory-replay").onclick = () => {
    dialog("victory-dialog").close();
    for (const animation of document.getAnimations()) animation.cancel();
    replay(session, result.moves);
  };
}
