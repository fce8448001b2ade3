import { complaint } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { say } from "../play/notice.js";
import { withProgress } from "./progress.js";

/** A random deal that the solver has won under these rules; null if cancelled or none was found.
 * @param {Session} session @param {Rules} rules @param {string | null} difficulty
 * @returns {Promise<Deal | null>} */
export async function winnableDeal(session, rules, difficulty) {
  try {
    const found = await withProgress(session, "Looking for a winnable deal", (signal, report) =>
      session.solver.pick(1, rules, {
        difficulty,
        signal,
        onProgress: ({ states }) => report(counted(states, "position")),
      }),
    );
    return found && { number: found[0].deal, numbering: found[0].numbering };
  } catch (error) {
    say(complaint(error), {}, "bad");
    return null;
  }
}
