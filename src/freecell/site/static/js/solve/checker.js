// The dialog that checks one card of a picture: its patch, enlarged, beside the likeliest cards.

import { byId, chip, dialog, field, html, svg } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { CELLS, HOME, isColumn, pile, SUITS } from "../engine/position.js";
import { placeName } from "../engine/words.js";
import { DECK, SUIT_NAMES, SUIT_SYMBOLS } from "../tables.js";
import { correctCard, doubted, moveCard, placeOf } from "./corrections.js";

/** @import { Reading, Sight } from "./corrections.js" */

const MOST_CHOICES = 3;
/** A patch's width, in widths of its card. A doubt about a place needs the neighbours too. */
const [CLOSE_UP, WITH_NEIGHBOURS] = [1.5, 4.5];
const PATCH_SHAPE = 0.6;
const DOUBTS = {
  card: "It is hard to read. Which card is it?",
  place: "Its place is in doubt.",
  depth: "Its column may have a card more or fewer here.",
  missing: "It was not found in the picture. Where is it?",
};

/** @param {Position} position @param {string} card */
function whereabouts(position, card) {
  const place = placeOf(position, card);
  if (!isColumn(place)) return placeName(place);
  const column = pile(position, place);
  return `${placeName(place)}, card ${column.indexOf(card) + 1} of ${column.length}`;
}

/** The card's surroundings, or the whole picture if it was not seen.
 * @param {string} address @param {NonNullable<Reading["size"]>} size @param {Sight} sight */
function drawPatch(address, size, { box, doubt }) {
  const picture = svg("image", { href: address, ...size });
  if (!box) return svg("svg", { viewBox: `0 0 ${size.width} ${size.height}` }, picture);
  const reach = doubt === "place" || doubt === "depth" ? WITH_NEIGHBOURS : CLOSE_UP;
  const width = Math.max(box.width * reach, (1.2 * box.height) / PATCH_SHAPE);
  const height = width * PATCH_SHAPE;
  const corner = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return svg("svg", { viewBox: [...corner, width, height].join(" ") }, picture, svg("rect", box));
}

/** @param {string} id @param {string[][]} options each a value and its label @param {string} chosen */
function offer(id, options, chosen) {
  byId(id).replaceChildren(...options.map(([value, label]) => html("option", { value }, label)));
  field(id).value = chosen;
}

export class Checker {
  #reading;
  #address;
  #card = "";

  /**
   * @param {Reading} reading @param {string | null} address the picture's, if it is still at hand
   * @param {import("../table/board.js").Board} board @param {() => void} corrected
   */
  constructor(reading, address, board, corrected) {
    this.#reading = reading;
    this.#address = address;
    this.board = board;
    this.corrected = corrected;
    dialog("checker").onclose = () => board.mark("held");
    byId("checker-place").onchange = () => this.#offerDepths();
    byId("checker-suit").oninput = () => this.#offerRanks();
    byId("checker-move").onclick = () => {
      const [place, depth] = [field("checker-place").value, Number(field("checker-depth").value)];
      this.#apply(() => moveCard(reading, this.#card, place, depth));
    };
  }

  /** @param {string} card */
  open(card) {
    const { start, cards, settled, size } = this.#reading;
    const { doubt } = cards[card];
    this.#card = card;
    this.board.mark("held", [card]);
    byId("checker-title").replaceChildren(chip(card), ` in ${whereabouts(start, card)}`);
    const sure = settled.includes(card)
      ? "The deal’s number settled this card."
      : "Which card is it?";
    const others = doubted(this.#reading).filter((one) => one !== card).length;
    const left = others ? ` ${counted(others, "more card")} in doubt.` : "";
    byId("checker-why").textContent = (doubt ? DOUBTS[doubt] : sure) + left;
    const patch = this.#address && size ? [drawPatch(this.#address, size, cards[card])] : [];
    byId("patch").replaceChildren(...patch);
    byId("patch").hidden = !patch.length;
    this.#offerChoices();
    this.#offerNeighbours();
    this.#offerPlaces();
    field(`checker-suit-${card[1]}`).checked = true;
    this.#offerRanks();
    byId("checker-other").toggleAttribute("open", false);
    byId("checker-moving").toggleAttribute("open", doubt !== null && doubt !== "card");
    if (!dialog("checker").open) dialog("checker").showModal();
    byId("choices").hidden = doubt === "missing";
    const first =
      doubt === "missing" ? byId("checker-place") : byId("choices").querySelector("button");
    first?.focus();
    dialog("checker").scrollTop = 0;
  }

  #offerChoices() {
    const { alternatives } = this.#reading.cards[this.#card];
    // Where the reader has no second thought, the likeliest is the other suit of the same colour.
    const twin = this.#card[0] + SUITS.toReversed()[SUITS.indexOf(this.#card[1])];
    const rivals = [...alternatives, twin, ...doubted(this.#reading)];
    const choices = [...new Set([this.#card, ...rivals])].slice(0, MOST_CHOICES);
    const buttons = choices.map((card) => this.#cardButton(card, "data-choice"));
    buttons[0].append(html("small", {}, "as shown"));
    byId("choices").replaceChildren(...buttons);
  }

  #offerRanks() {
    const suit = SUITS.find((one) => field(`checker-suit-${one}`).checked);
    const cards = DECK.filter((card) => card[1] === suit);
    byId("ranks").replaceChildren(...cards.map((card) => this.#cardButton(card, "data-correct")));
  }

  /** @param {string} actual @param {string} attribute */
  #cardButton(actual, attribute) {
    const button = html("button", { type: "button", [attribute]: actual }, chip(actual));
    button.onclick = () => this.#apply(() => correctCard(this.#reading, this.#card, actual));
    return button;
  }

  /** A finger may miss a narrow strip, and the keyboard reaches only a pile's last card. */
  #offerNeighbours() {
    const { start } = this.#reading;
    const cards = pile(start, placeOf(start, this.#card), this.#card[1]);
    for (const [id, offset] of Object.entries({ "checker-above": -1, "checker-below": 1 })) {
      const neighbour = cards[cards.indexOf(this.#card) + offset];
      field(id).disabled = !neighbour;
      byId(id).onclick = () => this.open(neighbour);
    }
  }

  #offerPlaces() {
    const { start } = this.#reading;
    const columns = start.columns.map((_, index) => `${index + 1}`);
    const cells = CELLS.filter((_, index) => [null, this.#card].includes(start.cells[index]));
    const places = [...columns, ...cells].map((place) => [place, placeName(place)]);
    const home = [HOME, `home, with the lower ${SUIT_NAMES[this.#card[1]]}`];
    offer("checker-place", [...places, home], placeOf(start, this.#card));
    this.#offerDepths();
  }

  #offerDepths() {
    const place = field("checker-place").value;
    const column = isColumn(place) ? pile(this.#reading.start, place) : [];
    const others = column.filter((card) => card !== this.#card);
    const labels = [
      "nothing",
      ...others.map((card) => card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]),
    ];
    const depth = column.includes(this.#card) ? column.indexOf(this.#card) : others.length;
    const options = labels.map((label, index) => [`${index}`, label]);
    offer("checker-depth", options, `${depth}`);
    field("checker-depth").disabled = !others.length;
  }

  /** Goes on to the next card in doubt, if there is one. @param {() => void} change */
  #apply(change) {
    change();
    this.corrected();
    const [next] = doubted(this.#reading);
    if (!next) return dialog("checker").close();
    this.open(next);
  }
}
