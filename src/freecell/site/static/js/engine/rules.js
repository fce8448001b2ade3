import { CHOICES, FITS, GAMES, RANGES, RULE_WORDS } from "../tables.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError } from "./errors.js";
import { counted } from "./numbers.js";
import { rankOf, SUITS } from "./position.js";

const KEYS = ["game", "build", "spaces", "cells", "columns", "supermove", "take_back"];

/** @param {string} game */
export const leastCells = (game) => Math.max(-1, ...GAMES[game].dealt_cells) + 1;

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
  const { title, build, spaces, cells, columns, supermove } = GAMES[game];
  const takeBack = wanted.take_back ?? false;
  if (typeof takeBack !== "boolean") throw new FreeCellError("take_back must be true or false.");
  return {
    game,
    build: checkChoice("The way to build", wanted.build ?? build, CHOICES.build),
    spaces: checkChoice("The rule for spaces", wanted.spaces ?? spaces, CHOICES.spaces),
    cells: checkWhole(`The number of cells in ${title}`, wanted.cells ?? cells, [
      leastCells(game),
      RANGES.cells[1],
    ]),
    columns: checkWhole("The number of columns", wanted.columns ?? columns, RANGES.columns),
    supermove: checkChoice("The run-move rule", wanted.supermove ?? supermove, CHOICES.supermove),
    take_back: takeBack,
  };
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

/** "FreeCell, 2 cells": the game and whatever differs from its usual rules. @param {Rules} rules */
export function describeRules(rules) {
  const usual = GAMES[rules.game];
  /** @param {"build" | "spaces" | "supermove"} rule */
  const other = (rule) => rules[rule] !== usual[rule] && RULE_WORDS[rule][rules[rule]];
  return [
    usual.title,
    other("build"),
    other("spaces"),
    rules.cells !== usual.cells && counted(rules.cells, "cell"),
    rules.columns !== usual.columns && counted(rules.columns, "column"),
    other("supermove"),
    rules.take_back && "taking back",
  ]
    .filter(Boolean)
    .join(", ");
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
