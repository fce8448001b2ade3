// Keeps the page round the board true: the title, the clock, the address and the settings' look.

import { byId } from "../dom.js";
import { describeRules } from "../engine/rules.js";
import { dealName, writeAddress } from "../links.js";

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

/** @param {Session} session */
function showGame({ game }) {
  const { id, deal, rules, start, daily } = game.saved;
  const title = gameName(game.saved);
  byId("game-name").textContent = title;
  byId("game-rules").textContent = describeRules(rules) + (deal && start ? ", from mid-game" : "");
  document.title = `${title} · FreeCell`;
  byId("trouble").hidden = true;
  // The history entry remembers which game this tab had, so a reload resumes that very one.
  history.replaceState({ id }, "", daily ? null : location.pathname + writeAddress(game.saved));
}

/** @param {Session} session */
function showProgress({ game, beforeRestart }) {
  const { cursor, steps, seconds } = game.saved;
  byId("moves").textContent = `${game.moves.length}`;
  byId("time").textContent = clockTime(seconds);
  byId("undo").setAttribute("aria-disabled", `${cursor === 0 && !beforeRestart}`);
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

/** The clock runs from the first move to the win, while the cards are in view. @param {Session} session */
function runClock(session) {
  let ticked = performance.now();
  const tick = () => {
    // A sleeping computer is not thinking.
    const elapsed = Math.min(performance.now() - ticked, 2000) / 1000;
    ticked = performance.now();
    const { game } = session;
    const isAway = document.hidden || document.querySelector("dialog[open]");
    if (!(game?.saved.cursor || game?.saved.seconds) || game.won || isAway) return;
    game.saved.seconds += elapsed;
    byId("time").textContent = clockTime(game.saved.seconds);
  };
  setInterval(tick, 250);
  document.addEventListener("visibilitychange", () => {
    if (!session.game) return;
    session.catchUp();
    if (document.hidden && !session.game.won) session.savedGames.save(session.game);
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
