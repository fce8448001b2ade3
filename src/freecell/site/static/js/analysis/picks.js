import { checkChoice, checkWhole, FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { describeRules } from "../engine/rules.js";
import { RANGES } from "../tables.js";
import { cuts, grade, percentile } from "./difficulty.js";
import { LEVELS, MOST_PICKS, PATIENCE, RATING_STATES, SAMPLE_STATES } from "./shared.js";

/** Fewer if it is cancelled.
 * @param {SharedBudget} shared @param {number} count @param {PickOptions} options */
export async function pick(shared, count, { difficulty, seed }) {
  const wanted = checkWhole("count", count, [1, MOST_PICKS]);
  const state = checkWhole("seed", seed ?? Math.floor(Math.random() * 2 ** 52), RANGES.seed);
  const grades = gradesOf(difficulty);
  const { engine, rules } = shared;
  const rating = shared.unlimited();
  if (grades && !(await cuts(rating)).length && !shared.isOver()) {
    throw new FreeCellError(`Too few deals of ${describeRules(rules)} can be won to grade them.`);
  }
  /** @type {Picked[]} */
  const found = [];
  let inVain = 0;
  for (const deal of shuffledNumbers(BigInt(state))) {
    if (inVain >= PATIENCE) break;
    const start = engine.deal(deal, rules);
    const { verdict, states } = await shared.solve(start, { maxStates: SAMPLE_STATES });
    inVain += states + (verdict === "solved" ? RATING_STATES : 0);
    const fits =
      verdict === "solved" && (!grades || grades.includes(grade(await percentile(rating, start))));
    if (shared.isOver()) return found;
    if (!fits) continue;
    inVain = 0;
    if (found.push({ deal, numbering: "microsoft", rules, start }) === wanted) return found;
  }
  throw new FreeCellError(`A long search found ${counted(found.length, "such deal")}.`);
}

/** @param {PickOptions["difficulty"]} difficulty @returns {(number | null)[] | null} */
function gradesOf(difficulty) {
  if (difficulty === undefined || difficulty === null) return null;
  if (typeof difficulty === "number") return [checkWhole("difficulty", difficulty, [1, 10])];
  return LEVELS[checkChoice("difficulty", difficulty, Object.keys(LEVELS))];
}

/** @param {bigint} state */
function* shuffledNumbers(state) {
  /** @param {bigint} value */
  const wrap = (value) => BigInt.asUintN(64, value);
  const moved = new Map();
  for (let left = RANGES.ms[1]; left; ) {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let draw = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    draw = wrap((draw ^ (draw >> 27n)) * 0x94d049bb133111ebn);
    draw ^= draw >> 31n;
    if (draw >= 2n ** 64n - (2n ** 64n % BigInt(left))) continue;
    const place = Number(draw % BigInt(left)) + 1;
    yield moved.get(place) ?? place;
    moved.set(place, moved.get(left) ?? left);
    left--;
  }
}
