// Every legal move with what it leads to: marked on the cards, and listed beside them.

import { announce, byId, html, withChips } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { sameChange } from "../engine/position.js";
import { movePlayed } from "../engine/words.js";
import { say } from "../play/notice.js";
import { coachOptions, pointAt } from "./advice.js";
import { withProgress } from "./progress.js";

const WORDS = { solved: "", unsolvable: "Loses", undecided: "Not known" };
const BADGES = { solved: "", unsolvable: "✕", undecided: "?" };

/** @param {Session} session */
export async function showMoveTable(session) {
  const { position, rules, won } = session.game;
  if (won) return say("You have won already.", {}, "good");
  const found = await withProgress(session, "Trying every move", (signal, report) =>
    session.solver.analyse(position, rules, coachOptions(session, signal, report)),
  );
  if (!found) return;
  const options = found.moves.filter(
    (option) => option === found.moves.find(({ move }) => sameChange(position, move, option.move)),
  );
  if (!options.length) return say("No moves remain.", {}, "bad");
  session.noteHelp("every-move");
  list(session, options);
  announce(`${counted(options.length, "move")}, best first.`);
  byId("moves-rows").querySelector("button")?.focus();
}

/** @param {Session} session @param {MoveOption[]} options @param {MoveOption} [chosen] */
function list(session, options, chosen) {
  const { board, game } = session;
  const signal = chosen ? pointAt(session, chosen.move, "hinted") : session.beginActivity();
  const rows = options.map((option, index) => {
    const { move, verdict, length, fewest_cells: cells } = option;
    const label = withChips(movePlayed(game.position, move));
    const choose = html("button", { type: "button", "aria-pressed": option === chosen }, ...label);
    choose.onclick = () => {
      if (option === chosen) return session.play(move);
      list(session, options, option);
      byId("moves-rows").querySelectorAll("button")[index].focus();
    };
    const figures = [length ?? WORDS[verdict], cells ?? "?"].map((text) =>
      html("td", {}, `${text}`),
    );
    return html(
      "tr",
      { "data-verdict": verdict },
      html("th", { scope: "row" }, choose),
      ...figures,
    );
  });
  for (const { move, verdict, length } of options.toReversed()) {
    Object.assign(board.node(move.card).dataset, { badge: length ?? BADGES[verdict], verdict });
  }
  byId("moves-rows").replaceChildren(...rows);
  byId("move-table").hidden = false;
  byId("move-table-close").onclick = () => session.beginActivity();
  signal.addEventListener("abort", () => {
    byId("move-table").hidden = true;
    for (const { move } of options) delete board.node(move.card).dataset.badge;
  });
}
