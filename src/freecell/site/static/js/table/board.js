// Draws a position. The board knows no rules, and an animation is the difference of two positions.

import { html, suitSymbol } from "../dom.js";
import { HOME, isCell, isColumn } from "../engine/position.js";
import { cardName, placeName } from "../engine/words.js";
import { DECK, SUIT_NAMES } from "../tables.js";
import { drawFace } from "./card.js";
import { layOut } from "./layout.js";
import { CARD_HEIGHT } from "./plan.js";

/** @import { Pile } from "./layout.js" */

const [FLIGHT_MS, STAGGER_MS, IN_FLIGHT] = [240, 110, 100];
const EASING = "cubic-bezier(.25, .7, .3, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} x @param {number} y */
const transformTo = (x, y, scale = 1) =>
  `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;

/** @param {Pile} pile */
function describePile({ key, place, cards }) {
  const name = place === HOME ? `${SUIT_NAMES[key]} foundation` : placeName(place);
  const hint = place === "h" ? ", key k" : "";
  const shown = place === HOME ? cards.slice(-1) : cards;
  return `${name}${hint}: ${shown.map(cardName).join(", ") || "empty"}`;
}

export class Board {
  zoom = 1;
  /** @type {Position | null} */
  position = null;
  /** @type {Pile[]} */
  piles = [];
  size = 0;
  /** @type {Map<string, HTMLElement>} */
  slots = new Map();
  cards = new Map(
    DECK.map((card) => [
      card,
      html("div", { class: "card", "data-card": card, "data-suit": card[1] }),
    ]),
  );
  /** @type {Map<string, string>} */
  #homes = new Map();
  /** @type {boolean | null} */
  #small = null;
  /** The most height that the frame has had since the screen last changed. */
  #tallest = { screen: "", height: 0 };
  #slotLayer = html("div", { class: "slots" });
  #cardLayer = html("div", { "aria-hidden": true });

  /** @param {HTMLElement} frame the box that the board fills, and scrolls in when zoomed */
  constructor(frame) {
    this.frame = frame;
    this.element = html("div", { class: "board" }, this.#slotLayer, this.#cardLayer);
    frame.append(this.element);
    new ResizeObserver(() => this.redraw()).observe(frame, { box: "border-box" });
  }

  redraw() {
    if (this.position) this.show(this.position, { animate: false });
  }

  /**
   * @param {Position} position
   * @param {{animate?: boolean, order?: string[][], speed?: number}} [options]
   *   `order` lists the groups of cards that set off one after another.
   * @returns {number} the milliseconds until every card has landed
   */
  show(position, { animate = true, order = [], speed = 1 } = {}) {
    this.position = position;
    this.#arrange(position);
    const moving = animate && !calm.matches;
    const stagger = Math.min(STAGGER_MS, 2200 / order.length) / speed;
    const absent = new Set(DECK);
    for (const { place, cards, x, y, scale, step } of this.piles) {
      for (const [index, card] of cards.entries()) {
        absent.delete(card);
        const turn = Math.max(
          0,
          order.findLastIndex((group) => group.includes(card)),
        );
        const timing = { delay: turn * stagger, duration: FLIGHT_MS / speed };
        const node = this.node(card);
        node.dataset.place = place;
        node.classList.toggle("covered", step > 0 && index < cards.length - 1);
        node.classList.toggle("buried", !step && index < cards.length - 2);
        this.#send(
          card,
          transformTo(x, y + index * step, scale),
          index + 1,
          moving ? timing : null,
        );
      }
    }
    for (const card of absent) this.node(card).remove();
    return moving ? Math.max(0, order.length - 1) * stagger + FLIGHT_MS / speed : 0;
  }

  /** Deals the cards out from the foot of the board. @param {Position} position */
  deal(position) {
    this.show(position, { animate: false });
    const { offsetWidth, offsetHeight } = this.frame;
    for (const node of this.cards.values()) {
      node.style.transform = transformTo((offsetWidth - this.size) / 2, offsetHeight + 8);
    }
    const rows = Array.from({ length: 13 }, (_, row) => position.columns.map((c) => c[row]));
    this.show(position, { order: rows, speed: 1.6 });
  }

  /** @param {string} card */
  node(card) {
    return /** @type {HTMLElement} */ (this.cards.get(card));
  }

  /** Gives a class to these cards and empty piles, and no others.
   * @param {string} name @param {string[]} [keys] cards, and the keys of piles */
  mark(name, keys = []) {
    for (const [key, node] of [...this.cards, ...this.slots]) {
      node.classList.toggle(name, keys.includes(key));
    }
  }

  /** What to mark to point at where a card would land. @param {Pick<Move, "card" | "to">} move */
  landing({ card, to }) {
    const key = to === HOME ? card[1] : to;
    return this.piles.find((pile) => pile.key === key)?.cards.at(-1) ?? key;
  }

  /** Holds cards off their places while they are dragged.
   * @param {string[]} cards @param {number} dx @param {number} dy */
  carry(cards, dx, dy) {
    const left = this.piles.find((pile) => pile.cards.includes(cards[0]))?.cards ?? [];
    this.cards.get(left[left.indexOf(cards[0]) - 1])?.classList.remove("covered");
    for (const [index, card] of cards.entries()) {
      const node = this.node(card);
      for (const animation of node.getAnimations()) animation.cancel();
      node.style.transform = `translate(${dx}px, ${dy}px) ${this.#homes.get(card)}`;
      node.style.zIndex = `${3 * IN_FLIGHT + index}`;
    }
  }

  /** The piles under a box on the screen, the most covered first.
   * @param {{left: number, top: number, right: number, bottom: number}} box */
  pilesUnder(box) {
    const origin = this.element.getBoundingClientRect();
    /** @param {Pile} pile */
    const overlap = ({ place, x, y, scale, floor }) => {
      const [left, top, size] = [origin.left + x, origin.top + y, this.size * scale];
      const bottom = floor
        ? origin.top + floor
        : isColumn(place)
          ? origin.bottom
          : top + size * CARD_HEIGHT;
      const wide = Math.min(box.right, left + size) - Math.max(box.left, left);
      const high = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      return Math.max(0, wide) * Math.max(0, high);
    };
    return this.piles.filter(overlap).sort((a, b) => overlap(b) - overlap(a));
  }

  #room() {
    const { offsetWidth: width, offsetHeight: height } = this.frame;
    const screen = `${width} ${innerHeight}`;
    const fullHeight = Math.max(height, screen === this.#tallest.screen ? this.#tallest.height : 0);
    this.#tallest = { screen, height: fullHeight };
    return { width, height, fullHeight, zoom: this.zoom };
  }

  /** @param {Position} position */
  #arrange(position) {
    const room = this.#room();
    const { size, small, width, height, piles } = layOut(room, position);
    [this.size, this.piles] = [size, piles];
    this.element.style.setProperty("--card", `${Math.floor(size)}px`);
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
    this.frame.style.overflowX = width > room.width ? "auto" : "";
    this.element.classList.toggle("wide", width > room.width);
    this.frame.style.overflowY = height > room.height ? "auto" : "";
    if (small !== this.#small) {
      for (const [card, node] of this.cards) node.replaceChildren(drawFace(card, small));
      this.#small = small;
    }
    if (piles.map(({ key }) => key).join() !== [...this.slots.keys()].join()) this.#makeSlots();
    for (const pile of piles) {
      const slot = /** @type {HTMLElement} */ (this.slots.get(pile.key));
      slot.style.transform = transformTo(pile.x, pile.y, pile.scale);
      slot.style.setProperty("--fan", `${Math.max(0, pile.cards.length - 1) * pile.step}px`);
      slot.setAttribute("aria-label", describePile(pile));
    }
  }

  #makeSlots() {
    this.slots.clear();
    for (const { key, place } of this.piles) {
      const slot = html("button", { type: "button", class: "slot", "data-slot": key });
      slot.classList.toggle("cell", isCell(place));
      slot.tabIndex = key === "1" ? 0 : -1;
      slot.append(place === HOME ? suitSymbol(key) : html("span", { "data-name": key }));
      this.slots.set(key, slot);
    }
    this.#slotLayer.replaceChildren(...this.slots.values());
  }

  /** @param {string} card @param {string} transform @param {number} layer
   * @param {{delay: number, duration: number} | null} timing */
  #send(card, transform, layer, timing) {
    const node = this.node(card);
    const settled = node.style.transform === transform && node.style.zIndex === `${layer}`;
    if (node.isConnected && settled) return;
    const flies = timing && node.isConnected;
    const { transform: from, zIndex: fromLayer } = flies ? getComputedStyle(node) : node.style;
    const travels =
      node.style.zIndex !== `${layer}` || !sameColumn(node.style.transform, transform);
    for (const animation of node.getAnimations()) animation.cancel();
    if (!node.isConnected) this.#cardLayer.append(node);
    this.#homes.set(card, transform);
    Object.assign(node.style, { transform, zIndex: layer });
    if (!flies) return;
    node.animate(
      { transform: [from, transform] },
      { ...timing, easing: EASING, fill: "backwards" },
    );
    if (!travels) return;
    // A card waits its turn in its old layer, and then flies over everything at rest.
    const above = IN_FLIGHT + layer;
    const layers = { zIndex: [fromLayer, above, above], offset: [0, 0.001, 1] };
    node.animate(layers, { ...timing, fill: "backwards" });
  }
}

/** @param {string} a @param {string} b two transforms */
const sameColumn = (a, b) => a.split(",")[0] === b.split(",")[0];
