// The analysis board: steps through a line on the cards, with a comment on each position. A move
// of the player's own starts a side line, and one button comes back. No game is changed by it.

import { announce, button, byId, html, withChips } from "../dom.js";
import { lifted, sameChange } from "../engine/position.js";
import { withAutomatic } from "../play/assists.js";
import { isForGame } from "../table/keyboard.js";
import { Playback } from "../table/playback.js";
import { judge } from "./lessons.js";
import { briefly, Line } from "./line.js";
import { showMarks } from "./marks.js";

/** @import { Comment, Lesson } from "./lessons.js" */

/**
 * @typedef {object} Setting what the page lends to it
 * @property {Engine} engine
 * @property {Solver} solver
 * @property {import("../table/hand.js").Hand} hand
 * @property {string} automatic which cards go home after a move of the player's
 * @property {string} wayBack the label of the button that leaves a side line
 * @property {AbortSignal} signal closes it
 */

/** The pause before a line begins to play, in which its first arrow is seen. */
const FIRST_LOOK_MS = 900;
/** Most comments are ready sooner than this, and a word of waiting would only flicker. */
const PATIENCE_MS = 150;

export class AnalysisBoard {
  /** Where the side line left the main one; null on the main line. @type {number | null} */
  #fork = null;
  #shown = new AbortController();
  #hand;
  #main;
  #wayBack;
  /** @type {Playback | null} */
  #playback = null;

