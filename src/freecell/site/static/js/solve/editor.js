// Lays a position out by hand: choose a place on the table, then its cards from those left.

import { announce, byId, chip, html } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { CELLS, cardsIn, HOME, isCell, isColumn, pile, rankOf, SUITS } from "../engine/position.js";
import { placeName } from "../engine/words.js";
import { listenToArrows } from "../table/keyboard.js";
import { touched } from "../table/pointer.js";
import { DECK } from "../tables.js";
import { refit } from "./layouts.js";

/** @import { Board } from "../table/board.js" */

export class Editor {
  /** The key of the pile that the next card goes to. */
  #chosen = "1";
  /** @type {Position | null} */
  #replaced = null;
  #buttons = new Map(DECK.map((card) => [card, html("button", { "data-pick": card }, chip(card))]));

  #draft;

  /** @param {Board} board @param {import("./draft.js").Draft} draft @param {() => void} changed */
  constructor(board, draft, changed) {
    this.board = board;
    this.#draft = draft;
    this.rules = draft.rules;
    /** What the rules have room for. The draft keeps the rest until a card is laid or lifted. */
    this.position = refit(draft.rules, draft.layout);
    this.changed = changed;
    for (const card of SUITS.flatMap((suit) => DECK.filter((other) => other[1] === suit))) {
      const button = /** @type {HTMLElement} */ (this.#buttons.get(card));
      button.onclick = () => this.#add(card);
      byId("palette").append(button);
    }
    listenToArrows(board, ({ key }) => this.#choose(key));
    board.element.addEventListener("click", (event) => {
      const { pile } = touched(board, event);
      if (pile && event.detail) this.#choose(pile.key);
    });
    byId("editor-next").onclick = () => {
      const column = Number(this.#chosen) || 0;
      this.#choose(`${(column % this.position.columns.length) + 1}`);
    };
    byId("editor-clear").onclick = () => {
      this.replace(this.#replaced ?? refit(this.rules));
      this.#chosen = "1";
      changed();
    };
  }

  /** Keeps the old layout, for the Clear button to bring back. @param {Position} position */
  replace(position) {
    const { layout } = this.#draft;
    const isEmpty = !cardsIn(refit(this.rules, layout)).length;
    this.#replaced = isEmpty || position === this.#replaced ? null : layout;
    this.#draft.layout = position;
  }

  get #left() {
    const placed = cardsIn(this.position);
    return DECK.filter((card) => !placed.includes(card));
  }

  get #place() {
    return SUITS.includes(this.#chosen) ? HOME : this.#chosen;
  }

  get isWhole() {
    return !this.#left.length;
  }

  /** The position, once it is whole. */
  finished() {
    const left = this.#left;
    if (!left.length) return structuredClone(this.position);
    const names = left.length > 8 ? "" : `: ${left.join(" ")}`;
    throw new FreeCellError(`${counted(left.length, "card")} still to lay out${names}.`);
  }

  hide() {
    byId("editor").hidden = true;
    this.board.mark("chosen");
  }

  /** @param {Rules} rules */
  show(rules) {
    [this.rules, this.position] = [rules, refit(rules, this.#draft.layout)];
    const left = this.#left;
    byId("editor").hidden = false;
    this.board.show(structuredClone(this.position), { animate: false });
    if (!this.board.slots.has(this.#chosen)) this.#chosen = "1";
    this.board.mark("chosen", [this.#chosen]);
    for (const [card, button] of this.#buttons) {
      button.setAttribute("aria-disabled", `${!left.includes(card)}`);
    }
    byId("cards-left").textContent = `${counted(left.length, "card")} left`;
    byId("editor-clear").textContent = this.#replaced ? "Bring back" : "Clear";
    byId("editor-next").hidden = left.length === 0;
    byId("editor-solve").hidden = left.length > 0;
  }

  /** @param {string} key */
  #choose(key) {
    if (byId("editor").hidden) return;
    if (key === this.#chosen) this.#takeOff();
    this.#chosen = key;
    announce(`Laying out ${placeName(this.#place)}.`);
    this.changed();
  }

  #takeOff() {
    const { columns, cells, foundations } = this.position;
    const [key, place] = [this.#chosen, this.#place];
    if (isColumn(place)) columns[Number(place) - 1].pop();
    else if (isCell(place)) cells[CELLS.indexOf(place)] = null;
    else foundations[key] = Math.max(0, foundations[key] - 1);
    this.#draft.layout = this.position;
  }

  /** @param {string} card */
  #add(card) {
    const { columns, cells, foundations } = this.position;
    const [place, left] = [this.#place, this.#left];
    if (!left.includes(card)) return;
    if (isColumn(place)) columns[Number(place) - 1].push(card);
    else if (isCell(place)) {
      cells[CELLS.indexOf(place)] = card;
      this.#chosen = CELLS[cells.indexOf(null)] ?? place;
    } else {
      // A foundation's top card brings all those under it.
      const raised = { ...foundations, [card[1]]: rankOf(card) };
      const under = pile({ columns, cells, foundations: raised }, HOME, card[1]);
      const elsewhere = under.slice(foundations[card[1]]).filter((one) => !left.includes(one));
      if (elsewhere.length) {
        byId("cards-left").textContent = `${elsewhere[0]} is not home`;
        return;
      }
      this.position.foundations = raised;
      this.#chosen = card[1];
    }
    this.#replaced = null;
    this.#draft.layout = this.position;
    announce(`${card} to ${placeName(place)}.`);
    this.changed();
  }
}
