// The solver at the player's side: "Can I win?", why a game is lost, and "Take me back".

import { withCodes } from "../analysis/words.js";
import { byId } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { lifted } from "../engine/position.js";
import { movePlayed } from "../engine/words.js";
import { withAutomatic } from "../play/assists.js";
import { say } from "../play/notice.js";
import { playOut } from "./analysing.js";
import { coachsName, lossAfter, lostLine, whyLost } from "./lessons.js";
import { originOf } from "./line.js";
import { showMarks } from "./marks.js";
import { withProgress } from "./progress.js";

/** @import { Marks } from "./marks.js" */

/** The options for any question about the player's game.
 * @param {Session} session @param {AbortSignal} signal @param {(count: string) => void} report
 * @returns {CoachOptions} */
export function coachOptions({ settings }, signal, report) {
  return {
    automatic: coachsName(settings.automatic),
    signal,
    onProgress: ({ states }) => report(counted(states, "position")),
  };
}

/** Draws a move, and marks its cards, until the next activity.
 * @param {Session} session @param {Move} move @param {"advised" | "losing"} kind
 * @param {Marks} [more] */
export function pointAt(session, move, kind, more = {}) {
  const { board, game } = session;
  const light = kind === "advised" ? "hinted" : "blamed";
  session.hand.hold(null);
  const signal = session.beginActivity();
  signal.addEventListener("abort", () => board.mark(light));
  board.mark(light, lifted(game.position, move));
  showMarks(board, { ...more, arrows: [{ move, kind }] }, signal);
  return signal;
}

/** The line of a loss that a move would bring. The cards that the player's setting then sends home
 * go in the same step, since it may be they that lose.
 * @param {Session} session @param {Loss} loss */
export function trapLine({ engine, game, settings }, loss) {
  const step = withAutomatic(engine, game, loss.furthest[0], settings.automatic, game.moves);
  const furthest = loss.furthest.map((move, index) =>
    index > 0 && index < step.length ? { ...move, auto: true } : move,
  );
  return lostLine(engine, originOf(game), { ...loss, furthest }, true);
}

/** Runs one of the page's commands, as its own button does. @param {string} name */
const command = (name) => () => byId(name).click();

/** @param {Session} session */
const waysOut = (session) => ({
  "Take me back": () => takeBack(session),
  Report: command("report"),
});

/** Lights the cards of a loss, and gives its reason. @param {Session} session @param {Loss} loss */
function sayLost(session, loss) {
  const { engine, game, board, stuck } = session;
  const again = () => stuck || sayLost(session, loss);
  const show = () => playOut(session, lostLine(engine, originOf(game), loss), again);
  showMarks(board, { loss }, session.beginActivity());
  const reason = loss.kind === "stuck" ? withCodes(loss.reason) : whyLost(loss);
  if (!game.saved.cursor) {
    return say(`This game is lost from the start. ${reason}`, { "Show me": show }, "bad");
  }
  const ways = {
    ...(stuck ? { Undo: () => session.undo() } : { "Show me": show }),
    ...waysOut(session),
  };
  say(loss.kind === "stuck" ? reason : `This position is lost. ${reason}`, ways, "bad");
}

/** @param {Session} session @param {Explanation | Hint} answer one that has no win */
export function sayNoWin(session, answer) {
  if ("loss" in answer && answer.loss) return sayLost(session, answer.loss);
  say(`Not known: ${counted(answer.states, "position")} gave neither a win nor a proof.`);
}

export const sayWon = () => say("You have won already.", {}, "good");

/** Adds the reason to the notice that no move is left, unless something else has begun by then.
 * @param {Session} session @param {AbortSignal} signal */
export async function explainDeadEnd(session, signal) {
  if (signal.aborted) return;
  const { position, rules } = session.game;
  const { loss } = await session.solver.explain(position, rules, { signal });
  if (loss && !signal.aborted && session.game.position === position) sayLost(session, loss);
}

/** A short line that wins from here. Without one, it says why. @param {Session} session */
export async function winningLine(session) {
  const { position, rules, won } = session.game;
  if (won) return sayWon();
  const answer = await withProgress(session, "Searching", (signal, report) =>
    session.solver.explain(position, rules, coachOptions(session, signal, report)),
  );
  if (answer?.verdict === "solved") return answer.furthest;
  if (answer) sayNoWin(session, answer);
}

/** The plan waits behind a button, since seeing it marks a win as helped. @param {Session} session */
export async function canIWin(session) {
  if (!(await winningLine(session))) return;
  say("Yes: this position is winnable.", { "How?": command("hint") }, "good");
}

/** @param {Session} session @param {Loss | null} loss of the game's start */
function sayLostFromStart(session, loss) {
  const { start: position, rules } = session.game;
  const words = "This game is lost from the start.";
  if (!loss) return say(words, {}, "bad");
  const lesson = lostLine(session.engine, { position, rules, moves: 0 }, loss);
  say(`${words} ${withCodes(loss.reason)}`, { "Show me": () => playOut(session, lesson) }, "bad");
}

/** @param {Session} session @param {Move} move @param {Review} review */
function blame(session, move, review) {
  const { engine, game } = session;
  const { outcome, losing_move: number, loss } = review;
  pointAt(session, move, "losing");
  const words = `It was ${movePlayed(game.position, move)}.`;
  const help = { Hint: command("hint") };
  if (outcome !== "lost" || !loss) {
    return say(`Winnable again. It is not known whether your next move lost. ${words}`, help);
  }
  const lesson = lostLine(engine, originOf(game), lossAfter([move], loss), true);
  const why = () => playOut(session, lesson, () => blame(session, move, review));
  say(`Winnable again. Move ${number} lost the game. ${words}`, { "Why?": why, ...help });
}

/** Returns to the last winnable position, and shows the move that lost. @param {Session} session */
export async function takeBack(session) {
  const { start, rules, moves, played } = session.game;
  const found = await withProgress(session, "Looking back", (signal, report) =>
    session.solver.review(start, rules, moves, coachOptions(session, signal, report)),
  );
  if (!found) return;
  const { outcome, last_winnable: winnable } = found;
  if (outcome === "lost_from_start") return sayLostFromStart(session, found.loss);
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
  blame(session, move, found);
}
