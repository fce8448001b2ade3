// What a board's text says, before it is known to be one deck laid out as the rules allow.

/**
 * @typedef {import("../tokens.js").Token} Token
 * @typedef {{text: string, where: number | string}} Mention
 * @typedef {{number: number, text: string, tokens: Token[], marked: boolean, label: number | null,
 *   isNamed?: boolean, letter?: string}} Line
 * @typedef {{columns: string[][], isMarked: boolean, isCertain?: boolean, isPadded?: boolean,
 *   isUnclear?: boolean}} Reading
 */

/** The cards, and the words that stand where cards should. @param {Line} line */
export const entries = (line) => line.tokens.filter((token) => !token.isGap);

/** @param {Line} line */
export const cardCount = (line) => entries(line).length;

/** @param {Line} line */
export const cardsOf = (line) => entries(line).map((token) => token.card ?? token.text);

/** @param {Line} line */
export const isLabelled = (line) => Boolean(line.isNamed) || line.label !== null;

export class Draft {
  /** @type {Line[]} */
  lines = [];
  /** @type {Line | null} */
  ruler = null;
  /** @type {Line[]} */
  emptyRows = [];
  /** @type {string | null} */
  layout = null;
  hasColons = false;
  isExport = false;
  /** @type {number[]} */
  headerLines = [];
  margin = 0;
  givesAllHomes = false;
  /** @type {(string | null)[]} */
  cells = [];
  marksEmptyCells = false;
  /** @type {Record<string, number>} */
  foundations = {};
  /** @type {Mention[]} */
  cards = [];
  /** @type {Mention[]} */
  strays = [];
  /** @type {Mention[]} */
  skipped = [];
  /** @type {string[]} */
  takenHome = [];
  /** @type {string[]} */
  notes = [];

  /** Records a card, or a word that should have been one.
   * @param {string} text @param {string | null} card @param {number | string} where */
  mention(text, card, where) {
    (card ? this.cards : this.strays).push({ text: card ?? text, where });
    return card ?? text;
  }

  /** @param {string} suit @param {number} rank */
  raiseFoundation(suit, rank) {
    this.foundations[suit] = Math.max(rank, this.foundations[suit] ?? 0);
  }
}
