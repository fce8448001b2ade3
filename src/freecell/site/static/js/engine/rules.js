import { CHOICES, FITS, GAMES, RANGES, RULE_WORDS, SHAPED_DEALINGS, TITLE } from "../tables.js";
import { cardsInColumns, filledCells, inFull } from "./dealing.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError, quote } from "./errors.js";
import { counted } from "./numbers.js";
import { CELLS, rankOf, SUITS } from "./position.js";

/** @param {string} name @param {unknown} value @param {number} most */
function checkNumbers(name, value, most) {
  const isList = Array.isArray(value) && [...value].every(Number.isInteger);
  if (isList) return value.map((number) => checkWhole(`Each of ${name}`, number, [0, most]));
  throw new FreeCellError(`${name} must be a list of whole numbers, not ${quote(value)}.`);
}

/** Each gives its rule's value as it is kept, or throws.
 * @type {Record<string, (value: unknown) => unknown>} */
const CHECKS = {
  build: (value) => checkChoice("The way to build", value, CHOICES.build),
  spaces: (value) => checkChoice("The rule for spaces", value, CHOICES.spaces),
  cells: (value) => checkWhole("The number of cells", value, RANGES.cells),
  columns: (value) => checkWhole("The number of columns", value, RANGES.columns),
  supermove: (value) => checkChoice("The run-move rule", value, CHOICES.supermove),
  take_back(value) {
    if (typeof value === "boolean") return value;
    throw new FreeCellError("take_back must be true or false.");
  },
  heights: (value) =>
    typeof value === "string"
      ? checkChoice("heights, unless a list,", value, Object.keys(RULE_WORDS.heights))
      : checkNumbers("heights", value, 52),
  dealt_cells(value) {
    const cells = checkNumbers("dealt_cells", value, CELLS.length - 1).sort();
    if (new Set(cells).size === cells.length) return cells;
    throw new FreeCellError("dealt_cells names a cell twice.");
  },
  dealing: (value) => checkChoice("The way to deal", value, CHOICES.dealing),
  reserve: (value) => checkWhole("The reserve", value, RANGES.cells),
  title(value) {
    if (typeof value === "string" && new RegExp(`^${TITLE}$`, "u").test(value)) return value;
    throw new FreeCellError("A title must be one line of 1 to 60 characters.");
  },
};

export const KEYS = /** @type {(keyof Rules)[]} */ (["game", ...Object.keys(CHECKS)]);
/** Rules have these only where they differ from their named game. */
export const FILE_KEYS = KEYS.slice(KEYS.indexOf("heights"));

/** What differs from the named game, as keys and values. @param {Rules} rules */
export function changesIn(rules) {
  const usual = { ...GAMES[rules.game], game: rules.game, title: undefined };
  const changed = KEYS.filter(
    (key) => JSON.stringify(rules[key] ?? usual[key]) !== JSON.stringify(usual[key]),
  );
  return changed.map((key) => /** @type {[keyof Rules, any]} */ ([key, rules[key]]));
}

/** Whether one card may lie on another. @param {Rules} rules @param {string} card @param {string} onto */
export const fits = (rules, card, onto) =>
  rankOf(card) + 1 === rankOf(onto) && FITS[rules.build][card[1]].includes(onto[1]);

/** @param {Rules} rules @param {string} card */
export const fillsSpace = ({ spaces }, card) =>
  spaces === "any" || (spaces === "kings" && card[0] === "K");

/**
 * Checked rules. What is left out takes the game's own value.
 * @param {Partial<Record<keyof Rules, unknown>>} [wanted]
 * @returns {Rules}
 */
