// The lines that the analysis board plays out, each with what it says along the way.

import { after, reasonFor, withCodes } from "../analysis/words.js";
import { counted } from "../engine/numbers.js";
import { isWon } from "../engine/position.js";
import { isStuck } from "../play/assists.js";
import { Line, stepsOf } from "./line.js";

/** @import { Origin } from "./line.js" */
/** @import { AnalysisBoard } from "./analysis-board.js" */

/**
 * @typedef {object} Words
 * @property {string} heading
 * @property {string} text
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {string} [grade] colours it in place of a tone
 * @property {Record<string, () => unknown>} [actions] buttons, by label
 */
/** @typedef {Words & import("./marks.js").Marks} Comment */
/**
 * @typedef {object} Lesson
 * @property {Line} line
 * @property {(index: number, board: AnalysisBoard, signal: AbortSignal) =>
 *   Comment | Promise<Comment>} comment on the position after so many steps
 * @property {string[]} [grades] of the steps
 */

/** @param {Line} line @param {number} index @param {import("./marks.js").Arrow["kind"]} kind */
const nextArrow = ({ steps }, index, kind) =>
  index < steps.length ? [{ move: steps[index][0], kind }] : [];

/** The same loss, as it looks from before the moves that led to it.
 * @param {Move[]} moves @param {Loss} loss @returns {Loss} */
export function lossAfter(moves, loss) {
  /** @param {Move[]} win */
  const rescue = (win) => (win.length ? [...moves, ...win] : []);
  return {
    ...loss,
    furthest: [...moves, ...loss.furthest],
    with_cell: rescue(loss.with_cell),
    with_take_back: rescue(loss.with_take_back),
  };
}

/** A loss as it may be shown before the move that brings it: no card is trapped yet.
 * @param {Loss} loss @param {string} [move] what to call that move @returns {Loss} */
export const threatOf = (loss, move = "that") => ({
  ...loss,
  trapped: [],
  reason: after(move, loss.reason),
});

/** What stays true of a loss after more moves. A rescue may be gone, and a pile may have grown.
 * @param {Loss} loss @returns {Loss} */
export function lastingPart(loss) {
  const kind = loss.kind === "buried" ? "blocked" : loss.kind;
  const lasting = { ...loss, kind, with_cell: [], with_take_back: [] };
  return { ...lasting, reason: reasonFor(lasting) };
}

/** Moves that keep the game: a whole win, or a plan.
 * @param {Engine} engine @param {Origin} origin @param {Move[]} moves @param {string} heading
 * @param {string} [purpose] what a plan is for @returns {Lesson} */
export function goodLine(engine, origin, moves, heading, purpose) {
  const line = new Line(engine, origin, stepsOf(moves));
  /** @param {number} index */
  const outlook = (index) => {
    const left = origin.moves + moves.length - line.stops[index].moves;
    if (isWon(line.stops[index].position)) return "Every card is home.";
    if (!left) return "That is the plan done, and the game can still be won.";
    const next = `Next: ${line.wordsFor(index)}.`;
    if (purpose) return index ? next : `${withCodes(purpose)} ${next}`;
    return `It wins in ${counted(left, "move")} from here. ${next}`;
  };
  return {
    line,
    comment: (index) => ({
      heading,
      text: outlook(index),
      tone: "good",
      arrows: nextArrow(line, index, "advised"),
    }),
  };
}

/** Buttons that play out the wins which a change of the rules would allow.
 * @param {AnalysisBoard} board @param {Origin} origin @param {Loss} loss */
function rescues(board, { position, rules, moves }, loss) {
  const roomier = { ...position, cells: [...position.cells, null] };
  /** @type {[string, Move[], Position, Rules][]} */
  const ways = [
    ["With one more cell", loss.with_cell, roomier, { ...rules, cells: rules.cells + 1 }],
    ["With a card taken back", loss.with_take_back, position, { ...rules, take_back: true }],
  ];
  const buttons = ways
    .filter(([, win]) => win.length)
    .map(([label, win, position, rules]) => [
      label,
      () => board.branch(goodLine(board.engine, { position, rules, moves }, win, label)),
    ]);
  return Object.fromEntries(buttons);
}

/** A loss's reason, with the key to its marks. @param {Loss} loss */
export const whyLost = ({ reason, trapped }) =>
  withCodes(reason) + (trapped.length ? " The tinted cards can never move." : "");

/** The line that gets furthest in a lost game.
 * @param {Engine} engine @param {Origin} origin @param {Loss} loss
 * @param {boolean} [isBlunder] whether it begins with the move that loses @returns {Lesson} */
export function lostLine(engine, origin, loss, isBlunder = false) {
  const line = new Line(engine, origin, stepsOf(loss.furthest));
  const end = line.stops[line.steps.length];
  /** @param {number} index */
  const heading = (index) => {
    if (isBlunder && !index) return `${line.wordsFor(0)} loses`;
    if (index < line.steps.length) return "The furthest line found";
    return isStuck(engine, end.position, end.rules) ? "Dead end" : "No line found gets further";
  };
  const firstLost = isBlunder ? 1 : 0;
  /** @param {number} index */
  const lossAt = (index) => {
    if (index < firstLost) return threatOf(loss);
    return index === firstLost ? loss : lastingPart(loss);
  };
  return {
    line,
    comment: (index, board) => ({
      heading: heading(index),
      text: whyLost(lossAt(index)),
      tone: "bad",
      loss: lossAt(index),
      arrows: nextArrow(line, index, isBlunder && !index ? "losing" : "played"),
      actions: rescues(board, origin, loss),
    }),
  };
}

/** What the solver makes of a position that the player has reached on the analysis board.
 * @param {AnalysisBoard} board @param {Origin} here @param {AbortSignal} signal
 * @returns {Promise<Comment>} */
export async function judge(board, here, signal) {
  const { engine, solver, automatic } = board;
  const { position, rules } = here;
  if (isWon(position)) return { heading: "Won", text: "Every card is home.", tone: "good" };
  const options = { automatic: coachsName(automatic), signal };
  const { verdict, reason, loss, plan, furthest } = await solver.explain(position, rules, options);
  if (loss) {
    const playOut = () => board.branch(lostLine(engine, here, loss), { plays: true });
    return {
      heading: isStuck(engine, position, rules) ? "Dead end" : "Lost",
      text: whyLost(loss),
      tone: "bad",
      loss,
      actions: furthest.length ? { "Play it out": playOut } : rescues(board, here, loss),
    };
  }
  if (verdict !== "solved") {
    return { heading: "Not known", text: "The search found neither a win nor a proof." };
  }
  const playOut = () => board.branch(goodLine(engine, here, furthest, "A win"), { plays: true });
  return {
    heading: `Wins in ${furthest.length}`,
    text: withCodes(reason ?? ""),
    tone: "good",
    arrows: [{ move: plan[0] ?? furthest[0], kind: "advised", label: "Hint" }],
    actions: { "Play it out": playOut },
  };
}

/** A setting for automatic moves, as the solver's options name it. @param {string} automatic */
export const coachsName = (automatic) =>
  /** @type {CoachOptions["automatic"]} */ (automatic === "off" ? "none" : automatic);
