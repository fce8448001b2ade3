// The solver at the player's side: hints, "Can I still win?" and "Take me back".

import { withCodes } from "../analysis/words.js";
import { counted } from "../engine/numbers.js";
import { lifted } from "../engine/position.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { say } from "../play/notice.js";
import { Guide } from "./guide.js";
import { withProgress } from "./progress.js";

/** The options for any question about the player's game.
 * @param {Session} session @param {AbortSignal} signal @param {(count: string) => void} report
 * @returns {CoachOptions} */
export function coachOptions({ settings }, signal, report) {
  const automatic = settings.automatic === "off" ? "none" : settings.automatic;
  return {
    automatic: /** @type {CoachOptions["automatic"]} */ (automatic),
    signal,
    onProgress: ({ states }) => report(counted(states, "position")),
  };
}

/** @param {Session} session */
function explainPosition(session) {
  const { position, rules } = session.game;
  return withProgress(session, "Searching", (signal, report) =>
    session.solver.explain(position, rules, coachOptions(session, signal, report)),
  );
}

/** @param {Session} session @param {Explanation | Hint} answer one that has no win */
function sayNoWin(session, { verdict, states, reason }) {
  if (verdict === "undecided") {
    return say(`Not known: ${counted(states, "position")} gave neither a win nor a proof.`);
  }
  if (!session.game.saved.cursor) return sayLostFromStart(reason);
  const back = () => takeBack(session);
  say(`This position is lost. ${withCodes(reason ?? "")}`, { "Take me back": back }, "bad");
}

/** @param {string | null} reason */
const sayLostFromStart = (reason) =>
  say(`This game is lost from the start. ${withCodes(reason ?? "")}`, {}, "bad");

const sayWon = () => say("You have won already.", {}, "good");

/** A short line that wins from here. Without one, it says why. @param {Session} session */
export async function winningLine(session) {
  if (session.game.won) return sayWon();
  const answer = await explainPosition(session);
  if (answer?.verdict === "solved") return answer.furthest;
  if (answer) sayNoWin(session, answer);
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

/** The hint for the position, or nothing once it has said why there is none.
 * @param {Session} session */
async function guideFor(session) {
  const { position, rules } = session.game;
  const policy = session.settings.automatic;
  if (session.guide?.isFor(position, policy)) return session.guide;
  const answer = await withProgress(session, "Searching", async (signal, report) => {
    const options = coachOptions(session, signal, report);
    const found = await session.solver.hint(position, rules, options);
    return found.verdict === "unsolvable"
      ? session.solver.explain(position, rules, options)
      : found;
  });
  if (!answer) return;
  if (!("move" in answer && answer.move)) return sayNoWin(session, answer);
  session.guide = new Guide(session.engine, answer, policy);
  return session.guide;
}

/** Gives a nudge; asked again, shows the move; asked once more, plays it. @param {Session} session */
export async function hint(session) {
  const guide = await (session.game.won ? sayWon() : guideFor(session));
  if (!guide) return;
  session.noteHelp("hint");
  const { start, plan, goal, nudge, reason, warnings } = guide.hint;
  const move = { ...plan[0], auto: false };
  if (guide.showing === "move") return session.play(move);

  const showing = guide.showing === "nudge" ? "move" : "nudge";
  session.hand.hold(null);
  const signal = showing === "move" ? pointAt(session, move, "hinted") : session.beginActivity();
  guide.showing = showing;
  signal.addEventListener("abort", () => {
    guide.showing = "nothing";
    session.board.mark("nudged");
  });
  if (showing === "move") {
    const words = `${describeMove(start, move)}. ${withCodes(reason ?? "")}.`;
    return say(words, { "Play it": () => session.play(move) });
  }
  session.board.mark("nudged", goal ? [goal.card] : []);
  const trap = warnings.find(({ kind }) => kind !== "automatic");
  say(withCodes([nudge, trap?.reason].join(" ").trim()), { "Show me": () => hint(session) });
}

/** @param {Session} session */
export async function canIWin(session) {
  if (session.game.won) return sayWon();
  const answer = await explainPosition(session);
  if (answer?.verdict === "solved") say("Yes: this position is winnable.", {}, "good");
  else if (answer) sayNoWin(session, answer);
}

/** Returns to the last winnable position, and shows the move that lost. @param {Session} session */
export async function takeBack(session) {
  const { start, rules, moves, played } = session.game;
  const found = await withProgress(session, "Looking back", (signal, report) =>
    session.solver.review(start, rules, moves, coachOptions(session, signal, report)),
  );
  if (!found) return;
  const { outcome, last_winnable: winnable } = found;
  if (outcome === "lost_from_start") return sayLostFromStart(found.reason);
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
