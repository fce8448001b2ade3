// The solver at the player's side: hints, "Can I still win?" and "Take me back".

import { counted } from "../engine/numbers.js";
import { lifted } from "../engine/position.js";
import { findEdge } from "../engine/review.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { say } from "../play/notice.js";
import { Guide } from "./guide.js";
import { withProgress } from "./progress.js";

/** @param {(count: string) => void} report @returns {SolveOptions["onProgress"]} */
const statesTo =
  (report) =>
  ({ states }) =>
    report(counted(states, "position"));

/** @param {Session} session @param {SolveOptions["mode"]} mode */
function search(session, mode) {
  const { position, rules } = session.game;
  return withProgress(session, "Searching", (signal, report) =>
    session.solver.solve(position, rules, { mode, signal, onProgress: statesTo(report) }),
  );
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
    const result = await search(session, "short");
    if (result?.verdict === "solved") guide.learn(position, result.moves);
    else if (result) sayNoWin(session, result);
  }
  return guide.lineFrom(position);
}

/** Marks a move's cards and its landing until the next activity.
 * @param {Session} session @param {Move} move @param {"hinted" | "blamed"} kind */
function pointAt(session, move, kind) {
  const { board, game } = session;
  session.hand.hold(null);
  session.beginActivity().addEventListener("abort", () => {
    board.mark(kind);
    board.mark("landing");
  });
  board.mark(kind, lifted(game.position, move));
  board.mark("landing", [board.landing(move)]);
}

/** Shows the next move; asked again, it plays it. @param {Session} session */
export async function hint(session) {
  const shown = document.querySelector(".hinted") !== null;
  const line = await winningLine(session);
  if (!line) return;
  const move = { ...line[0], auto: false };
  if (shown) return session.play(move);
  pointAt(session, move, "hinted");
  say(`${describeMove(session.game.position, move)}.`, { "Play it": () => session.play(move) });
}

/** @param {Session} session */
export async function canIWin(session) {
  if (session.game.won) return say("You have won already.", {}, "good");
  const result = await search(session, "fast");
  if (result?.verdict === "solved") say("Yes: this position is winnable.", {}, "good");
  else if (result) sayNoWin(session, result);
}

/** Returns to the last winnable position, and shows the move that lost. @param {Session} session */
export async function takeBack(session) {
  const { start, rules, moves, played } = session.game;
  const positions = session.engine.replay(start, rules, moves);
  const edge = await withProgress(session, "Looking back", (signal, report) => {
    const options = { signal, onProgress: statesTo(report) };
    return findEdge(
      positions,
      (position, each) => session.solver.solve(position, rules, each),
      options,
    );
  });
  if (!edge) return;
  if (edge.lost === 0) return sayLostFromStart();
  if (edge.winnable < 0) return say("Not known: no earlier position could be proved winnable.");
  if (edge.winnable === moves.length) return say("This position is winnable.", {}, "good");

  const move = moves[edge.winnable];
  const cursor = played.flatMap((step, index) => step.moves.map(() => index))[edge.winnable];
  const { moves: step, bySolver } = played[cursor];
  session.goBack(cursor);
  // When an automatic move was at fault, the last winnable position lies within its step.
  const before = step.slice(0, step.indexOf(move));
  if (before.length) session.push({ moves: before, bySolver });
  pointAt(session, move, "blamed");
  const words = `${movePlayed(session.game.position, move)}.`;
  const proved = edge.lost === edge.winnable + 1;
  say(
    proved
      ? `Winnable again. Move ${edge.lost} lost the game. It was ${words}`
      : `Winnable again. It is not known whether your next move lost. It was ${words}`,
    { Hint: () => hint(session) },
  );
}
