// Lays out seeded random tables with the built site named as an argument, and checks each.

import assert from "node:assert/strict";
import { given, module, seeded } from "./node.mjs";

const { layOut } = await module("table/layout.js");
const { DECK } = await module("tables.js");

/** From a phone of 320 by 568, either way up, to a desktop; less the page round the table. */
const ROOMS = [
  [320, 406],
  [509, 281],
  [360, 478],
  [581, 321],
  [390, 682],
  [785, 351],
  [768, 862],
  [1288, 668],
  [1842, 980],
];
const CARD_HEIGHT = 1.4;
const LONGEST_RUN = 12;
const random = seeded(1);

/** A deal, on some of whose columns runs have been built with cards from the others. */
function randomPosition() {
  const [width, cells] = [4 + random(15), random(9)];
  const columns = Array.from({ length: width }, (_, i) => DECK.filter((_, n) => n % width === i));
  const growing = new Set(Array.from({ length: random(4) }, () => columns[random(width)]));
  for (const column of growing) {
    for (let count = random(LONGEST_RUN + 1); count--; ) {
      const source = columns[random(width)];
      if (source.length && !growing.has(source)) column.push(source.pop());
    }
  }
  return { columns, cells: Array(cells).fill(null), foundations: { C: 0, D: 0, H: 0, S: 0 } };
}

function boxOf({ x, y, cards, step, scale }, size) {
  const height = Math.max(0, cards.length - 1) * step + CARD_HEIGHT * size * scale;
  return { left: x, right: x + size * scale, top: y, bottom: y + height };
}

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const tiers = new Set();
for (let count = given.tables; count--; ) {
  const [[width, height], position] = [ROOMS[random(ROOMS.length)], randomPosition()];
  const table = layOut({ width, height, zoom: 1 }, position);
  const lengths = position.columns.map(({ length }) => length);
  const which = `${width} by ${height}, ${position.cells.length} cells, columns of ${lengths}`;
  assert.deepEqual([table.width, table.height], [width, height], `it scrolls: ${which}`);
  assert(table.size >= 20, `cards of ${table.size} pixels: ${which}`);
  const boxes = table.piles.map((pile) => boxOf(pile, table.size));
  for (const [index, box] of boxes.entries()) {
    const isInside = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    assert(isInside, `pile ${table.piles[index].key} is off the table: ${which}`);
    assert(!boxes.slice(0, index).some((other) => overlap(box, other)), `piles meet: ${which}`);
  }
  const columns = table.piles.slice(-lengths.length);
  const readable = table.size * (table.small ? 0.46 : 0.29);
  assert(
    columns.every(({ step }) => step >= readable - 0.01),
    `a rank is covered: ${which}`,
  );
  tiers.add(columns.filter(({ x }) => x === columns[0].x).length);
}
console.log(JSON.stringify({ tiers: [...tiers].sort() }));
