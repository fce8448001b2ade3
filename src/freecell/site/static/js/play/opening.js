// Which game an address opens.

import { byId } from "../dom.js";
import { parameters, randomDeal, readAddress, writeAddress } from "../links.js";
import { Game } from "../saved/game.js";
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
  if (deal) session.start({ deal, rules, start: null, daily: null });
}

/** Opens a setup where the player left it, or else from the start.
 * @param {Session} session @param {Setup} setup */
export function openSetup(session, setup) {
  const query = parameters(location.search);
  const id = history.state?.id ?? query("saved");
  const own = id && session.savedGames.load(id);
  const isOwn =
    own && own.saved.daily === setup.daily && writeAddress(own.saved) === writeAddress(setup);
  if (isOwn && own.saved.steps.length) return session.open(own);
  const game = query("fresh") ? null : session.savedGames.latest(setup);
  if (game) {
    session.open(game);
    const restart = () => session.restart();
    const underWay = game.saved.cursor && !game.won && !session.stuck;
    if (underWay) say("This is where you left off.", { Restart: restart });
  } else {
    session.savedGames.makeRoom();
    session.open(Game.begin(session.engine, setup));
  }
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
