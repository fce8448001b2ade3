// Where everything lies. Lengths written here are in card widths; results are in pixels.

import { CELLS, HOME, pile, SUITS } from "../engine/position.js";
import { CARD_HEIGHT, columnHeight, FOOT, NAME_PX, planTable, stacksOf } from "./plan.js";

/** @import { Plan, Room } from "./plan.js" */

/**
 * @typedef {object} Pile
 * @property {string} key its place, or for a foundation its suit
 * @property {string} place
 * @property {string[]} cards
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} [floor] where the column below it begins, if there is one
 * @property {number} step how far each card lies below the one before
 */

const WIDEST_GAP = 0.24;

/** Where a stack's columns begin, and last where the table ends. Each keeps to its tier's line,
 * unless a long column above pushes it down, or it needs to rise to fit.
 * @param {number[]} needs each column's height @param {number} tiers
 * @param {number} top @param {number} bottom */
function tierTops(needs, tiers, top, bottom) {
  const tops = [top];
  for (let tier = 1; tier < needs.length; tier++) {
    const line = top + (tier * (bottom - top)) / tiers;
    tops.push(Math.max(line, tops[tier - 1] + needs[tier - 1]));
  }
  tops.push(bottom);
  for (let tier = needs.length - 1; tier > 0; tier--) {
    tops[tier] = Math.min(tops[tier], tops[tier + 1] - needs[tier]);
  }
  return tops;
}

/** @param {Plan} plan @param {string[][]} columns
 * @param {{left: number, pitch: number, top: number, bottom: number}} area @returns {Pile[]} */
function columnPiles({ size, style, wide, tiers }, columns, { left, pitch, top, bottom }) {
  const stackTops = stacksOf(columns, wide).map((stack) => {
    const needs = stack.map(({ length }) => size * columnHeight(length, style.least) + NAME_PX);
    return tierTops(needs, tiers, top, bottom + NAME_PX);
  });
  return columns.map((cards, index) => {
    const [y, next] = stackTops[index % wide].slice(Math.floor(index / wide));
    const even = (next - NAME_PX - y - size * CARD_HEIGHT) / Math.max(1, cards.length - 1);
    const step = Math.min(Math.max(even, style.least * size), style.most * size);
    const [place, x] = [String(index + 1), left + (index % wide) * pitch];
    const floor = index + wide < columns.length ? next : 0;
    return { key: place, place, cards, x, y, scale: 1, step, floor };
  });
}

/** @param {Room} room @param {Position} position */
export function layOut(room, position) {
  const plan = planTable(room, position);
  const { size, style, wide, beside, flank, across, height } = plan;
  const cells = position.cells.length;
  const spare = (room.width / size - across) / (across + 1);
  const gap = size * Math.min(Math.max(spare, style.gap), WIDEST_GAP);
  const pitch = size + gap;
  const width = Math.max(room.width, Math.floor(across * pitch + gap));
  const left = (width - across * pitch + gap) / 2 + flank * pitch;
  const right = left + wide * pitch - gap;
  const margin = beside ? NAME_PX : size * 0.18;

  // A top row with more places than there are columns spreads out, and shrinks if it must.
  const places = cells + SUITS.length;
  const scale = beside ? 1 : Math.min(1, (width - gap) / (places * pitch));
  const row = (places * pitch - gap) * scale;
  const span = Math.min(Math.max(row + size * 0.6, right - left), Math.max(row, width - 2 * gap));
  const edge = (width - span) / 2;
  const rung = size * (CARD_HEIGHT + style.gap);
  const top = beside
    ? margin
    : margin + size * CARD_HEIGHT * scale + Math.max(size * 0.22, NAME_PX);

  /** @param {string} key @param {string} place @param {number[]} point @returns {Pile} */
  const single = (key, place, [x, y]) => {
    return { key, place, cards: pile(position, place, key), x, y, scale, step: 0 };
  };
  /** @param {number} i */
  const cellAt = (i) =>
    beside
      ? [left - (flank - (i >> 2)) * pitch, margin + (i % 4) * rung]
      : [edge + i * pitch * scale, margin];
  /** @param {number} i */
  const homeAt = (i) =>
    beside
      ? [right + gap + pitch / 4, margin + i * rung]
      : [width - edge - (size + (3 - i) * pitch) * scale, margin];

  const piles = [
    ...CELLS.slice(0, cells).map((cell, index) => single(cell, cell, cellAt(index))),
    ...SUITS.map((suit, index) => single(suit, HOME, homeAt(index))),
    ...columnPiles(plan, position.columns, { left, pitch, top, bottom: height - FOOT * size }),
  ];
  return { size, small: style.small, width, height, piles };
}
