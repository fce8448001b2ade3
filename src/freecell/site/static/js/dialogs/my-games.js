// The history: every game, finished or not, to resume, replay, report on or copy.

import { button, byId, copy, dialog, html } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { writeMoves } from "../formats/moves/writer.js";
import { linkTo, linkToDay } from "../links.js";
import { clockTime, gameName, rulesLine } from "../play/status.js";
import { movesIn } from "../saved/saved-games.js";
import { winName } from "./outcome.js";

const ROWS_AT_A_TIME = 30;

/**
 * @typedef {object} Entry
 * @property {Setup} setup
 * @property {SavedGame | null} saved null once its moves have been dropped to make room
 * @property {Ending["kind"] | "open"} state
 * @property {string[]} aids
 * @property {number} moves
 * @property {number} seconds
 * @property {number} at
 */

/** The latest first. @param {Session} session @returns {Entry[]} */
function entries({ savedGames }) {
  const totals = savedGames.journal.tally();
  const games = savedGames.list();
  const kept = games.map((saved) => {
    const { id, seconds, savedAt: at } = saved;
    const result = totals.results.get(id);
    const standing = { moves: movesIn(saved).length, seconds, aids: totals.aidsOf(id) };
    const state = result?.kind ?? (savedGames.isWon(saved) ? "won" : "open");
    return { ...standing, ...(state === "won" && result), setup: saved, saved, state, at };
  });
  const ids = new Set(games.map(({ id }) => id));
  const dropped = [...totals.results.values()]
    .filter(({ game }) => !ids.has(game))
    .map((end) => ({ ...end, setup: { ...end, start: null }, saved: null, state: end.kind }));
  return /** @type {Entry[]} */ ([...kept, ...dropped]).sort((a, b) => b.at - a.at);
}

/** @param {Entry} entry @param {Record<string, string>} [more] */
function address({ setup, saved }, more = {}) {
  const query = saved ? { saved: saved.id, ...more } : {};
  return setup.daily ? linkToDay(setup.daily, query) : linkTo("freecell", setup, query);
}

/** @param {Session} session @param {string} id */
function copyButton({ savedGames, engine }, id) {
  const node = button("Copy moves", async () => {
    const game = savedGames.load(id);
    const copied = game && (await copy(writeMoves(game.start, game.rules, engine, game.moves)));
    node.textContent = copied ? "Copied" : "Not copied";
    byId("games-status").textContent = node.textContent;
  });
  node.onblur = () => node.replaceChildren("Copy moves");
  return node;
}

/** @param {Session} session @param {Entry} entry */
function actions(session, entry) {
  const { saved } = entry;
  /** @param {string} label @param {Record<string, string>} [more] */
  const link = (label, more) => html("a", { class: "button", href: address(entry, more) }, label);
  if (!saved) return [link("Play again")];
  const resume = session.savedGames.isWon(saved) ? [] : [link("Resume")];
  resume[0]?.classList.add("primary");
  if (!saved.cursor) return resume;
  const views = [link("Replay", { show: "replay" }), link("Report", { show: "report" })];
  return [...resume, ...views, copyButton(session, saved.id)];
}

/** @param {Session} session @param {Entry} entry */
function row(session, entry) {
  const { setup, state, aids, moves, seconds, at } = entry;
  const names = { open: "Unfinished", "given-up": "Given up", solver: "Ghost Mode" };
  const name = (setup.daily ? "Daily, " : "") + gameName(setup);
  const day = new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const facts = [rulesLine(setup), counted(moves, "move"), clockTime(seconds), day];
  return html(
    "li",
    { "data-state": state },
    html("a", { href: address(entry) }, name),
    html("span", { class: "badge" }, state === "won" ? winName(aids) : names[state]),
    html("p", { class: "note" }, ...facts.map((fact) => html("span", {}, fact))),
    html(
      "div",
      { class: "buttons", role: "group", "aria-label": name },
      ...actions(session, entry),
    ),
  );
}

/** @param {Session} session @param {Entry[]} waiting */
function addRows(session, waiting) {
  const rows = waiting.slice(0, ROWS_AT_A_TIME).map((entry) => row(session, entry));
  byId("games-rows").append(...rows);
  byId("games-more").hidden = waiting.length <= ROWS_AT_A_TIME;
  byId("games-more").onclick = () =>
    addRows(session, waiting.slice(ROWS_AT_A_TIME))[0].querySelector("a")?.focus();
  return rows;
}

/** @param {Session} session */
export function showMyGames(session) {
  session.saveClock();
  const all = entries(session);
  const fill = () => {
    const wanted = byId("games-filter").querySelector(":checked")?.getAttribute("value");
    const shown = all.filter(({ state }) => !wanted || wanted.split(" ").includes(state));
    byId("games-rows").replaceChildren();
    addRows(session, shown);
    byId("games-none").hidden = shown.length > 0;
  };
  byId("games-filter").onchange = fill;
  fill();
  dialog("games-dialog").showModal();
}
