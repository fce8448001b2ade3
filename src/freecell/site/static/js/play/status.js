// Keeps the page round the board true: the title, the clock, the address and the settings' look.

import { byId } from "../dom.js";
import { describeRules } from "../engine/rules.js";
import { dealName, writeAddress } from "../links.js";
import { setupName } from "../saved/saved-games.js";

/** "4:05" or "1:04:05". @param {number} seconds */
export function clockTime(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const text = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  return text.replace(/^(00:)?0?/, "");
}

/** @param {string} date as 2027-01-31 @param {Intl.DateTimeFormatOptions} options */
export const dateName = (date, options) =>
  new Date(`${date}T12:00`).toLocaleString("en-GB", options);

/** @param {Pick<Setup, "deal" | "daily">} game */
export function gameName({ deal, daily }) {
  if (daily) return dateName(daily, { dateStyle: "medium" });
  return deal ? dealName(deal) : "Your position";
}

/** "FreeCell, 2 cells · Hard". @param {Setup} setup */
export function rulesLine({ deal, rules, start, level }) {
  const difficulty = level ? ` · ${level[0].toUpperCase()}${level.slice(1)}` : "";
  return describeRules(rules) + (deal && start ? ", from mid-game" : "") + difficulty;
}

/** The history entry remembers which game this tab had, so a reload resumes that very one.
 * @param {SavedGame} saved */
function showAddress(saved) {
  const { id, level, daily } = saved;
  const ofDay = new URL(location.href);
  ofDay.searchParams.delete("show");
  const address = daily ? ofDay : location.pathname + writeAddress(saved);
  history.replaceState({ id, level, name: setupName(saved) }, "", address);
}

/** @param {Session} session */
function showGame({ game }) {
  const title = gameName(game.saved);
  byId("game-name").textContent = title;
  byId("game-rules").textContent = rulesLine(game.saved);
  document.title = `${title} · FreeCell`;
  byId("trouble").hidden = true;
  showAddress(game.saved);
}

/** @param {Session} session */
function showProgress({ game }) {
  const { cursor, steps, seconds, restarted } = game.saved;
  byId("moves").textContent = `${game.moves.length}`;
  byId("time").textContent = clockTime(seconds);
  byId("undo").setAttribute("aria-disabled", `${cursor === 0 && !restarted?.cursor}`);
  byId("redo").setAttribute("aria-disabled", `${cursor === steps.length}`);
}

/** @param {Session} session */
function showSettings({ settings, board }) {
  document.body.dataset.table = settings.table;
  document.body.classList.toggle("four-colours", settings.fourColours);
  byId("clock").hidden = !settings.showClock;
  byId("results").hidden = !settings.showResults;
  board.zoom = settings.zoom / 100;
  board.redraw();
}

/** The clock runs from the first move to the win, while the player has the cards. @param {Session} session */
function runClock(session) {
  let ticked = performance.now();
  const tick = () => {
    // A sleeping computer is not thinking.
    const elapsed = Math.min(performance.now() - ticked, 2000) / 1000;
    ticked = performance.now();
    const { game } = session;
    const isAway = document.hidden || session.isElsewhere;
    if (!(game?.saved.cursor || game?.saved.seconds) || game.won || isAway) return;
    game.saved.seconds += elapsed;
    byId("time").textContent = clockTime(game.saved.seconds);
  };
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) session.saveClock();
    else if (session.game) session.catchUp();
  });
}

/** @param {Session} session */
export function watchStatus(session) {
  session.addEventListener("game", () => showGame(session));
  session.addEventListener("position", () => showProgress(session));
  session.addEventListener("settings", () => showSettings(session));
  showSettings(session);
  runClock(session);
}
