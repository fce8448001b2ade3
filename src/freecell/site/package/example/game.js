// A game with its own table, which takes its deal, its rules and its hints from the engine.

import { load } from "freecell-engine";

const [table, words, hint] = ["table", "words", "hint"].map((id) => document.getElementById(id));
const { engine, solver } = await load();
const [{ deal }] = await solver.pick(1, {}, { difficulty: "easy" });
let position = engine.deal(deal);
let held = null;

function draw(...marked) {
  const { columns, cells, foundations } = position;
  const homes = Object.entries(foundations).map(([suit, rank]) => "-A23456789TJQK"[rank] + suit);
  table.replaceChildren(
    ...cells.map((card, index) => pile("abcd"[index], [card], marked)),
    ...homes.map((card) => pile("home", [card], marked)),
    ...columns.map((cards, index) => pile(`${index + 1}`, cards.length ? cards : [null], marked)),
  );
}

function pile(place, cards, marked) {
  const box = document.createElement("div");
  for (const card of cards) {
    const button = box.appendChild(document.createElement("button"));
    button.textContent = card ?? "·";
    button.classList.toggle("red", /[DH]$/.test(card));
    button.classList.toggle("marked", marked.includes(card));
    button.onclick = () => choose(place, card);
  }
  box.dataset.place = place;
  return box;
}

function choose(place, card) {
  const move = engine.legalMoves(position).find((m) => m.card === held && m.to === place);
  if (move) position = engine.play(position, move);
  held = move ? null : card;
  words.value = engine.isWon(position) ? "You won!" : "";
  draw(held ?? "");
}

hint.onclick = async () => {
  const asked = position;
  const { verdict, move, reason } = await solver.hint(asked, {});
  if (asked !== position) return;
  words.value = move ? `${move.card} to ${move.to}. ${reason}.` : `This game is ${verdict}.`;
  draw(move?.card);
};

draw();
