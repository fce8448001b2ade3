// The report on a game: its moves on the analysis board, graded, under a chart.

import { withCodes } from "../analysis/words.js";
import { byId, html } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { isWon } from "../engine/position.js";
import { linkTo } from "../links.js";
import { say } from "../play/notice.js";
import { gameName } from "../play/status.js";
import { coachOptions } from "./advice.js";
import { openAnalysis } from "./analysing.js";
import { Chart } from "./chart.js";
import { goodLine, lastingPart, lossAfter, lostLine, threatOf, whyLost } from "./lessons.js";
import { Line } from "./line.js";
import { withProgress } from "./progress.js";

/** @import { Game } from "../saved/game.js" */
/** @import { AnalysisBoard } from "./analysis-board.js" */
/** @import { Comment } from "./lessons.js" */

/** What a move of each grade did, and how one and several are counted.
 * @type {Record<string, {did: string, count?: [string, string]}>} */
const GRADES = {
  best: { did: "was best", count: ["best", "best"] },
  good: { did: "was good", count: ["good", "good"] },
  inaccuracy: { did: "was an inaccuracy", count: ["inaccuracy", "inaccuracies"] },
  mistake: { did: "was a mistake", count: ["mistake", "mistakes"] },
  losing: { did: "lost the game", count: ["losing move", "losing moves"] },
  lost: { did: "came after the loss" },
  unknown: { did: "has no grade" },
};

/** @param {Review} review @param {Line} line */
function summary({ outcome, losing_move: step, by_automatic: byAutomatic }, line) {
  const { position, moves } = line.stops[line.steps.length];
  if (outcome === "undecided") return "It is not known whether the game could still be won.";
  if (outcome === "lost_from_start") return "It was lost from the start: no move was at fault.";
  if (step) {
    const number = line.numberOf(step - 1);
    const culprit = byAutomatic ? `The automatic moves after move ${number}` : `Move ${number}`;
    return `${culprit} lost the game.`;
  }
  if (isWon(position)) return `The game was won in ${counted(moves, "move")}.`;
  return `It could still be won after ${counted(moves, "move")}.`;
}

/** What a move cost, between two winnable positions. @param {Annotation} note */
function cost({ grade, length, added, added_cells: cells }) {
  if (length === null) return "The search ended before it could judge this move.";
  const left = `The best win found after it takes ${counted(length, "move")}.`;
  if (!added || grade === "best" || grade === "good") return length ? left : "It won the game.";
  const more = cells ? `, and the win now needs ${counted(cells, "more cell")}` : "";
  return `It added ${counted(added, "move")}${more}. ${left}`;
}

