// What the coach draws on the cards: arrows for moves, badges, and the cards of a loss.

import { svg } from "../dom.js";
import { HOME } from "../engine/position.js";
import { CARD_HEIGHT } from "../table/plan.js";

/** @import { Board } from "../table/board.js" */

/**
 * @typedef {object} Arrow
 * @property {Move} move
 * @property {"advised" | "played" | "losing"} kind
 * @property {string} [label] names it in the analysis board's key
 */
/**
 * @typedef {object} Marks
 * @property {Arrow[]} [arrows] the first lies on top
 * @property {Loss | null} [loss]
 * @property {{card: string, text: string, verdict?: Verdict}[]} [badges] a card shows its first
 */

/** An arrow's half widths, and its head's length, in card widths. */
const [SHAFT, HEAD, HEAD_LENGTH] = [0.06, 0.19, 0.32];
/** So that arrows stay plain on the smallest cards, and slim on the largest. */
const [LEAST_PX, MOST_PX] = [44, 90];

/** The middle of what shows of a card, or of an empty pile.
 * @param {Board} board @param {string} place @param {string} card
 * @param {boolean} isSource whether the card lies there, or is to land there */
function pointOn(board, place, card, isSource) {
  const key = place === HOME ? card[1] : place;
  const [{ cards, x, y, scale, step }] = board.piles.filter((pile) => pile.key === key);
  const last = Math.max(0, cards.length - 1);
  const depth = isSource ? cards.indexOf(card) : last;
  const width = board.size * scale;
  const below = depth < last ? step / 2 : width * CARD_HEIGHT * 0.62;
  return [x + width / 2, y + depth * step + below];
}

/** An upright cross on an arrow's shaft, so that a trap is not taken for advice.
 * @param {number} along @param {number} radius @param {number} degrees the arrow's own turn */
function crossOut(along, radius, degrees) {
  const arm = radius * 0.42;
  const cross = `M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`;
  return svg(
    "g",
    { transform: `translate(${along} 0) rotate(${-degrees})` },
    svg("circle", { r: radius }),
    svg("path", { class: "cross", d: cross }),
  );
}

/** @param {Board} board @param {Arrow} arrow */
function drawArrow(board, { move, kind }) {
  const [x, y] = pointOn(board, move.from, move.card, true);
  const [toX, toY] = pointOn(board, move.to, move.card, false);
  const unit = Math.min(Math.max(board.size, LEAST_PX), MOST_PX);
  const length = Math.hypot(toX - x, toY - y);
  const [shaft, head, neck] = [SHAFT * unit, HEAD * unit, length - HEAD_LENGTH * unit];
  const outline = `M0 ${shaft}H${neck}V${head}L${length} 0L${neck} ${-head}V${-shaft}H0`;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const parts = [svg("path", { d: `${outline}a${shaft} ${shaft} 0 0 0 0 ${2 * shaft}Z` })];
  if (kind === "losing") parts.push(crossOut(neck / 2, head, degrees));
  const transform = `translate(${x} ${y}) rotate(${degrees})`;
  const names = { "data-arrow": kind, "data-move": `${move.card} ${move.to}` };
  return svg("g", { transform, ...names }, ...parts);
}

/** @param {Board} board @param {Arrow[]} arrows @param {AbortSignal} signal */
function showArrows(board, arrows, signal) {
  const layer = svg("svg", { class: "arrows", "aria-hidden": true });
  const draw = () =>
    layer.replaceChildren(...arrows.toReversed().map((arrow) => drawArrow(board, arrow)));
  // The board's own observer is older, so the cards have found their places by then.
  const resizing = new ResizeObserver(draw);
  resizing.observe(board.frame);
  board.element.append(layer);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    layer.remove();
  });
}

/** Marks the position that the board shows, until `signal` is aborted.
 * @param {Board} board @param {Marks} marks @param {AbortSignal} signal */
export function showMarks(board, { arrows = [], loss, badges = [] }, signal) {
  if (arrows.length) showArrows(board, arrows, signal);
  board.mark("trapped", loss?.trapped);
  board.mark("wanted", loss ? [loss.card] : []);
  for (const { card, text, verdict = "" } of badges.toReversed()) {
    Object.assign(board.node(card).dataset, { badge: text, verdict });
  }
  signal.addEventListener("abort", () => {
    board.mark("trapped");
    board.mark("wanted");
    for (const { card } of badges) delete board.node(card).dataset.badge;
  });
}
