// Keeps the answer in step with the question: it searches, or shows again what it found before.

import { byId, complaint, field } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { writeAddress } from "../links.js";
import { clearAnswer, review, solve, tell } from "./answer.js";
import { keepDraft } from "./draft.js";
import { getValue } from "./fields.js";
import { showProblem } from "./problem.js";
import { QuestionForm } from "./question.js";

/** @import { Page } from "./answer.js" */
/** @import { Question } from "./line.js" */
/**
 * @typedef {object} Task
 * @property {string[]} fields those that its answer depends on, besides the board and the rules
 * @property {(page: Page, question: Question) => Promise<void>} run
 * @property {string} refusal the heading of an error
 */

/** How many times more states each "Search harder" allows, and the most it ever does. */
const [HARDER, HARDEST] = [10, 1e6];

/** @type {Record<string, Task>} */
const TASKS = {
  solving: {
    fields: ["mode", "automatic"],
    refusal: "That cannot be searched",
    async run(page, question) {
      const wanted = { mode: getValue("mode"), automatic: getValue("automatic") };
      await solve(page, question, /** @type {SolveOptions} */ (wanted));
    },
  },
  reviewing: {
    fields: ["moves-text", "notation"],
    refusal: "Those moves cannot be followed",
    async run(page, question) {
      if (!field("moves-text").value.trim()) throw new FreeCellError("No moves are written yet.");
      const moves = (await import("./readers.js")).pastedMoves(page.engine, question);
      if (!page.signal.aborted) await review(page, question, moves);
    },
  },
};

/** @param {string} task @param {Question} question */
const fingerprint = (task, { start, rules }) =>
  JSON.stringify([task, start, rules, TASKS[task].fields.map(getValue)]);

export class Asker {
  #asking = new AbortController();
  #draft;

  /** @param {Engine} engine @param {Solver} solver @param {import("../table/board.js").Board} board
   * @param {import("./draft.js").Draft} draft */
  constructor(engine, solver, board, draft) {
    this.parts = { engine, solver, board };
    this.#draft = draft;
    this.form = new QuestionForm(engine, board, draft, () => this.reread());
  }

  /** Ends what was being asked, and shows the board as it now reads. */
  reread() {
    return this.#read(null);
  }

  /** The same, but an option that has been changed back brings back the last answer at its step. */
  async reconsider() {
    const question = await this.#read(null);
    const { answer } = this.#draft;
    if (question && answer && answer.to === fingerprint(answer.task, question)) {
      await this.#answer(answer.task, answer);
    }
  }

  /** Goes on from where a reload found the page. */
  async resume() {
    const { task, answer } = this.#draft;
    await this.#answer(`${task}`, answer, true);
  }

  /** Searches afresh. @param {string} task */
  async ask(task, effort = 1) {
    Object.assign(this.#draft, { effort, answer: null });
    await this.#answer(task, null, effort === 1);
  }

  /** @param {Rules} rules */
  #insist(rules) {
    this.form.insistOn(rules);
    this.reread();
  }

  /** @param {string | null} task */
  async #read(task) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const [draft, { signal }] = [this.#draft, this.#asking];
    clearAnswer();
    byId("problem").textContent = "";
    draft.task = task;
    keepDraft(draft);
    const question = await this.form.read(task !== null, signal).catch((error) => {
      if (!signal.aborted) showProblem(error, task !== null, (rules) => this.#insist(rules));
      return null;
    });
    if (signal.aborted) return null;
    if (!question) draft.task = null;
    const start = question?.deal ? null : (question?.start ?? null);
    const link = task && question ? writeAddress({ ...question, start }) : "";
    keepDraft(draft, location.pathname + link);
    return question;
  }

  /** @param {string} task @param {import("./draft.js").KeptAnswer | null} last */
  async #answer(task, last, scrolls = false) {
    const question = await this.#read(task);
    if (!question) return;
    const [draft, { signal }] = [this.#draft, this.#asking];
    const { effort } = draft;
    const to = fingerprint(task, question);
    const kept = last?.to === to ? last : null;
    byId("assumed").textContent = question.notes.join(" ");
    byId("harder").onclick = () => this.ask(task, Math.min(effort * HARDER, HARDEST));
    if (scrolls) byId("stage").scrollIntoView();
    /** @type {Page} */
    const page = {
      ...this.parts,
      signal,
      effort,
      keptStep: () => draft.answer?.step ?? null,
      async answer(search) {
        const found = kept?.found ?? (await search());
        if (signal.aborted) return null;
        draft.answer = kept ?? { task, to, found, step: null };
        keepDraft(draft);
        return found;
      },
      keepStep(step) {
        if (draft.answer) draft.answer.step = step;
        keepDraft(draft);
      },
    };
    await TASKS[task].run(page, question).catch((error) => {
      if (!signal.aborted) tell(TASKS[task].refusal, complaint(error), "bad");
    });
  }
}
