// The solver's hand on the cards: Ghost Mode, and the replay of a line or of a past game.

import { announce, byId } from "../dom.js";
import { Playback } from "../table/playback.js";
import { winningLine } from "./advice.js";
import { stepsOf } from "./line.js";

/** Plays until the player does anything else.
 * @param {Session} session @param {string} leave the label of the button that ends it
 * @param {number} length @param {Playback["show"]} show */
function watch(session, leave, length, show, wait = 0) {
  const signal = session.beginActivity();
  session.hand.hold(null);
  const playback = new Playback(length, show);
  byId("playback-leave").textContent = leave;
  byId("playback-leave").onclick = () => session.beginActivity();
  byId("playback-toggle").focus();
  signal.addEventListener("abort", () => {
    if (byId("playback").contains(document.activeElement)) byId("ghost").focus();
    playback.close();
    session.board.show(session.game.position);
  });
  playback.play(wait);
  return signal;
}

/** The solver plays on from here, in the game's own history. @param {Session} session */
export async function ghost(session) {
  if (!byId("playback").hidden) return session.takeOver();
  const line = await winningLine(session);
  if (!line) return;
  session.noteHelp("ghost");
  const steps = stepsOf(line);
  const first = session.game.saved.cursor;
  announce("Ghost Mode: the solver is playing.");
  watch(session, "Take over", steps.length, (index, from, speed) =>
    index > from
      ? session.push({ moves: steps[from], bySolver: true }, speed)
      : session.goBack(first + index),
  );
}

/** Shows a line from the start, and leaves the game as it is.
 * @param {Session} session @param {Move[]} line */
export function replay(session, line) {
  const { start, rules } = session.game;
  const steps = stepsOf(line);
  const positions = session.engine.replay(start, rules, line);
  /** @param {number} index */
  const movesBefore = (index) => steps.slice(0, index).flat().length;
  /** @param {number} index */
  const after = (index) => positions[movesBefore(index)];
  /** @param {number} moves */
  const showCount = (moves) => byId("moves").replaceChildren(`${moves}`);
  /** @type {Playback["show"]} */
  const show = (index, from, speed) => {
    showCount(movesBefore(index));
    return index > from
      ? session.perform(after(from), steps[from], speed)
      : session.board.show(after(index));
  };
  const signal = watch(session, "Done", steps.length, show, 1200);
  signal.addEventListener("abort", () => showCount(session.game.moves.length));
  showCount(0);
  session.board.deal(start);
}
