// The setting "Ask before a move that loses".

import { withCodes } from "../analysis/words.js";
import { say } from "../play/notice.js";
import { coachOptions, pointAt } from "./advice.js";
import { playOut } from "./analysing.js";
import { lossAfter, lostLine, threatOf } from "./lessons.js";
import { briefly, originOf } from "./line.js";
import { withProgress } from "./progress.js";

/** The cards wait for this search, so it spends little. What it cannot prove lost is played. */
const GUARD_STATES = 200_000;

/** Positions that are known to be lost, where no move is worth a question.
 * @type {WeakSet<Position>} */
const lost = new WeakSet();

/** @param {Session} session @param {Move[]} moves */
function playOnLost(session, moves) {
  session.commit(moves);
  lost.add(session.game.position);
}

/** @param {Session} session @param {Move[]} moves @param {Loss} loss @param {boolean} byAutomatic */
function ask(session, moves, loss, byAutomatic) {
  const { engine, game } = session;
  const words = briefly(game.position, moves[0]);
  const fault = byAutomatic ? `After ${words}, your automatic moves lose` : `${words} loses`;
  const lesson = lostLine(engine, originOf(game), lossAfter(moves, loss), true);
  const threat = threatOf(loss);
  session.board.show(game.position);
  pointAt(session, moves[0], "losing", { loss: threat });
  const actions = {
    "Think again": () => session.beginActivity(),
    "Why?": () => playOut(session, lesson, () => ask(session, moves, loss, byAutomatic)),
    "Play it anyway": () => playOnLost(session, moves),
  };
  say(`${fault} the game. ${withCodes(threat.reason)}`, actions, "bad");
}

/** Plays a move with its automatic ones, unless that is proved to lose a game that could be won.
 * @param {Session} session @param {Move[]} moves */
export async function playWithCare(session, moves) {
  const { position, rules } = session.game;
  session.noteHelp("warning");
  if (lost.has(position)) return playOnLost(session, moves);
  const found = await withProgress(session, "Checking the move", (signal, report) => {
    const options = { ...coachOptions(session, signal, report), maxStates: GUARD_STATES };
    return session.solver.review(position, rules, [moves], options);
  });
  if (!found) session.board.redraw();
  else if (found.outcome === "lost_from_start") playOnLost(session, moves);
  else if (found.outcome === "lost" && found.loss) {
    ask(session, moves, found.loss, found.by_automatic);
  } else session.commit(moves);
}
