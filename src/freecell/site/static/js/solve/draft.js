// Keeps what has been entered, since someone copying from another app switches away often.

import { field } from "../dom.js";
import { checkWhole } from "../engine/errors.js";
import { makeRules } from "../engine/rules.js";
import { Store } from "../saved/store.js";
import { DECK } from "../tables.js";

const FIELDS = ["deal-number", "board-text", "moves-text", "layout", "notation"];
const store = new Store(() => {});

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {Rules} rules
 * @property {Position} layout the editor's, perhaps unfinished
 * @property {string | null} task what was last asked
 * @property {number} step how far its line had been followed
 * @property {Record<string, string>} fields
 */

/** @param {any} data @returns {Draft} */
function checkDraft(data) {
  const { columns, cells, foundations } = data.layout;
  const cards = [...columns.flat(), ...cells.filter(Boolean)];
  for (const rank of Object.values(foundations)) checkWhole("rank", rank, [0, 13]);
  if (!cards.every((card) => DECK.includes(card))) throw new Error("not a card");
  return { ...data, rules: makeRules(data.rules), fields: { ...data.fields } };
}

/** Puts the fields back, and gives the rest. */
export function restoreDraft() {
  const draft = store.read("solver", checkDraft);
  for (const id of draft ? FIELDS : []) field(id).value = draft?.fields[id] ?? "";
  return draft;
}

/** @param {Partial<Draft>} changes */
export function saveDraft(changes) {
  const fields = Object.fromEntries(FIELDS.map((id) => [id, field(id).value]));
  store.write("solver", { ...store.read("solver", checkDraft), ...changes, fields });
}