  /** @param {Setting} setting @param {Lesson} main */
  constructor({ engine, solver, hand, automatic, wayBack, signal }, main, index = 0) {
    this.engine = engine;
    this.solver = solver;
    this.automatic = automatic;
    this.lesson = main;
    this.#hand = hand;
    this.#main = main;
    this.#wayBack = wayBack;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.#shown.abort();
      this.#playback?.close();
    });
    this.#open(main, index);
  }

  get index() {
    return this.#playback?.index ?? 0;
  }

  /** The position on the cards, and its rules. */
  get game() {
    return this.lesson.line.stops[this.index];
  }

  get isOnMainLine() {
    return this.#fork === null;
  }

  /** Shows the main line after so many steps. @param {number} index */
  goTo(index) {
    if (this.isOnMainLine) return this.#playback?.seek(index);
    this.#fork = null;
    this.#open(this.#main, index);
  }

  /** Opens a side line. @param {Lesson} lesson */
  branch(lesson, { index = 0, plays = false } = {}) {
    this.#fork ??= this.index;
    this.#open(lesson, index);
    byId("analysis-comment").scrollIntoView({ block: "nearest" });
    if (plays) this.playOut();
  }

  playOut() {
    if (this.lesson.line.steps.length) this.#playback?.play(FIRST_LOOK_MS);
  }

  /** The player reaches for the cards. */
  takeOver() {
    this.#playback?.pause();
    return true;
  }

  /** @param {string} reason */
  refuse(reason) {
    byId("analysis-refusal").replaceChildren(...withChips(`${reason}.`));
    byId("analysis-refusal").scrollIntoView({ block: "nearest" });
    announce(`${reason}.`);
  }

  /** Follows the line if this is its next move, and otherwise leaves it. @param {Move} move */
  play(move) {
    const { engine, index, game } = this;
    const { steps, stops } = this.lesson.line;
    if (steps[index]?.[0].to === move.to && sameChange(game.position, move, steps[index][0])) {
      return this.#playback?.seek(index + 1);
    }
    const first = this.isOnMainLine ? index : 0;
    const earlier = steps.slice(0, index);
    const step = withAutomatic(engine, game, move, this.automatic, earlier.flat());
    const line = new Line(engine, stops[first], [...earlier.slice(first), step]);
    /** @type {Lesson["comment"]} */
    const comment = (index, board, signal) => judge(board, line.stops[index], signal);
    this.branch({ line, comment }, { index: line.steps.length });
  }

  /** @param {Lesson} lesson @param {number} index */
  #open(lesson, index) {
    this.lesson = lesson;
    this.#playback?.pause();
    const show = this.#show.bind(this);
    this.#playback = new Playback(lesson.line.steps.length, show, "stepper");
    byId("analysis").classList.toggle("aside", !this.isOnMainLine);
    byId("analysis-moves").replaceChildren(...lesson.line.steps.map((_, at) => this.#row(at)));
    this.#playback.seek(index);
  }

  /** A step in the list, which leads to the position before it. @param {number} index */
  #row(index) {
    const { line, grades } = this.lesson;
    const sent = line.steps[index].length - 1;
    const row = html(
      "button",
      { type: "button", tabindex: -1 },
      html("span", { class: "number" }, `${line.numberOf(index)}`),
      html("span", {}, ...withChips(line.wordsFor(index))),
      html("span", { class: "sent" }, sent ? `+${sent} home` : ""),
      html("span", { class: "grade" }, grades?.[index] ?? ""),
    );
    row.onclick = () => {
      this.#playback?.seek(index);
      byId("analysis-comment").scrollIntoView({ block: "nearest" });
    };
    return html("li", grades ? { "data-grade": grades[index] } : {}, row);
  }

  /** @type {Playback["show"]} */
  #show(index, from, speed) {
    this.#shown.abort();
    this.#shown = new AbortController();
    const { steps, stops } = this.lesson.line;
    const [first, ...rest] = index === from + 1 ? steps[from] : [];
    const moved = first ? [lifted(stops[from].position, first)] : [];
    const order = [...moved, ...rest.map(({ card }) => [card])];
    this.#hand.hold(null);
    const flight = this.#hand.board.show(stops[index].position, { order, speed });
    this.#markRow(index);
    this.#comment(index, this.#shown.signal);
    return flight;
  }

  /** @param {number} index */
  #markRow(index) {
    const list = byId("analysis-moves");
    const rows = [...list.querySelectorAll("button")];
    for (const [at, row] of rows.entries()) row.ariaCurrent = at === index ? "step" : null;
    const row = rows[index] ?? rows.at(-1);
    if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  /** @param {number} index @param {AbortSignal} signal */
  async #comment(index, signal) {
    const wait = () => signal.aborted || this.#tell({ heading: "Searching…", text: "" });
    const timer = setTimeout(wait, PATIENCE_MS);
    const comment = await this.lesson.comment(index, this, signal);
    clearTimeout(timer);
    if (signal.aborted) return;
    showMarks(this.#hand.board, comment, signal);
    this.#tell(comment);
    announce(`${comment.heading}. ${comment.text}`);
  }

  /** @param {Comment} comment */
  #tell({ heading, text, tone = "plain", grade = "", arrows = [], actions = {} }) {
    const { position } = this.game;
    const keys = arrows
      .filter(({ label }) => label)
      .map(({ move, kind, label }) =>
        html("li", { "data-arrow": kind }, ...withChips(`${label}: ${briefly(position, move)}`)),
      );
    const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
    const fork = this.#fork;
    if (fork !== null) buttons.unshift(button(this.#wayBack, () => this.goTo(fork)));
    const hadFocus = byId("analysis-actions").contains(document.activeElement);
    Object.assign(byId("analysis-comment").dataset, { tone, grade });
    byId("analysis-heading").replaceChildren(...withChips(heading));
    byId("analysis-text").replaceChildren(...withChips(text));
    byId("analysis-key").replaceChildren(...keys);
    byId("analysis-refusal").replaceChildren();
    byId("analysis-actions").replaceChildren(...buttons);
    if (hadFocus) byId("stepper-step").focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // On the cards, the arrow keys go from pile to pile.
    if (!isForGame(event) || event.defaultPrevented || event.altKey) return;
    const { index } = this;
    const [back, on, last] = [index - 1, index + 1, this.lesson.line.steps.length];
    const plain = { ArrowLeft: back, ArrowRight: on, Home: 0, End: last, u: back, r: on };
    /** @type {Record<string, number>} */
    const places = { ...(event.ctrlKey || event.metaKey ? {} : plain), z: back, y: on };
    if (!(event.key in places)) return;
    event.preventDefault();
    this.#playback?.seek(places[event.key]);
  }
}
