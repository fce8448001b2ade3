// The fields that choose the rules, in the new-game dialog and on the solver page.

import { byId, complaint, field } from "./dom.js";
import { filledCells, inFull } from "./engine/dealing.js";
import { describeRules, makeRules } from "./engine/rules.js";

const LISTS = /** @type {const} */ (["game", "build", "spaces", "cells", "columns", "supermove"]);

/** It also holds what a game from a file or a link has, and no field shows. */
let shown = makeRules();

export function readRules() {
  const chosen = Object.fromEntries(LISTS.map((name) => [name, field(`rule-${name}`).value]));
  return makeRules({ ...shown, ...chosen, take_back: field("rule-take-back").checked });
}

/** @param {Rules} rules */
export function showRules(rules) {
  shown = rules;
  for (const name of LISTS) field(`rule-${name}`).value = `${rules[name]}`;
  field("rule-take-back").checked = rules.take_back;
  field("rule-columns").disabled = Array.isArray(inFull(rules).heights);
  for (const option of byId("rule-cells").querySelectorAll("option")) {
    option.disabled = Number(option.value) < filledCells(rules).length;
  }
  byId("rules-summary").textContent = describeRules(rules);
  byId("rule-problem").textContent = "";
}

/** The game's own rules, but a player who turned taking back on keeps it. @param {string} game */
function namedRules(game) {
  const isKept = shown.take_back && !makeRules({ game: shown.game }).take_back;
  return makeRules({ game, take_back: isKept || undefined });
}

async function rulesInFile() {
  const [file] = field("rule-file").files ?? [];
  field("rule-file").value = ""; // so that the file can be mended and chosen again
  const { readRulesFile } = await import("./formats/rules-file.js");
  return file ? readRulesFile(file) : shown;
}

/** @param {(rules: Rules) => void} [changed] */
export function watchRules(changed) {
  byId("rules").onchange = async ({ target }) => {
    try {
      if (target === field("rule-file")) showRules(await rulesInFile());
      else if (target === field("rule-game")) showRules(namedRules(field("rule-game").value));
      else showRules(readRules());
    } catch (error) {
      byId("rule-problem").textContent = complaint(error);
      return;
    }
    changed?.(shown);
  };
}
