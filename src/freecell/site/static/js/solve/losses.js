// Why a position is lost, in words, on the cards, and as a line to step through.

import { lastingPart, whyLost } from "../coach/lessons.js";
import { showMarks } from "../coach/marks.js";
import { announce, byId, withChips } from "../dom.js";
import { describeMove } from "../engine/words.js";
import { isStuck } from "../play/assists.js";
import { lineOf, showLine } from "./line.js";

/** @import { Page } from "./answer.js" */
/** @import { Line, Question } from "./line.js" */

const FURTHEST = " These moves get as far as any that were found.";

/** @param {string} words */
const showWhy = (words) => byId("why").replaceChildren(...withChips(words));

/** @param {Loss} loss @param {string} [more] */
function sayWhy(loss, more = "") {
  showWhy(whyLost(loss) + more);
  announce(whyLost(loss) + more);
}

/** The furthest line of a loss, after the steps that led to it.
 * @param {Page} page @param {Question} question
 * @param {Loss} loss @param {Move[][]} lead @returns {Line} */
function deadEnd({ engine }, { rules }, loss, lead) {
  const steps = [...lead, ...lineOf(loss.furthest, false).steps];
  /** @param {number} index */
  const lossAt = (index) => (index > lead.length ? lastingPart(loss) : loss);
  /** @param {number} index @param {Position} position */
  const outlook = (index, position) => {
    if (index < steps.length) return FURTHEST;
    return isStuck(engine, position, rules)
      ? " This is a dead end."
      : " No line found gets further.";
  };
  return {
    steps,
    caption: (index, position) => `Furthest line: ${describeMove(position, steps[index][0])}`,
    marks: (index) => (index < lead.length ? {} : { loss: lossAt(index) }),
    onStep: (index, position) => showWhy(whyLost(lossAt(index)) + outlook(index, position)),
  };
}

/** @param {Page} page @param {Question} question @param {Loss} loss */
export function showLoss(page, question, loss) {
  const hasLine = loss.furthest.length > 0;
  sayWhy(loss, hasLine ? FURTHEST : "");
  if (hasLine) showLine(page, question, deadEnd(page, question, loss, []));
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
    const lead = played.steps.slice(0, lost ?? 0);
    if (loss) sayWhy(loss);
    const { rows } =
      isFurthest && loss
        ? showLine(unkept, question, deadEnd(page, question, loss, lead), lost ?? 0)
        : showLine(own, question, played, winnable ?? 0);
    if (losing) rows[losing - 1].classList.add("losing");
    byId("furthest").textContent = isFurthest ? "Back to your moves" : "See the dead end";
    byId("furthest").onclick = () => list(!isFurthest);
  };
  byId("furthest").hidden = !loss?.furthest.length;
  list(false);
}
