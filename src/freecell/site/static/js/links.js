// Addresses. The query holds the deal and the rules. A position goes in the fragment, which
// browsers never send to a server. An address without `v` is version 1.

import { checkChoice, checkPysolNumber, checkWhole, FreeCellError } from "./engine/errors.js";
import { checkPosition, SUITS } from "./engine/position.js";
import { changesIn, FILE_KEYS, KEYS, makeRules, withRules } from "./engine/rules.js";
import { NUMBERINGS, RANGES } from "./tables.js";

const VERSION = "1";
const CUSTOM_VERSION = "2"; // has keys that a reader of version 1 would pass over
const DEAL_NAMES = /** @type {const} */ (["ms", "deal", "seed", "pysol"]);
const NOUNS = { deal: "A deal number", seed: "A seed" };

/** A query or fragment as a lookup by lower-case name. @param {string} text */
export function parameters(text) {
  const pairs = [...new URLSearchParams(text.slice(1).replaceAll("&amp;", "&"))];
  /** @param {string} name */
  const get = (name) => {
    const values = new Set(pairs.filter(([key]) => key.toLowerCase() === name).map(([, v]) => v));
    if (values.size > 1) throw new FreeCellError(`The address gives “${name}” more than once.`);
    return [...values].at(0);
  };
  if (![VERSION, CUSTOM_VERSION].includes(get("v") ?? VERSION)) {
    throw new FreeCellError("This link was made by a newer version of the site.");
  }
  return get;
}

/** @param {(typeof DEAL_NAMES)[number]} name @param {unknown} value @returns {Deal} */
export function checkDeal(name, value) {
  if (name === "pysol") return { number: checkPysolNumber(value), numbering: name };
  const kind = name === "ms" ? "deal" : name;
  const number = checkWhole(NOUNS[kind], value, RANGES[kind]);
  return { number, numbering: name === "seed" ? "seeded" : "microsoft" };
}

/** @param {string} numbering */
export const parameterFor = (numbering) =>
  numbering === "seeded" ? "seed" : numbering === "pysol" ? numbering : "deal";

/** A deal as people type it: 617, #617, ms617, 1,000,000 or seed:739. @param {string} text */
export function typedDeal(text) {
  const [, prefix, rest] = /^(seed|pysol|ms|#|)[:\s#]*(.*)$/is.exec(text.trim()) ?? [];
  const digits = /^\d{1,3}([, ]\d{3})+$/.test(rest) ? rest.replace(/\D/g, "") : rest;
  const name = prefix.toLowerCase();
  return checkDeal(name === "seed" || name === "pysol" ? name : "deal", digits);
}

/** @returns {Deal} */
export function randomDeal() {
  return { number: 1 + Math.floor(Math.random() * RANGES.ms[1]), numbering: "microsoft" };
}

/** @param {Deal} deal */
export const dealName = (deal) => `${NUMBERINGS[deal.numbering].noun} ${deal.number}`;

/** @param {Position} position */
function writePosition({ columns, cells, foundations }) {
  return [
    columns.map((column) => column.join("")).join("."),
    cells.join("."),
    SUITS.map((suit) => foundations[suit]).join("."),
  ].join("-");
}

/** @param {string} text @param {Rules} rules */
function readPosition(text, rules) {
  const [columns, cells, homes, ...more] = text.split("-").map((part) => part.split("."));
  const isWhole = homes?.every((rank) => /^\d{1,2}$/.test(rank)) && homes.length === SUITS.length;
  if (!isWhole || more.length) throw new FreeCellError("The position in this link is cut short.");
  const position = {
    columns: columns.map((column) => column.toUpperCase().match(/..?/g) ?? []),
    cells: rules.cells || cells.join(".") ? cells.map((card) => card.toUpperCase() || null) : [],
    foundations: Object.fromEntries(SUITS.map((suit, index) => [suit, Number(homes[index])])),
  };
  return withRules(checkPosition(position, rules), rules);
}

/** @param {keyof Rules} name @param {string} [text] */
function ruleValue(name, text) {
  if (text === undefined) return text;
  if (name === "take_back") return checkChoice(name, text, ["0", "1"]) === "1";
  const isList = ["heights", "dealt_cells"].includes(name) && /^(\d\d?(\.\d\d?)*)?$/.test(text);
  return isList ? (text.match(/\d+/g) ?? []).map(Number) : text;
}

/**
 * What an address asks for, in its query or its fragment. `rules` is null if it gives neither rules nor cards.
 * @param {{search: string, hash: string}} address
 */
export function readAddress({ search, hash }) {
  const query = parameters(`?${search.slice(1)}&${hash.slice(1)}`);
  const named = DEAL_NAMES.filter((name) => query(name) !== undefined);
  if (named.length > 1) throw new FreeCellError(`Give only one of ${named.join(" and ")}.`);
  const deal = named.length ? checkDeal(named[0], query(named[0])) : null;
  const wanted = KEYS.map((name) => [name, ruleValue(name, query(name))]);
  const rules = makeRules(Object.fromEntries(wanted));
  const position = query("position");
  const start = position === undefined ? null : readPosition(position, rules);
  const given = deal || start || KEYS.some(query);
  return { deal, start, rules: given ? rules : null };
}

/** The query and fragment that reproduce a game. @param {Omit<Setup, "daily">} setup */
export function writeAddress({ deal, rules, start }) {
  const query = new URLSearchParams();
  if (deal) {
    const isShort = deal.numbering === "microsoft" && Number(deal.number) <= RANGES.ms[1];
    query.set(isShort ? "ms" : parameterFor(deal.numbering), `${deal.number}`);
  }
  if (rules.game !== "freecell") query.set("game", rules.game);
  for (const [name, value] of changesIn(rules)) {
    query.set(name, name === "take_back" ? `${Number(value)}` : [value].flat().join("."));
  }
  const version = FILE_KEYS.some((name) => query.has(name)) ? CUSTOM_VERSION : VERSION;
  if (version !== VERSION) query.set("v", version);
  const search = `${query}` && `?${query}`;
  return start ? `${search}#v=${version}&position=${writePosition(start)}` : search;
}

/** @param {string} page @param {Omit<Setup, "daily">} setup @param {Record<string, string>} [more] */
export function linkTo(page, setup, more = {}) {
  const link = new URL(`../../${page}/${writeAddress(setup)}`, import.meta.url);
  for (const [name, value] of Object.entries(more)) link.searchParams.set(name, value);
  return link.href;
}

/** @param {string} date @param {Record<string, string>} [more] */
export const linkToDay = (date, more = {}) =>
  new URL(`../../daily/?${new URLSearchParams({ date, ...more })}`, import.meta.url).href;
