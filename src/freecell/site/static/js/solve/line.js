// A list of moves to step through on the board, copy, or play on from.

import { announce, byId, copy, html, withChips } from "../dom.js";
import { lifted } from "../engine/position.js";
import { describeMove } from "../engine/words.js";
import { linkTo } from "../links.js";
import { Playback } from "../table/playback.js";
import { saveDraft } from "./draft.js";

/** @typedef {{deal: Deal | null, rules: Rules, start: Position}} Question */

/** @param {Question} question @param {Position} [position] by default, the question's own */
export function offerPlay({ deal, rules, start }, position = start) {
  const setup = { deal, rules, start: deal && position === start ? null : position };
  byId("play").setAttribute("href", linkTo("freecell", setup, { fresh: "1" }));
  byId("play").hidden = false;
}

/** The position before each step, and after the last.
 * @param {Engine} engine @param {Question} question @param {Move[][]} steps */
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

/**
 * Shows steps until `signal` is aborted. Each is a move and any automatic moves that it implies.
 * @param {{engine: Engine, board: import("../table/board.js").Board, signal: AbortSignal}} page
 * @param {Question} question @param {Move[][]} steps
 */
export function showLine({ engine, board, signal }, question, steps) {
  const positions = positionsAlong(engine, question, steps);
  const sentences = steps.map(([move], index) => describeMove(positions[index], move));
  const rows = sentences.map((words, index) => {
    const row = html("button", { type: "button" }, ...withChips(words));
    row.classList.toggle("automatic", steps[index][0].auto);
    row.onclick = () => playback.seek(index + 1);
    return row;
  });

  /** @param {number} index */
  const showPlace = (index) => {
    byId("progress").textContent = `${index} / ${steps.length}`;
    const next = index < steps.length ? `Next: ${sentences[index]}` : "The end of the line";
    byId("caption").replaceChildren(...withChips(next));
  };

  const playback = new Playback(steps.length, (index, from, speed) => {
    rows[from - 1]?.removeAttribute("aria-current");
    rows[index - 1]?.setAttribute("aria-current", "step");
    reveal(rows[Math.max(0, index - 1)]);
    announce(index ? `${sentences[index - 1]}.` : "The start.");
    showPlace(index);
    saveDraft({ step: index });
    offerPlay(question, positions[index]);
    board.mark("blamed");
    const [first, ...rest] = index === from + 1 ? steps[from] : [];
    const order = first ? [lifted(positions[from], first), ...rest.map(({ card }) => [card])] : [];
    return board.show(positions[index], { order, speed });
  });
  showPlace(0);
  byId("line").replaceChildren(...rows.map((row) => html("li", {}, row)));
  byId("line").hidden = false;
  byId("line").scrollTop = 0;
  const before = engine.replay(question.start, question.rules, steps.flat());
  offerCopy(steps.flat().map((move, index) => describeMove(before[index], move)));
  signal.addEventListener("abort", () => {
    playback.close();
    board.mark("blamed");
  });
  return { playback, rows };
}
