// Shows the positions that Python wrote into the page. It knows no rules.

/** @typedef {{columns: string[][], cells: (string | null)[], foundations: Record<string, number>}} Frame */

const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
const SYMBOLS = { C: "\u2663", D: "\u2666", H: "\u2665", S: "\u2660" };
const SUITS = Object.keys(SYMBOLS);
const [UPPER, LOWER, CARD_HEIGHT, FAN] = [0.35, 1.95, 1.2, 0.36];

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Frame[]} */
const frames = JSON.parse(byId("frames").textContent ?? "");
const last = frames.length - 1;
const table = byId("table");
const moves = [...byId("moves").querySelectorAll("button")];
const { columns, cells } = frames[0];
const slots = Math.max(columns.length, cells.length + SUITS.length);
const indent = (slots - columns.length) / 2;
const homeAt = slots - SUITS.length;
/** @type {Map<string, HTMLElement>} */
const cards = new Map();
let shown = 0;
let timer = 0;

/** @param {HTMLElement} element @param {number} x @param {number} y */
function put(element, x, y) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}

/** @param {string} className @param {string} text */
function add(className, text) {
  const element = table.appendChild(document.createElement("div"));
  element.className = className;
  element.appendChild(document.createElement("span")).textContent = text;
  return element;
}

function layTable() {
  const tallest = Math.max(...frames.map((f) => Math.max(1, ...f.columns.map((c) => c.length))));
  table.style.setProperty("--slots", String(slots));
  table.style.setProperty("--depth", String(LOWER + (tallest - 1) * FAN + CARD_HEIGHT));
  for (const i of cells.keys()) put(add("slot", "abcdefgh"[i]), i, UPPER);
  for (const i of columns.keys()) put(add("slot", String(i + 1)), indent + i, LOWER);
  for (const [i, suit] of SUITS.entries()) {
    const symbol = `${SYMBOLS[suit]}\ufe0e`; // as text, never as an emoji
    put(add("slot", symbol), homeAt + i, UPPER);
    for (const rank of RANKS) {
      const card = add("DH".includes(suit) ? "card red" : "card", rank.replace("T", "10") + symbol);
      Object.assign(card.dataset, { card: rank + suit, suit: symbol });
      cards.set(rank + suit, card);
    }
  }
}

/** Each card's place by name, its position across and down, and its depth. @param {Frame} frame */
function spots(frame) {
  /** @type {Map<string, [string, number, number, number]>} */
  const found = new Map();
  for (const card of cards.keys()) {
    found.set(card, ["home", homeAt + SUITS.indexOf(card[1]), UPPER, RANKS.indexOf(card[0])]);
  }
  for (const [i, card] of frame.cells.entries()) {
    if (card) found.set(card, ["abcdefgh"[i], i, UPPER, 0]);
  }
  for (const [i, column] of frame.columns.entries()) {
    for (const [depth, card] of column.entries()) {
      found.set(card, [String(i + 1), indent + i, LOWER + depth * FAN, depth]);
    }
  }
  return found;
}

/** @param {number} index */
function show(index) {
  moves[shown - 1]?.removeAttribute("aria-current");
  shown = Math.max(0, Math.min(last, index));
  const before = spots(frames[Math.max(0, shown - 1)]);
  for (const [name, [place, x, y, depth]] of spots(frames[shown])) {
    const card = /** @type {HTMLElement} */ (cards.get(name));
    const moved = before.get(name)?.[0] !== place;
    put(card, x, y);
    card.dataset.place = place;
    card.classList.toggle("moved", moved);
    card.style.zIndex = String(depth + (moved ? 100 : 1));
  }
  const piles = frames[shown].columns.map((c, i) => `Column ${i + 1}: ${c.join(" ") || "empty"}.`);
  table.setAttribute("aria-label", piles.join(" "));
  const move = moves[shown - 1];
  move?.setAttribute("aria-current", "step");
  byId("moves").scrollTop = move ? move.offsetTop - byId("moves").clientHeight / 2 : 0;
  byId("seek").value = String(shown);
  byId("caption").textContent = move
    ? `${shown} of ${last}: ${move.textContent}`
    : "The start. Press Play, or step with the arrow keys.";
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  show(shown === last ? 0 : shown + 1);
  if (shown === last) return pause();
  byId("play").textContent = "Pause";
  timer = setTimeout(play, Number(byId("speed").value));
}

/** @param {number} index */
function jump(index) {
  pause();
  show(index);
}

layTable();
show(0);
byId("first").onclick = () => jump(0);
byId("back").onclick = () => jump(shown - 1);
byId("next").onclick = () => jump(shown + 1);
byId("play").onclick = () => (timer ? pause() : play());
byId("seek").oninput = () => jump(Number(byId("seek").value));
for (const [i, move] of moves.entries()) move.onclick = () => jump(i + 1);
document.onkeydown = (event) => {
  const index = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
  if (index === undefined || event.altKey || event.target === byId("speed")) return;
  event.preventDefault();
  jump(index);
};
