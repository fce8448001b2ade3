// Every legal move with what it leads to: marked on the cards, and listed beside them.

import { withCodes } from "../analysis/words.js";
import { announce, button, byId, html, withChips } from "../dom.js";
import { inFull } from "../engine/dealing.js";
import { counted } from "../engine/numbers.js";
import { sameChange } from "../engine/position.js";
import { canIWin, coachOptions, pointAt, sayWon, trapLine } from "./advice.js";
import { closeOnEscape, playOut } from "./analysing.js";
import { goodLine, threatOf } from "./lessons.js";
import { briefly, originOf } from "./line.js";
import { showMarks } from "./marks.js";
import { withProgress } from "./progress.js";

const WORDS = { solved: "", unsolvable: "Loses", undecided: "Not known" };
const BADGES = { solved: "", unsolvable: "✕", undecided: "?" };

/** A reserve's cells cannot be filled, so they are no choice of the player's. @param {Rules} rules */
const hasFreeCells = (rules) => rules.cells > inFull(rules).reserve;

/** @param {Session} session */
export async function showMoveTable(session) {
  const { position, rules, won } = session.game;
  if (won) return sayWon();
  if (session.stuck) return canIWin(session);
  const found = await withProgress(session, "Trying every move", (signal, report) =>
    session.solver.analyse(position, rules, coachOptions(session, signal, report)),
  );
  if (!found) return;
  const options = found.moves.filter(
    (option) => option === found.moves.find(({ move }) => sameChange(position, move, option.move)),
  );
  session.noteHelp("every-move");
  list(session, options, null);
  announce(`${counted(options.length, "move")}, best first.`);
  byId("moves-rows").querySelector("button")?.focus();
}

/** What a row's figures mean, in a sentence. @param {MoveOption} option @param {Rules} rules */
function meaning({ verdict, length, fewest_cells: cells, loss }, rules) {
  if (verdict === "undecided") return "The search found neither a win nor a proof.";
  if (length === null) return loss ? withCodes(threatOf(loss).reason) : "It is proved to lose.";
  const win = `The best win found takes ${counted(length, "move")}.`;
  if (cells === null || !hasFreeCells(rules)) return win;
  return `${win} After this move, the game needs ${cells || "none"} of its ${counted(rules.cells, "cell")}.`;
}

/** The row that opens under the chosen one.
 * @param {Session} session @param {MoveOption} option @param {() => void} back */
function details(session, option, back) {
  const { engine, game } = session;
  const { move, line, loss, verdict } = option;
  const buttons = [button("Play it", () => session.play(move))];
  if (loss || verdict === "solved") {
    const here = originOf(game);
    const lesson = () => (loss ? trapLine(session, loss) : goodLine(engine, here, line, "A win"));
    buttons.push(button(loss ? "See why" : "See the win", () => playOut(session, lesson(), back)));
  }
  const words = html("p", {}, ...withChips(meaning(option, game.rules)));
  const cell = html("td", { colspan: 3 }, words, html("div", { class: "buttons" }, ...buttons));
  return html("tr", { class: "details" }, cell);
}

/** @param {Position} position @param {MoveOption} option @param {boolean} isOpen
 * @param {() => void} toggle */
function row(position, option, isOpen, toggle) {
  const { move, verdict, length, fewest_cells: cells, hinted, lure } = option;
  const label = withChips(briefly(position, move));
  const choose = html("button", { type: "button", "aria-pressed": isOpen }, ...label);
  const tag = hinted ? "hint" : lure && verdict === "unsolvable" && "tempting";
  if (tag) choose.append(" ", html("span", { class: "tag" }, tag));
  const node = html(
    "tr",
    { "data-verdict": verdict },
    html("th", { scope: "row" }, choose),
    html("td", {}, `${length ?? WORDS[verdict]}`),
    html("td", { class: "cells" }, `${cells ?? (verdict === "solved" ? "?" : "")}`),
  );
  node.onclick = toggle;
  return node;
}

/** @param {Session} session @param {MoveOption[]} options @param {MoveOption | null} chosen */
function list(session, options, chosen) {
  const { board, game } = session;
  const badges = options.map(({ move, verdict, length }) => {
    return { card: move.card, text: `${length ?? BADGES[verdict]}`, verdict };
  });
  const kind = chosen?.verdict === "unsolvable" ? "losing" : "advised";
  const signal = chosen
    ? pointAt(session, chosen.move, kind, { badges, loss: chosen.loss && threatOf(chosen.loss) })
    : session.beginActivity();
  if (!chosen) showMarks(board, { badges }, signal);

  /** @param {MoveOption} option @param {boolean} isOpen */
  const reopen = (option, isOpen) => {
    list(session, options, isOpen ? option : null);
    const rows = byId("moves-rows");
    rows.querySelector(".details")?.scrollIntoView({ block: "nearest" });
    rows.children[options.indexOf(option)].querySelector("button")?.focus();
  };
  const rows = options.flatMap((option) => {
    const isOpen = option === chosen;
    const head = row(game.position, option, isOpen, () => reopen(option, !isOpen));
    return isOpen ? [head, details(session, option, () => reopen(option, true))] : [head];
  });
  const close = () => {
    session.beginActivity();
    byId("more").focus();
  };
  byId("moves-rows").replaceChildren(...rows);
  byId("move-table").classList.toggle("no-cells", !hasFreeCells(game.rules));
  byId("move-table").hidden = false;
  byId("move-table-close").onclick = close;
  closeOnEscape(session, signal, close);
  signal.addEventListener("abort", () => {
    byId("move-table").hidden = true;
  });
}
