// The fields that choose the rules, in the new-game dialog and on the solver page.

import { byId, field } from "./dom.js";
import { describeRules, leastCells, makeRules } from "./engine/rules.js";

export function readRules() {
  return makeRules({
    game: field("rule-game").value,
    build: field("rule-build").value,
    spaces: field("rule-spaces").value,
    cells: field("rule-cells").value,
    columns: field("rule-columns").value,
    supermove: field("rule-supermove").value,
    take_back: field("rule-take-back").checked,
  });
}

/** @param {Rules} rules */
export function showRules(rules) {
  for (const name of /** @type {const} */ ([
    "game",
    "build",
    "spaces",
    "cells",
    "columns",
    "supermove",
  ])) {
    field(`rule-${name}`).value = `${rules[name]}`;
  }
  field("rule-take-back").checked = rules.take_back;
  for (const option of byId("rule-cells").querySelectorAll("option")) {
    option.disabled = Number(option.value) < leastCells(rules.game);
  }
  byId("rules-summary").textContent = describeRules(rules);
}

/** @param {(rules: Rules) => void} [changed] */
export function watchRules(changed) {
  byId("rules").onchange = ({ target }) => {
    if (target === field("rule-game")) {
      const kept = { take_back: field("rule-take-back").checked };
      showRules(makeRules({ game: field("rule-game").value, ...kept }));
    }
    showRules(readRules());
    changed?.(readRules());
  };
}
