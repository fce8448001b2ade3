// The board by keyboard. It is one tab stop; the arrows, or a pile's own key, go to a pile.

import { announce } from "../dom.js";
import { HOME, isColumn } from "../engine/position.js";
import { liftOf } from "./hand.js";

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Pile } from "./layout.js" */

/** As in standard notation, h is home; so the eighth cell is k, as in fc-solve's.
 * @type {Record<string, string>} */
const PLACE_KEYS = { 0: "10", h: HOME, k: "h" };

/** @param {Board} board @param {EventTarget | null} node */
const pileOf = (board, node) => board.piles.find(({ key }) => board.slots.get(key) === node);

/** @param {Board} board @param {Pile} pile */
function focus(board, pile) {
  for (const [key, slot] of board.slots) slot.tabIndex = key === pile.key ? 0 : -1;
  board.slots.get(pile.key)?.focus();
}

/** @param {Board} board @param {Pile} from @param {string} key */
function neighbour({ piles }, from, key) {
  const side = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (side) return piles.at((piles.indexOf(from) + side) % piles.length);
  return piles
    .filter(({ place }) => isColumn(place) !== isColumn(from.place))
    .sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
}

/**
 * Arrows move among the piles, and Enter or Space chooses one.
 * @param {Board} board @param {(pile: Pile) => void} choose
 * @param {(pile: Pile, change: 1 | -1) => boolean} [stretch] may claim the up and down arrows
 */
export function listenToArrows(board, choose, stretch) {
  board.element.addEventListener("keydown", (event) => {
    const pile = pileOf(board, event.target);
    if (!pile || !event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    if (event.key === "ArrowUp" && stretch?.(pile, 1)) return;
    if (event.key === "ArrowDown" && stretch?.(pile, -1)) return;
    focus(board, neighbour(board, pile, event.key) ?? pile);
  });
  board.element.addEventListener("click", (event) => {
    const pile = pileOf(board, event.target);
    if (pile && event.detail === 0) choose(pile);
  });
}

/** Whether a key is meant for the game, not for a field or a dialog. @param {KeyboardEvent} event */
export const isForGame = ({ target }) =>
  !document.querySelector("dialog[open]") &&
  !(target instanceof Element && target.closest("input, select, textarea"));

/** @param {Hand} hand */
export function listenToKeys(hand) {
  const { board, referee } = hand;
  listenToArrows(
    board,
    (pile) => {
      if (!referee.begin()) return;
      if (hand.held?.from === pile.place && pile.place !== HOME) hand.playObvious(hand.held);
      else hand.choose(pile);
    },
    (pile, change) => pile.place === hand.held?.from && hand.stretch(change),
  );

  document.addEventListener("keydown", (event) => {
    if (!isForGame(event) || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === HOME) return; // the Home key is not the place of that name
    if (key === "escape" && hand.held) announce("Put back.");
    if (key === "escape") hand.hold(null);
    const piles = board.piles.filter(({ place }) => place === (PLACE_KEYS[key] ?? key));
    if (!piles.length || !referee.begin()) return;
    event.preventDefault();
    const { held } = hand;
    if (piles[0].place === HOME && (!held || held.from === HOME)) {
      // Each press offers the next foundation's card, for taking back.
      const stocked = piles.filter(({ cards }) => cards.length);
      const next = stocked.find(({ key }) => key > (held?.card[1] ?? "")) ?? stocked.at(0);
      if (next && hand.pickUp(liftOf(next))) focus(board, next);
      return;
    }
    const pile = piles.find(({ key }) => key === held?.card[1]) ?? piles[0];
    focus(board, pile);
    board.slots.get(pile.key)?.click();
  });
}
