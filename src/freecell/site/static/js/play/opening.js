// Which game an address opens.

import { byId } from "../dom.js";
import { parameters, randomDeal, readAddress } from "../links.js";
import { Game } from "../saved/game.js";
import { setupName } from "../saved/saved-games.js";
import { say } from "./notice.js";

/** Shows why there is no game, in place of the board. @param {string} text */
export function showTrouble(text) {
  byId("trouble-text").textContent = text;
  byId("trouble").hidden = false;
}

/** @param {Session} session @param {Rules} rules */
export async function startRandom(session, rules) {
  const { winnableOnly, level } = session.settings;
  const deal =
    winnableOnly || level
      ? await (await import("../coach/winnable.js")).winnableDeal(session, rules, level || null)
      : randomDeal();
  if (deal) session.start({ deal, rules, start: null, daily: null, level });
}

/** A game with no move in it is not stored, so the tab's history entry stands in for it. After a
 * reload it is the same game, with its difficulty and any hint that was taken.
 * @param {Session} session @param {Setup} setup */
function begin(session, setup) {
  const { id, name, level } = history.state ?? {};
  const { savedGames } = session;
  const isSame =
    name === setupName(setup) &&
    !savedGames.load(id) &&
    !savedGames.journal.tally().results.has(id);
  if (isSame) session.open(Game.begin(session.engine, { ...setup, level }, id));
  else session.start(setup);
}

/** Opens a setup where the player left it, or else from the start.
 * @param {Session} session @param {Setup} setup */
export function resumeOrBegin(session, setup) {
  session.saveClock();
  const game = session.savedGames.latest(setup);
  if (!game) return begin(session, setup);
  session.open(game);
  const underWay = game.saved.cursor && !game.won && !session.stuck;
  if (underWay) say("This is where you left off.", { Restart: () => session.restart() });
}

/** The same, unless the address or the tab's history names one game, or asks for a fresh one.
 * @param {Session} session @param {Setup} setup */
export function openSetup(session, setup) {
  const query = parameters(location.search);
  const id = history.state?.id ?? query("saved");
  const own = id && session.savedGames.load(id);
  if (own?.saved.steps.length && setupName(own.saved) === setupName(setup)) session.open(own);
  else if (query("fresh")) begin(session, setup);
  else resumeOrBegin(session, setup);
}

/** A bad address throws. @param {Session} session */
export async function openAddress(session) {
  const { deal, start, rules } = readAddress(location);
  if (rules && (deal || start)) return openSetup(session, { deal, start, rules, daily: null });
  const last = rules ? null : session.savedGames.latest();
  if (last) return session.open(last);
  await startRandom(session, rules ?? session.settings.rules);
  if (!session.game) {
    showTrouble("No deal was found that is known to be winnable under your rules.");
  }
}
