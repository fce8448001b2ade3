// The answer's panel, and the searches that fill it.

import { announce, byId, withChips } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { describeGame } from "../engine/rules.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { POLISH_STATES, RANGES } from "../tables.js";
import { getValue } from "./fields.js";
import { lineOf, offerPlay, positionsAlong, showLine } from "./line.js";

/** @import { Question } from "./line.js" */
/**
 * @typedef {object} Page
 * @property {Engine} engine
 * @property {Solver} solver
 * @property {import("../table/board.js").Board} board
 * @property {AbortSignal} signal aborted when the question changes
 * @property {number} effort 1 at first, and more after each "Search harder"
 * @property {<T>(search: () => Promise<T | null>) => Promise<T | null>} answer
 *   what was found before a reload, or else what this search finds, which is then kept
 * @property {() => number | null} keptStep how many moves of the line have been followed
 * @property {(step: number) => void} keepStep
 */

/** The budget before any "Search harder": a few seconds in any mode. */
const FIRST_STATES = 5_000_000;

const losses = () => import("./losses.js");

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
  for (const id of [
    "play",
    "edit",
    "reload",
    "cancel",
    "harder",
    "copy",
    "furthest",
    "own",
    "line",
  ])
    byId(id).hidden = true;
  for (const id of ["assumed", "why", "effort", "afterword"]) byId(id).textContent = "";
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

/** @param {Result} result @param {SolveOptions["mode"]} mode @param {string} game */
function describeWin(result, mode, game) {
  const { moves, optimal, lowerBound } = result;
  if (!moves.length) return `Every card is home already, ${game}.`;
  const win = `A win in ${counted(moves.length, "move")}`;
  const own = moves.filter(({ auto }) => !auto).length;
  const share = own < moves.length ? ` You make ${own || "none"} of them.` : "";
  if (optimal) return `${win}, proved the shortest there is, ${game}.${share}`;
  if (mode !== "optimal") return `${win}, ${game}.${share}`;
  const bound = `No win is shorter than ${lowerBound}.`;
  return `${win}, ${game}, not proved the shortest. ${bound} ${whyStopped(result)}${share}`;
}

