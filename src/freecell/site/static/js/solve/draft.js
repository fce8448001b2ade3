// Keeps all that is on the page, since someone following a win switches apps at every move and a
// phone may drop the tab. The draft lives in the tab's own history entry, so that a reload and Back
// find it and other tabs do not. The latest is also stored, for a visit that names no board.

import { checkWhole } from "../engine/errors.js";
import { checkPosition } from "../engine/position.js";
import { makeRules } from "../engine/rules.js";
import { Store } from "../saved/store.js";
import { DECK } from "../tables.js";
import { getValue, setValue } from "./fields.js";

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {Record<string, string | boolean>} fields
 * @property {Rules} rules the player's own, for a board that brings none
 * @property {Record<string, {of: string, rules: Rules}>} overrides by source: see rule-choice.js
 * @property {Position} layout the editor's, perhaps unfinished
 * @property {string} taken the last pasted position that the editor took over
 * @property {import("./picture.js").KeptPicture | null} picture
 * @property {string | null} task what is being asked
 * @property {number} effort 1 at first, and more after each "Search harder"
 * @property {KeptAnswer | null} answer the last, which may be to another question than the form's
 */
/**
 * @typedef {object} KeptAnswer
 * @property {string} task
 * @property {string} to all that it depends on
 * @property {any} found what the search gave
 * @property {number | null} step how many of its moves have been followed
 */

/** These say what the player's app does, so they hold for every board. */
const APP_FIELDS = ["automatic", "own-moves"];
const BOARD_FIELDS = ["deal-number", "board-text", "moves-text", "layout", "reverse", "notation"];
const FIELDS = [...BOARD_FIELDS, "mode", ...APP_FIELDS];
const RETRY_MS = 1000;

const store = new Store(() => {});
let [revision, retry] = [0, 0];

/** @param {string[]} names */
const valuesOf = (names) => Object.fromEntries(names.map((name) => [name, getValue(name)]));

/** @param {Draft["fields"]} values @param {string[]} names */
function showValues(values, names) {
  for (const name of names) if (name in values) setValue(name, values[name]);
}

/** @returns {Draft} */
const blankDraft = () => ({
  source: "deal",
  fields: {},
  rules: makeRules(),
  overrides: {},
  layout: { columns: [], cells: [], foundations: {} },
  taken: "",
  picture: null,
  task: null,
  effort: 1,
  answer: null,
});

/** A released site stored fewer keys. @param {any} data @returns {Draft} */
function checkDraft({ version: _, step: __, ...data }) {
  /** @type {Draft} */
  const draft = { ...blankDraft(), ...data, fields: { ...data.fields } };
  const { columns, cells, foundations } = draft.layout;
  const cards = [...columns.flat(), ...cells.filter((card) => card !== null)];
  if (!cards.every((card) => DECK.includes(card))) throw new Error("not a card");
  for (const rank of Object.values(foundations)) checkWhole("rank", rank, [0, 13]);
  for (const owner of [draft, ...Object.values(draft.overrides)]) {
    owner.rules = makeRules(owner.rules);
  }
  const reading = draft.picture?.reading;
  if (reading) checkPosition(reading.start, makeRules(reading.rules));
  return draft;
}

/**
 * Puts the fields back, and gives the rest.
 * @param {boolean} isLinked whether the address names a board or rules
 * @returns {{draft: Draft, from: "tab" | "link" | "latest"}}
 */
export function openDraft(isLinked) {
  /** @type {Draft | undefined} */
  const own = history.state?.draft;
  const latest = own || isLinked ? null : store.read("solver", checkDraft);
  const draft = { ...blankDraft(), ...(own ?? latest) };
  setValue("source", draft.source);
  showValues(draft.fields, FIELDS);
  if (own) return { draft, from: "tab" };
  showValues(store.read("solver-app", (data) => data) ?? {}, APP_FIELDS);
  return { draft, from: isLinked ? "link" : "latest" };
}

export function rememberApp() {
  store.write("solver-app", valuesOf(APP_FIELDS));
}

/** @param {Draft} draft @param {string} [address] */
export function keepDraft(draft, address = location.href) {
  Object.assign(draft, { source: getValue("source"), fields: valuesOf(FIELDS) });
  store.write("solver", draft);
  clearTimeout(retry);
  try {
    history.replaceState({ draft, revision: ++revision }, "", address);
  } catch {
    // Browsers limit how often a page may do this: Safari throws, and Chromium does nothing.
  }
  if (history.state?.revision !== revision) {
    retry = window.setTimeout(() => keepDraft(draft, address), RETRY_MS);
  }
}
