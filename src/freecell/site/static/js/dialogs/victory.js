import { replay } from "../coach/ghost.js";
import { byId, dialog, field } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { say } from "../play/notice.js";
import { clockTime } from "../play/status.js";
import { dailyStreak } from "../saved/days.js";
import { summarise } from "./results.js";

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

/** @param {Session} session @param {boolean} alone whether the player won it without Ghost Mode */
function streakLine({ game, savedGames, settings }, alone) {
  if (!alone) return "Ghost Mode played part of this game, so it is not counted in your results.";
  if (game.saved.start || !settings.showResults) return "";
  if (!savedGames.outcome(game.saved.id)) return "This browser could not store the win.";
  if (game.saved.daily)
    return `Daily streak: ${counted(dailyStreak(savedGames.records()), "day")}.`;
  const { wins, streak } = summarise(savedGames.records());
  return `${counted(wins, "win")} in all, and ${streak} in a row.`;
}

/** Shows the player's count beside the solver's. @param {Session} session */
export async function showVictory(session, fresh = false) {
  const { game } = session;
  const alone = !game.played.some((step) => step.bySolver);
  session.beginActivity();
  say("The game is won.", { "See the result": () => showVictory(session) }, "good");
  if (fresh) celebrate(session);
  byId("victory-title").textContent = alone ? "You won!" : "Solved";
  byId("victory-time").textContent = clockTime(game.saved.seconds);
  byId("victory-moves").textContent = `${game.moves.length}`;
  byId("victory-solver").textContent = "…";
  byId("victory-streak").textContent = streakLine(session, alone);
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
