// Warns that the first move in a new deal will give up the game before it.

import { byId } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { describeRules } from "../engine/rules.js";
import { say } from "./notice.js";
import { gameName } from "./status.js";

/** Deal 13 may be given up for deal 13 of another game. @param {Setup} left @param {Setup} next */
function nameBeside(left, next) {
  const rules = describeRules(left.rules);
  return gameName(left) + (rules === describeRules(next.rules) ? "" : ` (${rules})`);
}

/** @param {Session} session */
export async function warnOfStakes(session) {
  const { game, savedGames } = session;
  if (game.saved.steps.length) return;
  const atStake = await savedGames.atStake(game);
  const isQuiet = byId("notice").dataset.tone === "none";
  if (session.game !== game || game.saved.steps.length || !isQuiet) return;
  const left = atStake.length ? savedGames.load(atStake[0].id) : null;
  if (!left) return;
  const others = atStake.length > 1 ? ` and ${counted(atStake.length - 1, "other")}` : "";
  const report = async () => (await import("../coach/report.js")).showReport(session, left);
  say(`A move here gives up ${nameBeside(left.saved, game.saved)}${others}.`, {
    "Go back": () => session.open(savedGames.load(left.saved.id) ?? left),
    ...(left.saved.cursor ? { "Its report": report } : {}),
  });
}