/** @param {Page} page @param {Question} question @param {Move[]} moves */
function showWin(page, question, moves) {
  const hasBoth = moves.some(({ auto }) => auto) && moves.some(({ auto }) => !auto);
  byId("own").hidden = !hasBoth;
  let listing = new AbortController();
  const list = () => {
    listing.abort();
    listing = new AbortController();
    const line = lineOf(moves, hasBoth && getValue("own-moves") === true);
    const sent = line.opening?.map(({ card }) => card).join(" ");
    byId("afterword").replaceChildren(
      ...(sent ? withChips(`Your app first sends ${sent} home.`) : []),
    );
    showLine({ ...page, signal: listing.signal }, question, line);
  };
  page.signal.addEventListener("abort", () => listing.abort());
  byId("own-moves").onchange = list;
  list();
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

/** @param {Page} page @param {Question} question */
async function explainLoss(page, question) {
  const found = await cancellable(page, "why", ({ signal, onProgress }) =>
    page.solver.explain(question.start, question.rules, { signal, onProgress }),
  );
  const { showLoss } = await losses();
  if (page.signal.aborted || !found) return;
  if (found.loss) showLoss(page, question, found.loss);
  // The reason names a cell only where a quick search wins with it.
  const isSettled = found.ran_out === "cancelled" || found.loss?.with_cell.length;
  if (!isSettled) await tryOneMoreCell(page, question);
}

/** @param {Page} page @param {Question} question
 * @param {Pick<SolveOptions, "mode" | "automatic">} wanted */
export async function solve(page, question, wanted) {
  const { mode } = wanted;
  const game = describeGame(question.rules, question.takenHome);
  tell("Searching…", "");
  const result = await page.answer(() =>
    cancellable(page, "effort", (options) =>
      page.solver.solve(question.start, question.rules, { ...options, ...wanted }),
    ),
  );
  if (!result) return;
  const { verdict, moves, states, seconds, ranOut, optimal } = result;
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  byId("effort").textContent = `${counted(states, "position")} searched in ${time}.`;
  offerPlay(question);
  if (verdict === "unsolvable") {
    tell("Unsolvable", `No way of playing it wins ${game}. This is a proof.`, "bad");
    return explainLoss(page, question);
  }
  const couldImprove = verdict === "undecided" || (mode !== "fast" && !optimal && moves.length > 0);
  byId("harder").hidden = !couldImprove || ranOut === "memory";
  if (verdict === "undecided") {
    return tell("Undecided", `Neither a win nor a proof was found ${game}. ${whyStopped(result)}`);
  }
  tell("Solved", describeWin(result, mode, game), "good");
  if (moves.length) showWin(page, question, moves);
}

/** Before the losing move, it and the better one are drawn; after it, the cards that it traps.
 * @param {Review} found @param {number} index @returns {import("../coach/marks.js").Marks} */
function marksOf({ loss, first_lost: lost, played_move: played, better_move: better }, index) {
  if (lost !== null && index >= lost) return { loss };
  if (!played || index + 1 !== lost) return {};
  const advice = better ? [{ move: better, kind: /** @type {const} */ ("advised") }] : [];
  return { arrows: [{ move: played, kind: "losing" }, ...advice] };
}

/** Names the move that lost the game.
 * @param {Page} page @param {Question} question
 * @param {{notation: string, steps: Move[][], notes: string[]}} read */
export async function review(page, question, { notation, steps, notes }) {
  const { engine, solver } = page;
  const positions = positionsAlong(engine, question, steps);
  tell("Searching…", "");
  const game = describeGame(question.rules, question.takenHome);
  const found = await page.answer(() =>
    cancellable(page, "effort", ({ polish: _, ...limits }) =>
      solver.review(question.start, question.rules, steps, limits),
    ),
  );
  const { showLoss, showReviewed } = await losses();
  if (page.signal.aborted || !found) return;
  const [winnable, lost] = [found.last_winnable ?? -1, found.first_lost ?? positions.length];
  const line = found.winning_line;
  byId("effort").textContent = `Read as ${counted(steps.length, "move")} in ${notation} notation.`;
  byId("assumed").append(...notes.map((note) => ` ${note}`));
  offerPlay(question);
  /** These moves are the player's, and no advice. @type {import("./line.js").Line["caption"]} */
  const caption = (index, position) => {
    const played = movePlayed(position, steps[index][0]);
    const isFault = index === winnable && lost === winnable + 1;
    return isFault ? `This move lost the game: ${played}` : `You then played ${played}`;
  };
  /** @param {number} index */
  const marks = (index) => marksOf(found, index);
  if (steps.length) showReviewed(page, question, { steps, caption, marks }, found);
  else if (found.loss) showLoss(page, question, found.loss);

  if (lost === 0) return tell("Lost from the start", `No move was at fault, ${game}.`, "bad");
  if (winnable === steps.length) {
    if (!line.length) return tell("Won", `These moves win ${game}.`, "good");
    const next = describeMove(positions[winnable], { ...line[0], auto: false });
    return tell("Still winnable", `No move lost the game, ${game}. Next: ${next}.`, "good");
  }
  if (lost > winnable + 1) {
    const known = [
      winnable >= 0 && `It could still be won after ${counted(winnable, "move")}.`,
      lost < positions.length && `It was lost by move ${lost}.`,
      `The search, ${game}, ended before it could say more.`,
    ];
    byId("harder").hidden = false;
    return tell("Undecided", known.filter(Boolean).join(" "));
  }
  const [position, [played]] = [positions[winnable], steps[winnable]];
  const cause = found.by_automatic ? "and the cards that then went home lose" : "which loses";
  const better = found.better_move && movePlayed(position, found.better_move);
  const advice = better ? `\nThis would have kept it: ${better}.` : "";
  const fault = `You played ${movePlayed(position, played)}, ${cause} ${game}.`;
  tell(`Move ${lost} lost the game`, fault + advice, "bad");
}
