// Lends the game's table to the analysis board, and takes it back.

import { byId } from "../dom.js";
import { isForGame } from "../table/keyboard.js";
import { AnalysisBoard } from "./analysis-board.js";

/** @import { Lesson } from "./lessons.js" */

/** Escape closes a panel, unless it has cards to put back or a menu to close.
 * @param {Session} session @param {AbortSignal} signal @param {() => void} close */
export function closeOnEscape(session, signal, close) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isTaken = session.hand.held || document.querySelector('[aria-expanded="true"]');
    if (event.key === "Escape" && isForGame(event) && !isTaken) close();
  };
  document.addEventListener("keydown", onKey, { signal, capture: true });
}

/** Opens the analysis board, as the session's activity.
 * @param {Session} session @param {Lesson} lesson
 * @param {{index?: number, wayBack?: string, afterwards?: () => unknown}} [options]
 *   `afterwards` brings back what the player came from, when they close it */
export function openAnalysis(session, lesson, options = {}) {
  const { index = 0, wayBack = "Come back", afterwards } = options;
  const { engine, solver, hand, settings } = session;
  const signal = session.beginActivity();
  const close = () => {
    session.showGame();
    byId("more").focus();
    afterwards?.();
  };
  byId("analysis").hidden = false;
  byId("analysis-close").onclick = close;
  closeOnEscape(session, signal, close);
  const setting = { engine, solver, hand, automatic: settings.automatic, wayBack, signal };
  const board = new AnalysisBoard(setting, lesson, index);
  session.analysis = board;
  byId("stepper-step").focus();
  signal.addEventListener("abort", () => {
    session.analysis = null;
    byId("analysis").hidden = true;
    hand.hold(null);
    session.board.show(session.game.position);
  });
  return { board, signal };
}

/** Plays a line on the cards, and leaves the game as it is.
 * @param {Session} session @param {Lesson} lesson @param {() => unknown} [afterwards] */
export function playOut(session, lesson, afterwards) {
  openAnalysis(session, lesson, { afterwards }).board.playOut();
}
