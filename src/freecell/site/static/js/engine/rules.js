import { CHOICES, FITS, GAMES, RANGES } from "../tables.js";
import { checkChoice, checkKeys, checkWhole, FreeCellError } from "./errors.js";
import { counted } from "./numbers.js";

const KEYS = ["game", "build", "spaces", "cells", "columns", "supermove", "take_back"];

/** @param {string} game */
export const leastCells = (game) => Math.max(-1, ...GAMES[game].dealt_cells) + 1;

/** Whether one card may lie on another. @param {Rules} rules @param {string} card @param {string} onto */
export const fits = (rules, card, onto) => FITS[rules.build][card].includes(onto);

/**
 * Checked rules. What is left out takes the game's own value, as `build` and `spaces` always do.
 * @param {Partial<Record<keyof Rules, unknown>>} [wanted]
 * @returns {Rules}
 */
export function makeRules(wanted = {}) {
  checkKeys("rules", wanted, KEYS);
  const game = checkChoice("The game", wanted.game ?? "freecell", Object.keys(GAMES));
  const { title, build, spaces, cells, columns } = GAMES[game];
  const takeBack = wanted.take_back ?? false;
  if (typeof takeBack !== "boolean") throw new FreeCellError("take_back must be true or false.");
  return {
    game,
    build,
    spaces,
    cells: checkWhole(`The number of cells in ${title}`, wanted.cells ?? cells, [
      leastCells(game),
      RANGES.cells[1],
    ]),
    columns: checkWhole("The number of columns", wanted.columns ?? columns, RANGES.columns),
    supermove: checkChoice("The run-move rule", wanted.supermove ?? "doubling", CHOICES.supermove),
    take_back: takeBack,
  };
}

/** "FreeCell, 2 cells": the game and whatever differs from its usual rules. @param {Rules} rules */
export function describeRules(rules) {
  const usual = GAMES[rules.game];
  return [
    usual.title,
    rules.cells !== usual.cells && counted(rules.cells, "cell"),
    rules.columns !== usual.columns && counted(rules.columns, "column"),
    rules.supermove === "single" && "one card a move",
    rules.supermove === "additive" && "additive run moves",
    rules.take_back && "taking back",
  ]
    .filter(Boolean)
    .join(", ");
}
