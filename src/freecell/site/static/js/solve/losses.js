// Why a position is lost, in words, on the cards, and as a line to step through.

import { whyLost } from "../coach/lessons.js";
import { showMarks } from "../coach/marks.js";
import { announce, byId, withChips } from "../dom.js";
import { describeMove } from "../engine/words.js";
import { lineOf, showLine } from "./line.js";

/** @import { Page } from "./answer.js" */
/** @import { Line, Question } from "./line.js" */

/** @param {Loss} loss @param {string} [more] */
function sayWhy(loss, more = "") {
  const words = whyLost(loss) + more;
  byId("why").replaceChildren(...withChips(words));
  announce(words);
}

/** The furthest line of a loss, after the steps that led to it.
 * @param {Loss} loss @param {Move[][]} lead @returns {Line} */
function deadEnd(loss, lead) {
  const steps = [...lead, ...lineOf(loss.furthest, false).steps];
  return {
    steps,
    caption: (index, position) => `Furthest line: ${describeMove(position, steps[index][0])}`,
    marks: (index) => (index < lead.length ? {} : { loss }),
  };
}

/** @param {Page} page @param {Question} question @param {Loss} loss */
export function showLoss(page, question, loss) {
  const hasLine = loss.furthest.length > 0;
  sayWhy(loss, hasLine ? " These moves get as far as any that were found." : "");
  if (hasLine) showLine(page, question, deadEnd(loss, []));
  else showMarks(page.board, { loss }, page.signal);
}

/** Shows the moves that were played, with a button that swaps what came after the loss for the
 * furthest line.
 * @param {Page} page @param {Question} question @param {Line} played @param {Review} review */
export function showReviewed(page, question, played, review) {
  const { loss, first_lost: lost, losing_move: losing, last_winnable: winnable } = review;
  let listing = new AbortController();
  page.signal.addEventListener("abort", () => listing.abort());

  /** @param {boolean} isFurthest */
  const list = (isFurthest) => {
    listing.abort();
    listing = new AbortController();
    const own = { ...page, signal: listing.signal };
    const unkept = { ...own, keptStep: () => null, keepStep: () => {} };
    const { rows } =
      isFurthest && loss
        ? showLine(unkept, question, deadEnd(loss, played.steps.slice(0, lost ?? 0)), lost ?? 0)
        : showLine(own, question, played, winnable ?? 0);
    if (losing) rows[losing - 1].classList.add("losing");
    byId("furthest").textContent = isFurthest ? "Back to your moves" : "See the dead end";
    byId("furthest").onclick = () => list(!isFurthest);
  };
  if (loss) sayWhy(loss);
  byId("furthest").hidden = !loss?.furthest.length;
  list(false);
}
