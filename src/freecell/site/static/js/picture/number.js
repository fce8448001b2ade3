// A starting layout's deal number, by the argument in `freecell.analysis.numbers`.

import { DECK, GAMES, RANGES } from "../tables.js";

const [CYCLE, HALF] = [2 ** 17, 2 ** 32];

/** @param {number} state */
const next = (state) => (Math.imul(state, 214013) + 2531011) >>> 0;

/** @param {Engine} engine @param {Position} start @param {Rules} rules @returns {Deal | null} */
export function findDeal(engine, start, rules) {
  if (GAMES[rules.game].dealing !== "round") return null;
  const rows = DECK.map((_, i) => start.columns[i % rules.columns][Math.floor(i / rules.columns)]);
  const deck = [...DECK];
  const picks = [...rows, ...start.cells].flatMap((card) => {
    const pick = deck.indexOf(card ?? "");
    if (pick >= 0) deck[pick] = `${deck.at(-1)}`;
    return pick >= 0 && deck.pop() ? [pick] : [];
  });
  /** @param {number} number @param {(draw: number, left: number, pick: number) => boolean} fits */
  const draws = (number, fits) => {
    let state = number;
    return picks.every((pick, dealt) => {
      state = next(state);
      const draw = state >>> 16;
      return fits(
        number >= HALF ? draw + 1 : number >= HALF / 2 ? draw | 0x8000 : draw & 0x7fff,
        52 - dealt,
        pick,
      );
    });
  };
  for (const base of deck.length ? [] : [0, HALF]) {
    const found = [];
    for (let ending = base; ending < base + CYCLE; ending++) {
      if (!draws(ending, (draw, left, pick) => left % 2 === 1 || (draw - pick) % 2 === 0)) continue;
      for (let number = ending; number < base + HALF; number += CYCLE) {
        if (number >= RANGES.deal[0] && draws(number, (draw, left, pick) => draw % left === pick))
          found.push(number);
      }
    }
    const number = Math.min(...found);
    const isDealt =
      found.length && JSON.stringify(engine.deal(number, rules)) === JSON.stringify(start);
    if (isDealt) return { number, numbering: "microsoft" };
  }
  return null;
}
