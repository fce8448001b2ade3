import { counted } from "../engine/numbers.js";
import { randomDeal } from "../links.js";
import { say } from "../play/notice.js";
import { withProgress } from "./progress.js";

/** A deal that is slow to decide is passed over: the next one is likely to be quicker. */
const STATES_A_DEAL = 100_000;
const MOST_DEALS = 20_000;

/** A random deal that the solver has won under these rules; null if cancelled or none was found.
 * @param {Session} session @param {Rules} rules */
export function winnableDeal(session, rules) {
  const { engine, solver } = session;
  return withProgress(session, "Looking for a winnable deal", async (signal, report) => {
    for (let tried = 1; tried <= MOST_DEALS; tried++) {
      const deal = randomDeal();
      const start = engine.deal(deal.number, rules);
      const result = await solver.solve(start, rules, { maxStates: STATES_A_DEAL, signal });
      if (signal.aborted) return null;
      if (result.verdict === "solved") return deal;
      report(`${counted(tried, "deal")} tried`);
    }
    say(`None of ${counted(MOST_DEALS, "deal")} could be won under these rules.`, {}, "bad");
    return null;
  });
}
