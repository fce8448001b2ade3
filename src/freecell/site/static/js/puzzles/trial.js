// One puzzle on the analysis board. The question is its main line, and each answer a side line.

import { withCodes } from "../analysis/words.js";
import { AnalysisBoard } from "../coach/analysis-board.js";
import { judge } from "../coach/lessons.js";
import { Line, restOfPlan, stepsOf } from "../coach/line.js";
import { sameChange } from "../engine/position.js";
import { makeRules } from "../engine/rules.js";
import { linkTo } from "../links.js";
import { changesAnything, withAutomatic } from "../play/assists.js";

/** @import { Lesson } from "../coach/lessons.js" */

/** The puzzles were proved with these, and "all" could spoil the right move. */
const AUTOMATIC = "safe";
/** Any more of a plan's moves would push its button off a phone's screen. All are listed below. */
const NAMED = 2;

export class Trial {
  #puzzle;
  #answered;

  /** @param {Omit<import("../coach/analysis-board.js").Setting, "automatic" | "wayBack">} setting
   * @param {import("./library.js").Puzzle} puzzle
   * @param {(isRight: boolean) => void} answered asking for the answer counts as a wrong one */
  constructor(setting, puzzle, answered) {
    this.#puzzle = puzzle;
    this.#answered = answered;
    this.game = { position: puzzle.start, rules: makeRules(), moves: 0 };
    const question = {
      heading: "Find the move",
      text: `Of the ${puzzle.wrong_moves.length + 1} moves here, just one keeps the game. Play it.`,
      actions: { "Show the answer": () => this.#reveal() },
    };
    const lesson = { line: new Line(setting.engine, this.game, []), comment: () => question };
    const own = { automatic: AUTOMATIC, wayBack: "Try again" };
    this.board = new AnalysisBoard({ ...setting, ...own }, lesson);
  }

  /** What a move on the cards goes to: any move in the puzzle's own position is an answer.
   * @returns {Trial | AnalysisBoard} */
  get keeper() {
    return JSON.stringify(this.board.game) === JSON.stringify(this.game) ? this : this.board;
  }

  takeOver() {
    return this.board.takeOver();
  }

  /** @param {string} reason */
  refuse(reason) {
    this.board.refuse(reason);
  }

  /** @param {Move} move */
  play(move) {
    const { start, winning_move: right } = this.#puzzle;
    if (!changesAnything(start, move)) {
      this.board.goTo(0);
      return this.refuse("That move changes nothing");
    }
    const isRight = sameChange(start, right, move);
    this.#answered(isRight);
    this.board.branch(isRight ? this.#solution("Right!") : this.#deadEnd(move), { index: 1 });
  }

  #reveal() {
    this.#answered(false);
    this.board.branch(this.#solution("The answer:"));
  }

  /** The right move, what it is for, and its plan to play out. @param {string} verdict
   * @returns {Lesson} */
  #solution(verdict) {
    const { engine } = this.board;
    const { start, plan, reason } = this.#puzzle;
    const { rules } = this.game;
    const line = new Line(engine, this.game, stepsOf(plan));
    const sentences = [`${withCodes(reason)}.`, restOfPlan(engine, start, rules, plan, NAMED)];
    const playPlan = { "Play the plan": () => this.board.playOut() };
    /** @type {Lesson["comment"]} */
    const comment = (index) => {
      const next = line.steps.at(index);
      const game = linkTo("freecell", { deal: null, rules, start: line.stops[index].position });
      const finish = { "Finish the game": () => location.assign(game) };
      return {
        heading: `${verdict} ${line.wordsFor(0)}`,
        text: sentences.join(" ").trim(),
        tone: "good",
        arrows: next ? [{ move: next[0], kind: "advised" }] : [],
        actions: next ? playPlan : finish,
      };
    };
    return { line, comment };
  }

  /** A wrong move, which is left on the cards to be played on. @param {Move} move
   * @returns {Lesson} */
  #deadEnd(move) {
    const { engine } = this.board;
    const line = new Line(engine, this.game, [
      withAutomatic(engine, this.game, move, AUTOMATIC, []),
    ]);
    const heading = `${line.wordsFor(0)} loses`;
    /** @type {Lesson["comment"]} */
    const comment = async (index, board, signal) => {
      if (index) return { ...(await judge(board, line.stops[index], signal)), heading };
      return { heading, text: "Try another move.", arrows: [{ move, kind: "losing" }] };
    };
    return { line, comment };
  }
}
