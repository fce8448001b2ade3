// The solver's page.

import "../site.js";
import { byId, complaint, field, startFailure } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { makeRules } from "../engine/rules.js";
import { load } from "../freecell.js";
import { writeAddress } from "../links.js";
import { showRules, watchRules } from "../rules-form.js";
import { wearColours } from "../saved/colours.js";
import { Board } from "../table/board.js";
import { clearAnswer, review, solve, tell } from "./answer.js";
import { restoreDraft, saveDraft } from "./draft.js";
import { QuestionForm, radios } from "./question.js";

/** @typedef {(page: import("./answer.js").Page, question: import("./line.js").Question) => Promise<void>} Task */

/** How many times more states each "Search harder" allows, and the most it ever does. */
const [HARDER, HARDEST] = [10, 1e6];

/** @type {Task} */
const solving = (page, question) =>
  solve(page, question, /** @type {"fast" | "short" | "optimal"} */ (radios("mode").value));

/** @type {Task} */
async function reviewing(page, question) {
  try {
    if (!field("moves-text").value.trim()) throw new FreeCellError("No moves are written yet.");
    const moves = await (await import("./readers.js")).pastedMoves(page.engine, question);
    if (!page.signal.aborted) await review(page, question, moves);
  } catch (error) {
    if (!page.signal.aborted) tell("Those moves cannot be followed", complaint(error), "bad");
  }
}

/** @type {Record<string, Task>} */
const TASKS = { solving, reviewing };

/** @param {unknown} error */
function showProblem(error) {
  byId("problem").textContent = complaint(error);
  if (byId("problem").textContent?.includes("“Layout")) byId("reading").setAttribute("open", "");
}

async function main() {
  wearColours();
  showRules(makeRules());
  const { engine, solver } = await load();
  const board = new Board(byId("table"));
  const form = new QuestionForm(engine, board, () => ask(null));
  let asking = new AbortController();

  /** Ends what was being asked, and shows the board as it now reads.
   * @param {Task | null} task @param {number} step where to open the answer's line */
  async function ask(task, effort = 1, step = 0) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    clearAnswer();
    byId("problem").textContent = "";
    saveDraft(form.draft);
    history.replaceState({ drafted: true }, "");
    const question = await form.read(task !== null, signal).catch((error) => {
      if (signal.aborted) return;
      showProblem(error);
      if (task) byId("problem").scrollIntoView({ block: "center" });
    });
    if (signal.aborted) return;
    const name = Object.keys(TASKS).find((key) => TASKS[key] === task) ?? null;
    saveDraft({ ...form.draft, task: question ? name : null, step });
    if (!task || !question) return;
    const start = question.deal ? null : question.start;
    const address = location.pathname + writeAddress({ ...question, start });
    history.replaceState({ drafted: true }, "", address);
    byId("assumed").textContent = byId("notes").textContent;
    byId("harder").onclick = () => ask(task, Math.min(effort * HARDER, HARDEST));
    if (effort === 1) byId("stage").scrollIntoView();
    await task({ engine, solver, board, signal, effort, step }, question);
  }

  watchRules(() => ask(null));
  for (const id of ["source", "source-deal", "source-text"]) byId(id).oninput = () => ask(null);
  byId("moves-text").oninput = byId("notation").oninput = () => ask(null);
  byId("edit").onclick = () => ask(null);
  byId("review").onclick = () => ask(reviewing);
  byId("question").onsubmit = (event) => {
    event.preventDefault();
    ask(solving);
  };
  addEventListener("hashchange", () => location.reload());
  addEventListener("unhandledrejection", () => {
    tell("Stopped", "Part of the page could not be fetched. What you entered is kept.", "bad");
    byId("reload").hidden = false;
  });
  byId("reload").onclick = () => location.reload();
  field("solve").disabled = false;
  if (location.search === "?shared=1") form.picture.takeShared();
  try {
    const isLinked = !history.state?.drafted && (location.search || location.hash);
    const draft = isLinked ? null : restoreDraft();
    if (draft) form.restore(draft);
    if (draft) ask((history.state?.drafted && TASKS[`${draft.task}`]) || null, 1, draft.step);
    else ask(form.readAddress() ? solving : null);
  } catch (error) {
    field("deal-number").value = "";
    await ask(null);
    showProblem(error);
  }
}

main().catch((error) => {
  byId("problem").textContent = startFailure(error);
  console.error(error);
});