class Report {
  /** @param {Session} session @param {Game} game @param {Review} review */
  constructor(session, game, review) {
    const origin = { position: game.start, rules: game.rules, moves: 0 };
    const steps = game.played.map((step) => step.moves);
    this.session = session;
    this.game = game;
    this.review = review;
    this.notes = review.annotations ?? [];
    this.line = new Line(session.engine, origin, steps);
    this.chart = new Chart(byId("report-chart"), this.line, this.notes, (at) => this.#goTo(at));
  }

  open() {
    const { session, game, review, notes, line } = this;
    const keySteps = (review.key_moves ?? []).map((step) => step - 1);
    const index = review.losing_move ? review.losing_move - 1 : (keySteps.at(0) ?? 0);
    const grades = notes.map(({ grade }) => grade);
    const name = game === session.game ? "" : `${gameName(game.saved)}: `;
    byId("report-summary").textContent = name + summary(review, line);
    const slips = keySteps.filter((step) => grades[step] !== "losing");
    byId("report-key").replaceChildren(...slips.map((step) => this.#keyMove(step)));
    byId("report-grades").replaceChildren(...this.#counts(grades));
    // The cards may still be wheeling round the table for a win.
    for (const animation of document.getAnimations()) animation.cancel();

    const lesson = { line, grades, comment: this.#comment.bind(this) };
    const { signal } = openAnalysis(session, lesson, { index, wayBack: "Back to the game" });
    /** @param {boolean} isOpen */
    const showOpen = (isOpen) => {
      byId("analysis").classList.toggle("reporting", isOpen);
      if (game === session.game) keepInAddress(isOpen);
    };
    showOpen(true);
    signal.addEventListener("abort", () => showOpen(false));
  }

  /** @param {number} index */
  #goTo(index) {
    this.session.analysis?.goTo(index);
    byId("analysis-comment").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} grade @param {string} words @param {() => number} step */
  #shortcut(grade, words, step) {
    const node = html("button", { type: "button" }, words);
    node.onclick = () => this.#goTo(step());
    return html("li", { "data-grade": grade }, node);
  }

  /** @param {number} index */
  #keyMove(index) {
    const { grade, added } = this.notes[index];
    const effect = `added ${counted(added ?? 0, "move")}`;
    return this.#shortcut(grade, `Move ${this.line.numberOf(index)} ${effect}`, () => index);
  }

  /** Each goes to the next move of its grade. @param {string[]} grades */
  #counts(grades) {
    return Object.entries(GRADES).flatMap(([grade, { count: nouns }]) => {
      const steps = [...grades.keys()].filter((step) => grades[step] === grade);
      if (!nouns || !steps.length) return [];
      const next = () => steps.find((step) => step > Number(this.session.analysis?.index));
      const words = `${steps.length} ${nouns[steps.length > 1 ? 1 : 0]}`;
      return [this.#shortcut(grade, words, () => next() ?? steps[0])];
    });
  }

  /** @param {number} index @param {AnalysisBoard} board @returns {Comment} */
  #comment(index, board) {
    const { position } = this.line.stops[index];
    const isLost = index >= (this.review.first_lost ?? Infinity);
    this.chart.point(index);
    const comment = isLost ? this.#afterLoss(index, board) : this.#beforeLoss(index, board);
    const canPlay = !isLost && !isWon(position);
    const retry = canPlay ? { "Play from here": () => this.#playFrom(index) } : undefined;
    return { ...comment, actions: { ...comment.actions, ...retry } };
  }

  /** @param {number} index */
  #heading(index) {
    const note = this.notes.at(index);
    if (!note) return `After move ${this.line.stops[index].moves}`;
    return `Move ${this.line.numberOf(index)} ${GRADES[note.grade].did}`;
  }

  /** @param {number} index @param {AnalysisBoard} board @returns {Comment} */
  #beforeLoss(index, board) {
    const { line, review } = this;
    const note = this.notes.at(index);
    const heading = this.#heading(index);
    if (!note) return { heading, text: summary(review, line) };

    const { move, grade } = note;
    const isLosing = grade === "losing";
    const better = isLosing ? review.better_line : note.better_line;
    const [here, { engine }, { loss }] = [line.stops[index], board, review];
    /** @type {Required<Pick<Comment, "arrows" | "actions">>} */
    const { arrows, actions } = {
      arrows: [{ move, kind: isLosing ? "losing" : "played", label: "Played" }],
      actions: {},
    };
    if (isLosing && loss) {
      const lesson = lostLine(engine, here, lossAfter(line.steps[index], loss), true);
      actions["See why"] = () => board.branch(lesson, { plays: true });
    }
    if (better.length) {
      arrows.push({ move: better[0], kind: "advised", label: "Better" });
      actions["Better line"] = () =>
        board.branch(goodLine(engine, here, better, "The better line"), { plays: true });
    }
    if (!isLosing) return { heading, text: cost(note), grade, arrows, actions };

    const sent = line.steps[index].slice(1).map(({ card }) => card);
    const cause = review.by_automatic
      ? `The move played sent ${sent.join(" ")} home automatically. `
      : "";
    const threat = loss && threatOf(loss, review.by_automatic ? "that" : "the move played");
    const text = cause + withCodes(threat?.reason ?? "");
    return { heading, text, grade, loss: threat, arrows, actions };
  }

  /** @param {number} index @param {AnalysisBoard} board @returns {Comment} */
  #afterLoss(index, board) {
    const { loss, first_lost: first } = this.review;
    const note = this.notes.at(index);
    const heading = this.#heading(index);
    /** @type {Comment["arrows"]} */
    const arrows = note ? [{ move: note.move, kind: "played", label: "Played" }] : [];
    if (!loss || first === null) return { heading, text: "The game is lost.", arrows };
    const lesson = lostLine(board.engine, this.line.stops[first], loss);
    const actions = { "See why": () => board.branch(lesson, { plays: true }) };
    const text = whyLost(index === first ? loss : lastingPart(loss));
    return { heading, text, tone: "bad", loss, arrows, actions };
  }

  /** A game that is over keeps its result: the new try is another game, with its own address.
   * @param {number} index */
  #playFrom(index) {
    const { session, game } = this;
    if (game === session.game && !game.won) {
      session.beginActivity();
      session.goBack(index);
      return byId("more").focus();
    }
    const setup = { deal: game.saved.deal, rules: game.rules, start: game.positionAt(index) };
    location.assign(linkTo("freecell", setup, { fresh: "1" }));
  }
}

/** So that a reload, or Back from a new try, opens the report again. @param {boolean} isOpen */
function keepInAddress(isOpen) {
  const address = new URL(location.href);
  if (isOpen) address.searchParams.set("show", "report");
  else address.searchParams.delete("show");
  history.replaceState(history.state, "", address);
}

/** @param {Session} session @param {Game} [game] by default, the one on the table */
export async function showReport(session, game = session.game) {
  const steps = game.played.map((step) => step.moves);
  if (!steps.length) return say("There is nothing to report on until you have moved.");
  const review = await withProgress(session, "Grading your moves", (signal, report) => {
    const options = { annotate: true, ...coachOptions(session, signal, report) };
    return session.solver.review(game.start, game.rules, steps, options);
  });
  if (!review) return;
  session.noteHelp("report", game);
  new Report(session, game, review).open();
}
