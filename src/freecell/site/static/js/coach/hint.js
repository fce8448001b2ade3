// A hint in three stages: a nudge with any warning, then the move with its plan, and then playing it.

import { withCodes } from "../analysis/words.js";
import { describeMove } from "../engine/words.js";
import { say } from "../play/notice.js";
import { DOUBLE_TAP_MS } from "../table/pointer.js";
import { coachOptions, pointAt, sayNoWin, sayWon, trapLine } from "./advice.js";
import { playOut } from "./analysing.js";
import { Guide } from "./guide.js";
import { goodLine } from "./lessons.js";
import { originOf, restOfPlan } from "./line.js";
import { showMarks } from "./marks.js";
import { withProgress } from "./progress.js";

const HELD_BACK = "Your automatic moves would lose after it, so only the safe ones will follow.";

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
  session.guide = new Guide(answer, policy);
  return session.guide;
}

/** @param {Guide} guide @param {Guide["showing"]} stage @param {AbortSignal} signal */
function noteStage(guide, stage, signal) {
  guide.showing = stage;
  signal.addEventListener("abort", () => {
    guide.showing = "nothing";
  });
}

/** A button's action, which ignores the second half of a double tap on the button before it.
 * @param {Event | undefined} first @param {() => unknown} action */
const unlessDoubled = (first, action) => (/** @type {MouseEvent | undefined} */ tap) =>
  (first && tap?.detail && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS) || action();

/** @param {Session} session @param {Guide} guide */
function showNudge(session, guide) {
  const { board } = session;
  const { goal, nudge, warnings } = guide.hint;
  session.hand.hold(null);
  const signal = session.beginActivity();
  noteStage(guide, "nudge", signal);
  board.mark("nudged", goal ? [goal.card] : []);
  signal.addEventListener("abort", () => board.mark("nudged"));
  const show = {
    "Show me": (/** @type {Event | undefined} */ tap) => showMove(session, guide, tap),
  };
  const trap = warnings.find(({ kind }) => kind !== "automatic");
  if (!trap) return say(withCodes(`${nudge}`), show);

  showMarks(board, { arrows: [{ move: trap.move, kind: "losing" }] }, signal);
  const lesson = trapLine(session, trap.loss);
  const why = () => playOut(session, lesson, () => showNudge(session, guide));
  say(withCodes(`${nudge}\n${trap.reason}`), { ...show, "See the trap": why });
}

/** @param {Session} session @param {Guide} guide @param {Event} [tap] that asked for it */
function showMove(session, guide, tap) {
  const { engine, game } = session;
  const { start, rules, plan, reason, warnings } = guide.hint;
  const move = { ...plan[0], auto: false };
  const hasPlan = plan.length > 1;
  const badges = hasPlan ? plan.map(({ card }, index) => ({ card, text: `${index + 1}` })) : [];
  noteStage(guide, "move", pointAt(session, move, "advised", { badges }));

  const lesson = goodLine(engine, originOf(game), plan, "The plan", `${reason}.`);
  const watch = () => playOut(session, lesson, () => showMove(session, guide));
  const lines = [
    `${describeMove(start, move)}. ${withCodes(`${reason}`)}.`,
    restOfPlan(engine, start, rules, plan),
    warnings.some(({ kind }) => kind === "automatic") && HELD_BACK,
  ];
  say(lines.filter(Boolean).join("\n"), {
    "Play it": unlessDoubled(tap, () => session.play(move)),
    ...(hasPlan && { "See the plan": unlessDoubled(tap, watch) }),
  });
}

/** Each call goes on to the next stage. @param {Session} session */
export async function hint(session) {
  const guide = await (session.game.won ? sayWon() : guideFor(session));
  if (!guide) return;
  session.noteHelp("hint");
  if (guide.showing === "move") session.play(guide.hint.plan[0]);
  else if (guide.showing === "nudge") showMove(session, guide);
  else showNudge(session, guide);
}
