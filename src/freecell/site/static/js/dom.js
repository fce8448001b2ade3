// Small helpers for the page. Text is only ever added as text.

import { FreeCellError } from "./engine/errors.js";
import { CARD_CODE, cardName, spoken } from "./engine/words.js";
import { SUIT_SYMBOLS } from "./tables.js";

export const IMAGES = new URL("../images/", import.meta.url).href;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @template {Element} T @param {T} node @param {object} attributes @param {(Node | string)[]} children */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} tag @param {object} [attributes] @param {(Node | string)[]} children */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {object} [attributes] @param {Node[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} label @param {() => unknown} action */
export function button(label, action) {
  const node = html("button", { type: "button", class: "button" }, label);
  node.onclick = action;
  return node;
}

/** @param {string} suit */
export const suitSymbol = (suit) =>
  svg(
    "svg",
    { viewBox: "-10.5 -10.5 21 21", "aria-hidden": true },
    svg("use", { href: `${IMAGES}cards.svg#${suit}` }),
  );

/** A card's rank and suit, to stand in a line of text. @param {string} card */
export const chip = (card) =>
  html(
    "span",
    { class: "chip", role: "img", "aria-label": cardName(card), "data-suit": card[1] },
    card[0].replace("T", "10"),
    html("span", { class: "unseen" }, SUIT_SYMBOLS[card[1]]),
    suitSymbol(card[1]),
  );

/** A sentence with its cards drawn. @param {string} text */
export const withChips = (text) =>
  text.split(CARD_CODE).map((part, index) => (index % 2 ? chip(part) : part));

/** Tells a screen reader. Each sentence is a new node, so a repeat is read too. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(html("p", {}, spoken(text)));
  if (log.children.length > 5) log.firstElementChild?.remove();
}

/** The message of a bad-input error. Any other error is a fault, and goes on. @param {unknown} error */
export function complaint(error) {
  if (error instanceof FreeCellError) return error.message;
  throw error;
}

/** Why a page could not start. @param {unknown} error */
export function startFailure(error) {
  if (typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError) {
    return "This browser lacks WebAssembly with SIMD, which the game needs. Please update it.";
  }
  return "The game could not be loaded. Check your connection, then reload the page.";
}

/** Copies text, and says whether that worked. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page opened over plain HTTP from another device has no clipboard interface.
    const holder = /** @type {HTMLTextAreaElement} */ (html("textarea", { class: "unseen" }, text));
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    return copied;
  }
}
