// A list of moves to step through on the board, copy, or play on from.

import { showMarks } from "../coach/marks.js";
import { announce, byId, copy, html, withChips } from "../dom.js";
import { lifted } from "../engine/position.js";
import { describeMove } from "../engine/words.js";
import { linkTo } from "../links.js";
import { Playback } from "../table/playback.js";

/**
 * @typedef {object} Question
 * @property {Deal | null} deal null unless `start` is that deal's opening position
 * @property {Rules} rules
 * @property {Position} start
 * @property {string[]} notes what was assumed in reading it
 * @property {string[]} takenHome
 */
/**
 * @typedef {object} Line
 * @property {Move[][]} steps each a move, and any automatic moves that get no row of their own
 * @property {Move[]} [opening] automatic moves that come before the first step
 * @property {boolean} [ownOnly] whether "Copy moves" leaves out the moves that have no row
 * @property {(index: number, position: Position) => string} [caption] of the step that comes next
 * @property {(index: number) => import("../coach/marks.js").Marks} [marks] after so many steps
 * @property {(index: number, position: Position) => void} [onStep] told of each place in it
 */

/** @param {Question} question @param {Position} [position] by default, the question's own */
export function offerPlay({ deal, rules, start }, position = start) {
  const isStart = JSON.stringify(position) === JSON.stringify(start);
  const setup = { deal, rules, start: deal && isStart ? null : position };
  byId("play").setAttribute("href", linkTo("freecell", setup, { fresh: "1" }));
  byId("play").hidden = false;
}

/** The position before each step, and after the last.
 * @param {Engine} engine @param {Pick<Question, "start" | "rules">} question
 * @param {Move[][]} steps */
export function positionsAlong(engine, { start, rules }, steps) {
  const positions = [start];
  for (const [index, moves] of steps.entries()) {
    positions.push(engine.replay(positions[index], rules, moves)[moves.length]);
  }
  return positions;
}

/** @param {string[]} sentences */
function offerCopy(sentences) {
  const width = `${sentences.length}`.length;
  const lines = sentences.map((words, index) => `${`${index + 1}`.padStart(width)}. ${words}\n`);
  const button = byId("copy");
  button.textContent = "Copy moves";
  button.hidden = false;
  button.onclick = async () => {
    button.textContent = (await copy(lines.join(""))) ? "Copied" : "Could not copy";
    announce(button.textContent);
  };
}

/** Brings a row into view without moving the page. @param {HTMLElement} row */
function reveal(row) {
  const list = byId("line");
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

/** A win as steps, of every move or of the player's own.
 * @param {Move[]} moves @param {boolean} ownOnly @returns {Line} */
export function lineOf(moves, ownOnly) {
  if (!ownOnly) return { steps: moves.map((move) => [move]) };
  /** @type {Move[][]} */
  const groups = [[]];
  for (const move of moves) {
    if (move.auto) groups[groups.length - 1].push(move);
    else groups.push([move]);
  }
  const [opening, ...steps] = groups;
  return { opening, steps, ownOnly };
}

/**
 * Shows a line until `signal` is aborted. The place in it is counted in moves, automatic ones too,
 * so that it means the same however they are grouped.
 * @param {import("./answer.js").Page} page @param {Question} question @param {Line} line
 * @param {number} [usual] the step to open at, unless the page has kept another
 */
export function showLine(page, question, line, usual = 0) {
  const { steps, opening = [], ownOnly, caption, marks, onStep } = line;
  const { engine, board, signal } = page;
  const moves = [...opening, ...steps.flat()];
  const before = engine.replay(question.start, question.rules, moves);
  const played = [opening.length];
  for (const [index, step] of steps.entries()) played.push(played[index] + step.length);
  const positions = played.map((count) => before[count]);
  const sentences = steps.map(([move], index) => describeMove(positions[index], move));
  const rows = sentences.map((words, index) => {
    const row = html("button", { type: "button" }, ...withChips(words));
    row.classList.toggle("automatic", steps[index][0].auto);
    row.onclick = () => playback.seek(index + 1);
    return row;
  });

  let marking = new AbortController();
  /** @param {number} index */
  const showPlace = (index) => {
    marking.abort();
    marking = new AbortController();
    if (marks) showMarks(board, marks(index), marking.signal);
    onStep?.(index, positions[index]);
    byId("progress").textContent = `${index} / ${steps.length}`;
    const isOver = index === steps.length;
    const next = () => caption?.(index, positions[index]) ?? `Next: ${sentences[index]}`;
    byId("caption").replaceChildren(...withChips(isOver ? "The end of the line" : next()));
    offerPlay(question, positions[index]);
  };

  const playback = new Playback(steps.length, (index, from, speed) => {
    rows[from - 1]?.removeAttribute("aria-current");
    rows[index - 1]?.setAttribute("aria-current", "step");
    reveal(rows[Math.max(0, index - 1)]);
    announce(index ? `${sentences[index - 1]}.` : "The start.");
    showPlace(index);
    page.keepStep(played[index]);
    const [first, ...rest] = index === from + 1 ? steps[from] : [];
    const order = first ? [lifted(positions[from], first), ...rest.map(({ card }) => [card])] : [];
    return board.show(positions[index], { order, speed });
  });
  byId("line").replaceChildren(...rows.map((row) => html("li", {}, row)));
  byId("line").hidden = false;
  byId("line").scrollTop = 0;
  offerCopy(ownOnly ? sentences : moves.map((move, index) => describeMove(before[index], move)));
  signal.addEventListener("abort", () => {
    playback.close();
    marking.abort();
  });
  const step = page.keptStep();
  const opened = step === null ? usual : played.findIndex((count) => count >= step);
  if (opened > 0) playback.seek(opened);
  else {
    showPlace(0);
    board.show(positions[0], { animate: false });
  }
  return { rows };
}
