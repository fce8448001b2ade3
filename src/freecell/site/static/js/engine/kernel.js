// The WebAssembly module's memory, laid out as kernel/freecell.h says.

import { CHOICES, DECK, KERNEL, RANGES } from "../tables.js";
import { dealtHeights, filledCells, inFull } from "./dealing.js";
import { CELLS, HOME, SUITS } from "./position.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __heap_base
 * @typedef {Exports & Record<`fc_${string}`, (...args: (number | bigint)[]) => any>} Calls
 */

const { NO_CARD, CELL: FIRST_CELL, HOME: HOME_PLACE } = KERNEL;
const { home: HOMES_AT, cell: CELLS_AT, height: HEIGHTS_AT, column: COLUMNS_AT } = KERNEL.at;
const { board: BOARD_ROOM, move: MOVE_BYTES } = KERNEL.bytes;
const [COLUMN_BYTES, MOVES_ROOM, PAGE] = [DECK.length, KERNEL.MAX_LEGAL_MOVES * MOVE_BYTES, 65536];
const CODES = new Map(DECK.map((card, code) => [card, code]));

/** @param {string | null} card */
const cardCode = (card) => CODES.get(card ?? "") ?? NO_CARD;

/** @param {string} place */
export function placeCode(place) {
  if (place === HOME) return HOME_PLACE;
  return CELLS.includes(place) ? FIRST_CELL + CELLS.indexOf(place) : Number(place) - 1;
}

/** @param {number} code */
function placeName(code) {
  if (code === HOME_PLACE) return HOME;
  return code >= FIRST_CELL ? CELLS[code - FIRST_CELL] : String(code + 1);
}

/** An instance of the module, with room for one board and a list of moves. */
export class Kernel {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.calls = /** @type {Calls} */ (instance.exports);
    this.board = Math.ceil(this.calls.__heap_base.value / 64) * 64;
    this.moves = this.board + BOARD_ROOM;
    this.free = this.moves + MOVES_ROOM;
    this.reserve(this.free);
  }

  /** Grows the memory to at least `bytes` in all. @param {number} bytes */
  reserve(bytes) {
    const lacking = bytes - this.calls.memory.buffer.byteLength;
    if (lacking > 0) this.calls.memory.grow(Math.ceil(lacking / PAGE));
  }

  /** @param {number} address */
  #bytes(address) {
    return new Uint8Array(this.calls.memory.buffer, address);
  }

  /** @param {Rules} rules */
  writeRules(rules) {
    /** @type {Record<string, any>} */
    const all = inFull(rules);
    const heights = all.heights === "even" ? [] : dealtHeights(rules);
    all.heights = Array.from({ length: RANGES.columns[1] }, (_, column) => heights[column] ?? 0);
    all.dealt_cells = filledCells(rules).reduce((bits, cell) => bits | (1 << cell), 0);
    this.#bytes(this.board).set(
      KERNEL.rules.flatMap((key) => CHOICES[key]?.indexOf(all[key]) ?? all[key]),
    );
  }

  /** @param {Position} position @param {Rules} rules @returns {number} the board's address */
  write(position, rules) {
    const bytes = this.#bytes(this.board);
    bytes.fill(0, 0, BOARD_ROOM).fill(NO_CARD, CELLS_AT, HEIGHTS_AT);
    this.writeRules(rules);
    for (const [index, suit] of SUITS.entries()) {
      bytes[HOMES_AT + index] = position.foundations[suit];
    }
    bytes.set(position.cells.map(cardCode), CELLS_AT);
    for (const [index, column] of position.columns.entries()) {
      bytes[HEIGHTS_AT + index] = column.length;
      bytes.set(column.map(cardCode), COLUMNS_AT + index * COLUMN_BYTES);
    }
    return this.board;
  }

  /** @returns {Position} */
  read() {
    const bytes = this.#bytes(this.board);
    /** @param {number} start @param {number} length */
    const cards = (start, length) =>
      Array.from(bytes.subarray(start, start + length), (code) => DECK[code] ?? null);
    return {
      columns: Array.from({ length: bytes[0] }, (_, index) =>
        cards(COLUMNS_AT + index * COLUMN_BYTES, bytes[HEIGHTS_AT + index]),
      ),
      cells: cards(CELLS_AT, bytes[1]),
      foundations: Object.fromEntries(SUITS.map((suit, i) => [suit, bytes[HOMES_AT + i]])),
    };
  }

  /** @param {Move} move @returns {number} the move's address */
  writeMove({ card, from, to, count }) {
    this.#bytes(this.moves).set([cardCode(card), placeCode(from), placeCode(to), count, 0]);
    return this.moves;
  }

  /** @param {number} length @param {number} [address] @returns {Move[]} */
  readMoves(length, address = this.moves) {
    const bytes = this.#bytes(address);
    return Array.from({ length }, (_, index) => {
      const at = index * MOVE_BYTES;
      return {
        card: DECK[bytes[at]],
        from: placeName(bytes[at + 1]),
        to: placeName(bytes[at + 2]),
        count: bytes[at + 3],
        auto: bytes[at + 4] !== 0,
      };
    });
  }
}