export function makeRules(wanted = {}) {
  checkKeys("rules", wanted, KEYS);
  const game = checkChoice("The game", wanted.game ?? "freecell", Object.keys(GAMES));
  const { build, spaces, cells, columns, supermove, take_back } = GAMES[game];
  const usual = { game, build, spaces, cells, columns, supermove, take_back };
  const given = Object.entries(givenRules(/** @type {Partial<Rules>} */ (wanted)));
  const checked = given.map(([key, value]) => [key, key === "game" ? game : CHECKS[key](value)]);
  const changes = changesIn({ ...usual, ...Object.fromEntries(checked) });
  return checkDealing({ ...usual, ...Object.fromEntries(changes) });
}

/** @param {Rules} rules */
function checkDealing(rules) {
  const { title, cells, columns, heights, dealing } = inFull(rules);
  const [least, dealt] = [filledCells(rules).length, cardsInColumns(rules)];
  checkWhole(`The number of cells in ${title}`, cells, [least, RANGES.cells[1]]);
  if (heights !== "even") checkChoice("With heights, dealing", dealing, SHAPED_DEALINGS);
  if (typeof heights === "string") return rules;
  if (heights.length === columns && heights.reduce((a, b) => a + b) === dealt) return rules;
  throw new FreeCellError(`heights must list ${columns} columns, and add up to ${dealt}.`);
}

/**
 * Gives a new position its rules. They are not enumerable, so that its JSON is that of a `start`.
 * @param {Position} position @param {Rules} rules @returns {Position}
 */
export const withRules = (position, rules) =>
  Object.defineProperty(position, "rules", { value: Object.freeze({ ...rules }) });

/**
 * The position's own rules, changed by those asked for. Naming a game starts afresh from its rules.
 * @param {Position} position @param {Partial<Rules> | null} [asked]
 */
export function rulesFor(position, asked) {
  const own = position?.rules;
  if (!own && (asked ?? null) === null) {
    throw new FreeCellError(
      "A position that was copied or built by hand has no rules: give them, or {} for FreeCell.",
    );
  }
  return changedRules(own ?? {}, asked ?? {});
}

/** Only the keys that have a value. @param {Partial<Rules>} asked @returns {Partial<Rules>} */
export function givenRules(asked) {
  checkKeys("rules", asked, KEYS);
  return Object.fromEntries(Object.entries(asked).filter(([, value]) => (value ?? null) !== null));
}

/** @param {Partial<Rules>} own @param {Partial<Rules>} asked */
export function changedRules(own, asked) {
  const given = givenRules(asked);
  return makeRules("game" in given ? given : { ...own, ...given });
}

/** @param {[keyof Rules, any]} change */
function inWords([rule, value]) {
  if (rule === "cells" || rule === "columns") return counted(value, rule.slice(0, -1));
  if (rule === "take_back") return value ? "taking back" : "no taking back";
  if (rule === "reserve") return `${value} in reserve`;
  if (rule === "dealt_cells") {
    return `dealt to ${CELLS.filter((_, cell) => value.includes(cell)).join("+") || "no cell"}`;
  }
  return Array.isArray(value) ? `heights ${value.join("+")}` : RULE_WORDS[rule][value];
}

/** "FreeCell, 2 cells": the game and whatever differs from its usual rules, after any title.
 * @param {Rules} rules */
export function describeRules({ title, ...rules }) {
  const words = [GAMES[rules.game].title, ...changesIn(rules).map(inWords)].join(", ");
  return title ? `"${title}": ${words}` : words;
}

/**
 * What a verdict rests on: "under the rules of FreeCell, 2 cells, with AD taken to be home".
 * @param {Rules} rules @param {string[]} [takenHome]
 */
export function describeGame(rules, takenHome = []) {
  const spans = SUITS.flatMap((suit) => {
    const cards = takenHome.filter((card) => card[1] === suit);
    cards.sort((a, b) => rankOf(a) - rankOf(b));
    return cards.length < 3 ? cards : `${cards[0]} through ${cards.at(-1)}`;
  });
  const listed = new Intl.ListFormat("en-GB").format(spans);
  return `under the rules of ${describeRules(rules)}${listed && `, with ${listed} taken to be home`}`;
}
