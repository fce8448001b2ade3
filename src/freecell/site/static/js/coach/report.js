// The report on a game: a chart, the moves that mattered, and a grade for every move.

import { button, byId, dialog, html, svg, withChips } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { movePlayed } from "../engine/words.js";
import { say } from "../play/notice.js";
import { Game } from "../saved/game.js";
import { coachOptions, pointAt } from "./advice.js";
import { withProgress } from "./progress.js";

/** @type {Record<Review["outcome"], (found: Review) => string>} */
const SUMMARIES = {
  winnable: ({ winning_line: line }) =>
    line.length ? "It could still be won." : "The game was won.",
  lost: (found) => `Move ${found.losing_move} lost the game.`,
  lost_from_start: () => "This game was lost from the start, so no move was at fault.",
  undecided: () => "It is not known whether the game could still be won.",
};

/** @param {Session} session @param {Game} [game] by default, the one on the table */
export async function showReport(session, game = session.game) {
  const steps = game.played.map((step) => step.moves);
  if (!steps.length) return say("There is nothing to report on until you have moved.");
  const found = await withProgress(session, "Grading your moves", (signal, report) => {
    const options = { annotate: true, ...coachOptions(session, signal, report) };
    return session.solver.review(game.start, game.rules, steps, options);
  });
  if (!found) return;
  session.noteHelp("report", game);
  const notes = found.annotations ?? [];
  const keyMoves = (found.key_moves ?? []).map((number) =>
    keyMove(session, game, notes[number - 1]),
  );
  const praise = keyMoves.length || !notes[0].length ? "" : " No move was found to be a slip.";
  byId("report-summary").textContent = SUMMARIES[found.outcome](found) + praise;
  drawChart(notes);
  byId("report-key").replaceChildren(...keyMoves);
  byId("report-rows").replaceChildren(...notes.map((note) => row(session, game, note)));
  dialog("report-dialog").showModal();
}

/** @param {Annotation[]} notes */
function drawChart(notes) {
  const most = Math.max(1, ...notes.map(({ length }) => length ?? 0));
  const bars = notes.map(({ length, grade }, x) => {
    const height = length ?? most;
    return svg("rect", { x, y: most - height, width: 0.85, height, "data-grade": grade });
  });
  byId("report-chart").setAttribute("viewBox", `0 0 ${notes.length} ${most}`);
  byId("report-chart").replaceChildren(...bars);
  byId("report-scale").textContent =
    `Moves to go (up to ${most}) after each of your ${counted(notes.length, "move")}`;
  const grades = [...new Set(notes.map(({ grade }) => grade))].map((grade) => {
    const count = notes.filter((note) => note.grade === grade).length;
    return html("li", { "data-grade": grade }, `${count} ${grade}`);
  });
  byId("report-grades").replaceChildren(...grades);
}

/** @param {Session} session @param {Game} game @param {Annotation} note */
function keyMove(session, game, note) {
  const { number, move, added, added_cells: cells, better } = note;
  const before = game.positionAt(number - 1);
  const cost = added === null ? "lost the game" : `added ${counted(added, "move")}`;
  const more = cells ? `, and needs ${counted(cells, "more cell")}` : "";
  const instead = better ? ` Better: ${movePlayed(before, better)}.` : "";
  return html(
    "li",
    { "data-grade": note.grade },
    html("b", {}, `Move ${number} ${cost}${more}.`),
    html("p", {}, ...withChips(`You played ${movePlayed(before, move)}.${instead}`)),
    button("Try again from here", () => tryAgain(session, game, note)),
  );
}

/** @param {Session} session @param {Game} game @param {Annotation} note */
function row(session, game, note) {
  const words = withChips(movePlayed(game.positionAt(note.number - 1), note.move));
  const again = html("button", { type: "button", title: "Try again from here" }, ...words);
  again.onclick = () => tryAgain(session, game, note);
  const cells = [`${note.number}`, again, note.grade].map((part) => html("td", {}, part));
  return html("tr", { "data-grade": note.grade }, ...cells);
}

/** A game that is over keeps its result: the new try is a game from that position.
 * @param {Session} session @param {Game} game @param {Annotation} note */
function tryAgain(session, game, { number, move }) {
  dialog("report-dialog").close();
  const { deal, rules } = game.saved;
  const start = game.positionAt(number - 1);
  if (game === session.game && !game.won) session.goBack(number - 1);
  else session.open(Game.begin(session.engine, { deal, rules, start, daily: null }));
  pointAt(session, move, "blamed");
  say(`Before move ${number}. Last time you played ${movePlayed(start, move)}.`);
}
