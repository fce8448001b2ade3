// Where everything lies. Lengths written here are in card widths; results are in pixels.

import { CELLS, HOME, pile, SUITS } from "../engine/position.js";

export const CARD_HEIGHT = 1.4;
const [SMALL_PX, LEAST_PX, MOST_PX] = [68, 26, 150];
/** The space above a column, for its number. */
const NAME_PX = 14;
/** Cards are sized so that a column this long needs no squeezing. */
const USUAL_COLUMN = 11;
const [SHORT_COLUMN, TOUCHABLE_PX] = [5, 44];
/** `least` is the part of a covered card that keeps its rank and suit whole. */
const SMALL = { small: true, gap: 0.07, least: 0.46, usual: 0.46, most: 0.72 };
const LARGE = { small: false, gap: 0.15, least: 0.29, usual: 0.31, most: 0.35 };

/**
 * @typedef {object} Pile
 * @property {string} key its place, or for a foundation its suit
 * @property {string} place
 * @property {string[]} cards
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} [floor] where the next tier of columns begins
 * @property {number} step how far each card lies below the one before
 * @typedef {{width: number, height: number, zoom: number}} Room
 */

/** Columns that would be too narrow to touch lie in two tiers.
 * @param {Room} room @param {number} columns @param {boolean} beside */
const tierWidth = ({ width }, columns, beside) =>
  columns > 10 && !beside && width / columns < TOUCHABLE_PX ? Math.ceil(columns / 2) : columns;

/** @param {Room} room @param {Position} position @param {typeof SMALL} style @param {boolean} beside */
function cardWidth(room, { columns, cells }, style, beside) {
  const { width, height, zoom } = room;
  const { gap, least, usual } = style;
  const wide = tierWidth(room, columns.length, beside);
  const flanks = beside ? Math.ceil(cells.length / 4) + 1.5 : 0;
  const across = (wide + flanks) * (1 + gap) + gap;
  const above = beside ? 0 : CARD_HEIGHT + 0.4;
  const longest = Math.max(...columns.map((column) => column.length));
  const down = Math.max(
    above + (USUAL_COLUMN - 1) * usual + CARD_HEIGHT,
    // The last card of a very long column may run off the edge, all but its rank and suit.
    above + longest * least + 0.1,
    wide < columns.length ? above + 2 * (SHORT_COLUMN * usual + CARD_HEIGHT) : 0,
    beside ? 4 * (CARD_HEIGHT + gap) : 0,
  );
  return Math.max(LEAST_PX, Math.min(width / across, (height - NAME_PX) / down, MOST_PX)) * zoom;
}

/** @param {Room} room @param {Position} position */
export function layOut(room, position) {
  // On a phone's side there is no height to spare, so cells and foundations flank the columns.
  const beside = room.height < 420 && room.width > 1.45 * room.height;
  const style = cardWidth(room, position, LARGE, beside) < SMALL_PX ? SMALL : LARGE;
  const size = Math.min(
    cardWidth(room, position, style, beside),
    style.small ? SMALL_PX : Infinity,
  );
  const [columns, cells] = [
    tierWidth(room, position.columns.length, beside),
    position.cells.length,
  ];
  const flank = beside ? Math.ceil(cells / 4) : 0;
  const across = columns + (beside ? flank + 1.5 : 0);
  const spare = (room.width / size - across) / (across + 1);
  const gap = size * Math.min(Math.max(spare, style.gap), 0.24);
  const pitch = size + gap;
  const width = Math.max(room.width, Math.floor(across * pitch + gap));
  const left = (width - across * pitch + gap) / 2 + (beside ? (flank + 0.25) * pitch : 0);
  const right = left + columns * pitch - gap;
  const margin = beside ? NAME_PX : size * 0.18;

  // A top row with more places than there are columns spreads out, and shrinks if it must.
  const scale = beside ? 1 : Math.min(1, (width - gap) / ((cells + 4) * pitch));
  const row = (cells + 4) * pitch * scale - gap * scale;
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
      ? [left - (flank + 0.25 - (i >> 2)) * pitch, margin + (i % 4) * rung]
      : [edge + i * pitch * scale, margin];
  /** @param {number} i */
  const homeAt = (i) =>
    beside
      ? [right + gap + pitch / 4, margin + i * rung]
      : [width - edge - (size + (3 - i) * pitch) * scale, margin];

  const upper = Math.max(...position.columns.slice(0, columns).map((cards) => cards.length));
  const needed = top + size * ((upper - 1) * style.least + CARD_HEIGHT) + NAME_PX;
  const floor = columns < position.columns.length ? Math.max((top + room.height) / 2, needed) : 0;
  const fanned = position.columns.map((cards, index) => {
    const [y, end] =
      index < columns ? [top, floor ? floor - NAME_PX : room.height] : [floor, room.height];
    const even = (end - y - size * (CARD_HEIGHT + 0.08)) / Math.max(1, cards.length - 1);
    const step = Math.min(Math.max(even, style.least * size), style.most * size);
    const [place, x] = [String(index + 1), left + (index % columns) * pitch];
    return { key: place, place, cards, x, y, scale: 1, step, floor: index < columns ? floor : 0 };
  });
  const piles = [
    ...CELLS.slice(0, cells).map((cell, index) => single(cell, cell, cellAt(index))),
    ...SUITS.map((suit, index) => single(suit, HOME, homeAt(index))),
    ...fanned,
  ];
  const feet = piles.map(({ y, cards, step }) => y + (step ? cards.length * step : rung));
  const foot = Math.floor(Math.max(...feet));
  // A board that has to scroll may as well show its last card whole.
  const height = foot > room.height ? Math.ceil(foot + rung) : room.height;
  return { size, small: style.small, width, height, piles };
}
