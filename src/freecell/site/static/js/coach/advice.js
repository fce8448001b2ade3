// The solver at the player's side: hints, "Can I still win?" and "Take me back".

import { explain } from "../analysis/reasons.js";
import { counted } from "../engine/numbers.js";
import { lifted } from "../engine/position.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { say } from "../play/notice.js";
import { Guide } from "./guide.js";
import { withProgress } from "./progress.js";

/** @param {(count: string) => void} report @returns {SolveOptions["onProgress"]} */
export const statesTo =
  (report) =>
  ({ states }) =>
    report(counted(states, "position"));

/** @param {Session} session @param {boolean} forPeople whether to go on to a line that is easy to follow */
function search(session, forPeople) {
  const { game, solver } = session;
  const { position, rules } = game;
  return withProgress(session, "Searching", async (signal, report) => {
    const options = { signal, onProgress: statesTo(report) };
    const result = await solver.solve(position, rules, options);
    if (result.verdict !== "solved" || !forPeople) return result;
    const moves = await solver.sparingLine(position, rules, options);
    return moves.length ? { ...result, moves } : result;
  });
}

/** @param {Session} session @param {Result} result a search that found no win */
function sayNoWin(session, { verdict, states }) {
  if (verdict === "undecided") {
    return say(`Not known: ${counted(states, "position")} gave neither a win nor a proof.`);
  }
  if (!session.game.saved.cursor) return sayLostFromStart();
  const back = () => takeBack(session);
  say("This position is lost: no moves from here can win.", { "Take me back": back }, "bad");
}

const sayLostFromStart = () =>
  say("This game is lost from the start: no way of playing it can win.", {}, "bad");

/** A short line that wins from here. Without one, it says why and gives null. @param {Session} session */
export async function winningLine(session) {
  const { position, won } = session.game;
  if (won) {
    say("You have won already.", {}, "good");
    return null;
  }
  session.guide ??= new Guide(session.engine, session.game.rules);
  const { guide } = session;
  if (!guide.lineFrom(position)) {
    const result = await search(session, true);
    if (result?.verdict === "solved") guide.learn(position, result.moves);
    else if (result) sayNoWin(session, result);
  }
  return guide.lineFrom(position);
}

/** Marks a move's cards and its landing until the next activity.
 * @param {Session} session @param {Move} move @param {"hinted" | "blamed"} kind */
export function pointAt(session, move, kind) {
  const { board, game } = session;
  session.hand.hold(null);
  const signal = session.beginActivity();
  signal.addEventListener("abort", () => {
    board.mark(kind);
    board.mark("landing");
  });
  board.mark(kind, lifted(game.position, move));
  board.mark("landing", [board.landing(move)]);
  return signal;
}

/** Gives a nudge; asked again, shows the move; asked once more, plays it. @param {Session} session */
export async function hint(session) {
  const [nudged, shown] = [".nudged", ".hinted"].map((mark) => document.querySelector(mark));
  const line = await winningLine(session);
  if (!line) return;
  session.noteHelp("hint");
  const { position, rules } = session.game;
  const move = { ...line[0], auto: false };
  if (shown) return session.play(move);
  const { nudge, reason, subject } = explain(session.engine, position, rules, line, String);
  if (nudged) {
    pointAt(session, move, "hinted");
    return say(`${describeMove(position, move)}. ${reason}.`, {
      "Play it": () => session.play(move),
    });
  }
  session.hand.hold(null);
  session.beginActivity().addEventListener("abort", () => session.board.mark("nudged"));
  session.board.mark("nudged", [subject]);
  say(nudge, { "Show me": () => hint(session) });
}

/** @param {Session} session */
export async function canIWin(session) {
  if (session.game.won) return say("You have won already.", {}, "good");
  const result = await search(session, false);
  if (result?.verdict === "solved") say("Yes: this position is winnable.", {}, "good");
  else if (result) sayNoWin(session, result);
}

/** Returns to the last winnable position, and shows the move that lost. @param {Session} session */
export async function takeBack(session) {
  const { start, rules, moves, played } = session.game;
  const found = await withProgress(session, "Looking back", (signal, report) =>
    session.solver.review(start, rules, moves, { signal, onProgress: statesTo(report) }),
  );
  if (!found) return;
  const { outcome, last_winnable: winnable } = found;
  if (outcome === "lost_from_start") return sayLostFromStart();
  if (winnable === null) return say("Not known: no earlier position could be proved winnable.");
  if (outcome === "winnable") return say("This position is winnable.", {}, "good");

  session.noteHelp("take-me-back");
  const move = moves[winnable];
  const cursor = played.flatMap((step, index) => step.moves.map(() => index))[winnable];
  const { moves: step, bySolver } = played[cursor];
  session.goBack(cursor);
  // When an automatic move was at fault, the last winnable position lies within its step.
  const before = step.slice(0, step.indexOf(move));
  if (before.length) session.push({ moves: before, bySolver });
  pointAt(session, move, "blamed");
  const words = `${movePlayed(session.game.position, move)}.`;
  say(
    outcome === "lost"
      ? `Winnable again. Move ${found.losing_move} lost the game. It was ${words}`
      : `Winnable again. It is not known whether your next move lost. It was ${words}`,
    { Hint: () => hint(session) },
  );
}
