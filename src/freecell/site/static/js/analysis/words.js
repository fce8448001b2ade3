// Adds the words of `freecell.analysis.words` to the coach's facts.

import { inFull } from "../engine/dealing.js";
import { DECK, SUIT_SYMBOLS } from "../tables.js";
import { COUNTS, NOUNS, WORDS } from "./shared.js";

/** @param {string} key @param {any} value */
function word(key, value) {
  if (key in NOUNS) return `${COUNTS[value] ?? value} ${NOUNS[key]}${value === 1 ? "" : "s"}`;
  return typeof value === "string" ? value[0].replace("T", "10") + SUIT_SYMBOLS[value[1]] : value;
}

/** The sentence for the facts' `kind`. @param {string} topic @param {Facts} facts */
export const say = (topic, facts) =>
  WORDS[topic][facts.kind].replace(/\{(\w+)\}/g, (_, key) => word(key, facts[key]));

/** @param {string} topic @param {Facts} facts */
function sayGoal(topic, { goal, start, rules }) {
  const inReserve = start.cells.slice(0, inFull(rules).reserve).includes(goal.card);
  return say(topic, inReserve && goal.kind === "unparks" ? { ...goal, kind: "unreserves" } : goal);
}

/** @param {Facts} loss */
export function reasonFor(loss) {
  const rescues = ["cell", "take_back"].filter((name) => loss[`with_${name}`].length);
  const sentences = [say("loss", loss)];
  const kind = rescues.length === 1 ? rescues[0] : "either";
  if (rescues.length) sentences.push(say("rescue", { ...loss, kind }));
  return sentences.join(" ");
}

/** @param {Facts | null} loss */
export const withReason = (loss) => loss && { ...loss, reason: reasonFor(loss) };

/** A loss's reason, for a position in which the losing move is still to be made.
 * @param {string} move what to call that move @param {string} reason */
export const after = (move, reason) =>
  `After ${move}, ${reason[0].toLowerCase()}${reason.slice(1)}`;

/** @param {Facts} facts */
export function wordedHint({ line, warnings, ...facts }) {
  const { goal } = facts;
  return {
    ...facts,
    move: line[0] ?? null,
    reason: goal && sayGoal("goal", facts),
    nudge: goal && sayGoal("nudge", facts),
    warnings: warnings.map(wordedWarning),
  };
}

/** @param {Facts} warning */
function wordedWarning(warning) {
  const loss = withReason(warning.loss);
  const sentence = say("warning", { ...warning, card: warning.move.card });
  return { ...warning, loss, reason: `${sentence} ${after("that", reasonFor(warning.loss))}` };
}

/** @param {Facts} facts */
export function wordedExplanation({ line, ...facts }) {
  const loss = withReason(facts.loss);
  const { open, won } = WORDS.winnable;
  const howToWin = facts.goal ? `${open} ${sayGoal("nudge", facts)}` : won;
  return {
    ...facts,
    reason: facts.verdict === "solved" ? howToWin : (loss?.reason ?? null),
    trapped: facts.loss?.trapped ?? [],
    furthest: facts.loss?.furthest ?? line,
    loss,
  };
}

/** @param {Facts} facts @param {Move[][]} steps @param {boolean} [annotate] */
export function wordedReview({ annotations: grades, ...facts }, steps, annotate) {
  const loss = withReason(facts.loss);
  const hasCulprit = facts.outcome === "lost";
  /** @type {Facts[]} */
  const graded = grades;
  const annotations = graded.map(({ is_key, ...grade }, index) => {
    const better = grade.better_line[0] ?? null;
    return { number: index + 1, move: steps[index][0], ...grade, better };
  });
  const keyMoves = graded.flatMap((grade, index) => (grade.is_key ? [index + 1] : []));
  return {
    ...facts,
    losing_move: hasCulprit ? facts.first_lost : null,
    played_move: hasCulprit ? steps[facts.last_winnable][0] : null,
    better_move: facts.better_line[0] ?? null,
    reason: loss?.reason ?? null,
    loss,
    ...(annotate && { annotations, key_moves: keyMoves }),
  };
}

/** A sentence with its cards as codes, which the page draws and speaks. @param {string} text */
export function withCodes(text) {
  for (const card of DECK) text = text.replaceAll(word("card", card), card);
  return text;
}
