// Dragging, tapping and double-tapping, with a mouse, a finger or a pen.

import { liftOf } from "./hand.js";

/** @import { Hand } from "./hand.js" */
/** @import { Board } from "./board.js" */

export const DOUBLE_TAP_MS = 450;
/** A finger slips further than a mouse and has still only tapped. @param {PointerEvent} event */
const slack = (event) => (event.pointerType === "mouse" ? 5 : 11);

/** The card and the pile that an event fell on. @param {Board} board @param {MouseEvent} event */
export function touched(board, { target, clientX: x, clientY: y }) {
  const node = target instanceof Element ? target.closest("[data-card], [data-slot]") : null;
  const { card, slot } = node instanceof HTMLElement ? node.dataset : {};
  const pile = node
    ? board.piles.find(({ key, cards }) => key === slot || cards.includes(card ?? ""))
    : board.pilesUnder({ left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 }).at(0);
  return { card, pile };
}

/** @param {Hand} hand */
export function listenToPointer(hand) {
  const { board, referee } = hand;
  /** @type {(ReturnType<typeof touched> & {down: PointerEvent, dragging: boolean}) | null} */
  let press = null;
  let lastTap = { card: "", time: 0 };

  board.element.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || !down.isPrimary || !referee.begin()) return;
    press = { ...touched(board, down), down, dragging: false };
    board.element.setPointerCapture(down.pointerId);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.down.pointerId || !press.card || !press.pile) return;
    const [dx, dy] = [event.pageX - press.down.pageX, event.pageY - press.down.pageY];
    if (!press.dragging && Math.hypot(dx, dy) > slack(event)) {
      hand.hold(null);
      press.dragging = true;
      if (hand.pickUp(liftOf(press.pile, press.card))) board.mark("carried", hand.cards);
    }
    if (press.dragging) board.carry(hand.cards, dx, dy);
  });

  board.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { card, pile, dragging } = press;
    press = null;
    if (dragging) return drop(event);
    if (!pile) return hand.hold(null);
    const twice = card === lastTap.card && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    if (twice) hand.playObvious(liftOf(pile, card));
    const isSecondTap = twice || (hand.held !== null && hand.held.from !== pile.place);
    if (!twice && (card || hand.held)) hand.choose(pile, card);
    lastTap = { card: isSecondTap ? "" : (card ?? ""), time: event.timeStamp };
  });

  board.element.addEventListener("pointercancel", () => {
    if (press?.dragging) drop(null);
    press = null;
  });

  /** Of the piles that the card overlaps, one that takes it is the one meant.
   * @param {PointerEvent | null} event null if the drag was interrupted */
  function drop(event) {
    const lift = hand.held;
    const box = event && lift && board.node(lift.card).getBoundingClientRect();
    const under = box ? board.pilesUnder(box).map(({ place }) => place) : [];
    hand.hold(null);
    board.mark("carried");
    if (lift && under.length && under[0] !== lift.from) {
      const targets = referee.targets(lift);
      const to = under.find((place) => targets.includes(place)) ?? under[0];
      if (referee.attempt(lift, to, false)) return;
    }
    if (board.position) board.show(board.position);
  }
}
