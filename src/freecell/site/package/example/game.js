// A game with its own table, which takes its deal, its rules and its hints from the engine.

import { load, makeRules } from "freecell-engine";

const [table, words, hint] = ["table", "words", "hint"].map((id) => document.getElementById(id));
const { engine, solver } = await load();
const rules = makeRules();
let [{ start: position }] = await solver.pick(1, rules, { difficulty: "easy" });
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
  const move = engine.legalMoves(position, rules).find((m) => m.card === held && m.to === place);
  if (move) position = engine.play(position, rules, move);
  held = move ? null : card;
  words.value = Object.values(position.foundations).every((rank) => rank === 13) ? "You won!" : "";
  draw(held ?? "");
}

hint.onclick = async () => {
  const asked = position;
  const { verdict, move, reason } = await solver.hint(asked, rules);
  if (asked !== position) return;
  words.value = move ? `${move.card} to ${move.to}. ${reason}.` : `This game is ${verdict}.`;
  draw(move?.card);
};

draw();
