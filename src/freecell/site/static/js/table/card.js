// Card faces, 100 by 140, put together from the parts in images/cards.svg. The rank and suit lie
// along the top edge, which is all that shows of a covered card.

import { IMAGES, svg } from "../dom.js";

const [LEFT, MIDDLE, RIGHT] = [27, 50, 73];
const [PIP_TOP, PIP_SPAN] = [49, 72];

/** For each rank, how far down its pips lie: those in pairs, then those in the middle.
 * @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [0.08, 0.92]],
  3: [[], [0, 0.5, 1]],
  4: [[0.08, 0.92], []],
  5: [[0.04, 0.96], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** @param {string} name @param {number} x @param {number} y @param {number} scale */
const part = (name, x, y, scale, kind = "pip") =>
  svg("use", {
    href: `${IMAGES}cards.svg#${name}`,
    class: kind,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });

/** @param {string} rank @param {string} suit @param {number} scale */
function court(rank, suit, scale) {
  const [x, y] = [MIDDLE - 42 * scale, 133 - 98 * scale];
  return [
    svg("rect", { class: "panel", x: 7, y, width: 86, height: 98 * scale, rx: 4 }),
    part(`court-${rank}`, x, y, scale, "court"),
    part(suit, MIDDLE, y + 89.5 * scale, 0.62 * scale),
  ];
}

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  if (rank === "A") {
    return [svg("circle", { class: "panel", cx: MIDDLE, cy: 83, r: 38 }), part(suit, 50, 83, 2.5)];
  }
  const [pairs, singles] = PIPS[rank];
  const scale = [1.3, 1.3, 1.3, 1.12, 0.96][pairs.length];
  const spots = [
    ...[LEFT, RIGHT].flatMap((x) => pairs.map((down) => [x, down])),
    ...singles.map((down) => [MIDDLE, down]),
  ];
  return spots.map(([x, down]) => part(suit, x, PIP_TOP + down * PIP_SPAN, scale));
}

/** A small card gives up its pips for larger marks. @param {string} card @param {boolean} small */
export function drawFace(card, small) {
  const [rank, suit] = card;
  const index = small
    ? [part(`rank-${rank}`, 11, 9, 1.6, "rank"), part(suit, 74, 25, 1.85)]
    : [part(`rank-${rank}`, 10, 7, 0.95, "rank"), part(suit, 82, 16.5, 1.08)];
  let body = small ? [part(suit, MIDDLE, 94, 3.2)] : [];
  if ("JQK".includes(rank)) body = court(rank, suit, small ? 0.84 : 1);
  else if (!small) body = pips(rank, suit);
  return svg(
    "svg",
    { viewBox: "0 0 100 140" },
    svg("g", { class: small ? "art" : "" }, ...body),
    ...index,
  );
}
