// The answer's panel, and the searches that fill it.

import { announce, byId, withChips } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { lifted } from "../engine/position.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { POLISH_STATES, RANGES } from "../tables.js";
import { offerPlay, positionsAlong, showLine } from "./line.js";

/** @import { Question } from "./line.js" */
/**
 * @typedef {object} Page
 * @property {Engine} engine
 * @property {Solver} solver
 * @property {import("../table/board.js").Board} board
 * @property {AbortSignal} signal aborted when the question changes
 * @property {number} effort 1 at first, and more after each "Search harder"
 * @property {number} step where to open the line, after a reload
 */

/** The budget before any "Search harder": a few seconds in any mode. */
const FIRST_STATES = 5_000_000;

/** @param {string} verdict @param {string} details @param {"plain" | "good" | "bad"} [tone] */
export function tell(verdict, details, tone = "plain") {
  byId("answer").dataset.tone = tone;
  byId("verdict").textContent = verdict;
  byId("details").replaceChildren(...withChips(details));
  announce(`${verdict}. ${details}`);
}

const INVITATION = ["verdict", "details"].map((id) => [id, `${byId(id).textContent}`]);

export function clearAnswer() {
  byId("answer").dataset.tone = "plain";
  for (const [id, text] of INVITATION) byId(id).textContent = text;
  for (const id of ["play", "edit", "reload", "cancel", "harder", "copy", "line"])
    byId(id).hidden = true;
  for (const id of ["assumed", "effort", "afterword"]) byId(id).textContent = "";
}

/** Offers Cancel while `work` runs, and gives it options that count states in the element `id`.
 * @template T @param {Page} page @param {string} id
 * @param {(options: SolveOptions) => Promise<T>} work */
async function cancellable({ signal, effort }, id, work) {
  const stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());
  byId("cancel").onclick = () => stop.abort();
  byId("cancel").hidden = false;
  const result = await work({
    signal: stop.signal,
    maxStates: FIRST_STATES * effort,
    polish: POLISH_STATES * effort,
    onProgress({ states, length }) {
      const best = length === null ? "" : `; the best line has ${counted(length, "move")}`;
      if (!signal.aborted) byId(id).textContent = `${counted(states, "position")} so far${best}.`;
    },
  });
  if (signal.aborted) return null;
  byId("cancel").hidden = true;
  byId(id).textContent = "";
  return result;
}

/** @param {Result} result */
function whyStopped({ ranOut }) {
  if (ranOut === "cancelled") return "The search was cancelled.";
  if (ranOut === "states") return "The search used up its budget.";
  return "The search filled the memory that this page allows itself; “freecell solve” can use more.";
}

/** @param {Result} result @param {SolveOptions["mode"]} mode */
function describeWin(result, mode) {
  if (!result.moves.length) return "Every card is home already.";
  const win = `A win in ${counted(result.moves.length, "move")}`;
  if (result.optimal) return `${win}, proved the shortest there is.`;
  if (mode !== "optimal") return `${win}, automatic ones included.`;
  const bound = `No win is shorter than ${result.lowerBound}.`;
  return `${win}, not proved the shortest. ${bound} ${whyStopped(result)}`;
}

/** @param {Page} page @param {Question} question */
async function tryOneMoreCell(page, { start, rules }) {
  const cells = rules.cells + 1;
  if (cells > RANGES.cells[1]) {
    byId("afterword").textContent = `No game has more than ${rules.cells} cells to try.`;
    return;
  }
  const roomier = { ...start, cells: [...start.cells, null] };
  const result = await cancellable(page, "afterword", (options) =>
    page.solver.solve(roomier, { ...rules, cells }, options),
  );
  if (!result) return;
  const words = {
    solved: "One more cell would win it.",
    unsolvable: `One more cell would not win it: it is lost with ${cells} too.`,
    undecided: "It is not known whether one more cell would win it.",
  }[result.verdict];
  byId("afterword").textContent = words;
  byId("harder").hidden = result.verdict !== "undecided" || result.ranOut === "memory";
  announce(words);
}

/** @param {Page} page @param {Question} question @param {SolveOptions["mode"]} mode */
export async function solve(page, question, mode) {
  tell("Searching…", "");
  const result = await cancellable(page, "effort", (options) =>
    page.solver.solve(question.start, question.rules, { ...options, mode }),
  );
  if (!result) return;
  const { verdict, moves, states, seconds, ranOut, optimal } = result;
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  byId("effort").textContent = `${counted(states, "position")} searched in ${time}.`;
  offerPlay(question);
  if (verdict === "unsolvable") {
    tell("Unsolvable", "Every way of playing it has been ruled out. This is a proof.", "bad");
    return tryOneMoreCell(page, question);
  }
  const couldImprove = verdict === "undecided" || (mode !== "fast" && !optimal && moves.length > 0);
  byId("harder").hidden = !couldImprove || ranOut === "memory";
  if (verdict === "undecided") return tell("Undecided", whyStopped(result));
  tell("Solved", describeWin(result, mode), "good");
  const steps = moves.map((move) => [move]);
  const list = steps.length ? showLine(page, question, steps) : null;
  if (page.step) list?.playback.seek(page.step);
}

/** Names the move that lost the game.
 * @param {Page} page @param {Question} question
 * @param {{notation: string, steps: Move[][], notes: string[]}} read */
export async function review(page, question, { notation, steps, notes }) {
  const { engine, solver, board } = page;
  const positions = positionsAlong(engine, question, steps);
  tell("Searching…", "");
  const found = await cancellable(page, "effort", ({ polish: _, ...limits }) =>
    solver.review(question.start, question.rules, steps, limits),
  );
  if (!found) return;
  const [winnable, lost] = [found.last_winnable ?? -1, found.first_lost ?? positions.length];
  const line = found.winning_line;
  byId("effort").textContent = `Read as ${counted(steps.length, "move")} in ${notation} notation.`;
  byId("assumed").append(...notes.map((note) => ` ${note}`));
  offerPlay(question);
  const list = steps.length ? showLine(page, question, steps) : null;
  list?.playback.seek(page.step || Math.max(0, winnable));

  if (lost === 0) return tell("Lost from the start", "No move was at fault.", "bad");
  if (winnable === steps.length) {
    if (!line.length) return tell("Won", "These moves win the game.", "good");
    const next = describeMove(positions[winnable], { ...line[0], auto: false });
    return tell("Still winnable", `No move lost the game. Next: ${next}.`, "good");
  }
  if (lost > winnable + 1) {
    const known = [
      winnable >= 0 && `It could still be won after ${counted(winnable, "move")}.`,
      lost < positions.length && `It was lost by move ${lost}.`,
      "The search ended before it could say more.",
    ];
    byId("harder").hidden = false;
    return tell("Undecided", known.filter(Boolean).join(" "));
  }
  const [position, [played]] = [positions[winnable], steps[winnable]];
  list?.rows[winnable].classList.add("losing");
  board.mark("blamed", lifted(position, played));
  const [fault, better] = [played, line[0]].map((move) => movePlayed(position, move));
  tell(
    `Move ${lost} lost the game`,
    `You played ${fault}.\nThis would have kept it: ${better}.`,
    "bad",
  );
}
