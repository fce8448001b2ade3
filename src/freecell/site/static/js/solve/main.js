// The solver's page.

import "../site.js";
import { byId, field, startFailure } from "../dom.js";
import { load } from "../freecell.js";
import { showRules, watchRules } from "../rules-form.js";
import { wearColours } from "../saved/colours.js";
import { Board } from "../table/board.js";
import { tell } from "./answer.js";
import { Asker } from "./asker.js";
import { keepDraft, openDraft, rememberApp } from "./draft.js";
import { getValue, setValue } from "./fields.js";
import { listenForInput, takeShared } from "./intake.js";
import { showProblem } from "./problem.js";

/** "617", "Game #1,000", "seed:739" or "PySolFC deal 32001". */
const DEAL_NAME = /^(?:(seed|pysol)(?:fc)? ?)?(?:deal|game|ms)?[: #]*(\d[\d,]*)$/i;

/** Where each kind of input goes. @param {Asker} asker @returns {import("./intake.js").Takers} */
const takersFor = (asker) => ({
  async picture(file, name) {
    asker.form.picture.take(file, name);
    setValue("source", "picture");
    await asker.reread();
    byId(byId("checking").hidden ? "problem" : "stage").scrollIntoView({ block: "nearest" });
  },
  async text(text) {
    asker.form.forgetTextsRules();
    const [, numbering, digits] = DEAL_NAME.exec(text.trim()) ?? [];
    const number = numbering ? `${numbering.toLowerCase()}:${digits}` : digits;
    setValue("source", number ? "deal" : "text");
    setValue(number ? "deal-number" : "board-text", number ?? text);
    await asker.reread();
    byId("problem").scrollIntoView({ block: "nearest" });
  },
  problem: (error) => showProblem(error, true),
});

/** @param {Asker} asker @param {import("./draft.js").Draft} draft */
function listenToForm(asker, draft) {
  watchRules((rules) => {
    asker.form.chooseRules(rules);
    asker.reconsider();
  });
  for (const id of ["deal-number", "board-text", "reading", "moves-text", "notation"]) {
    byId(id).oninput = () => asker.reread();
  }
  byId("board-text").onpaste = () => asker.form.forgetTextsRules();
  const toBoard = async () => {
    await asker.reread();
    byId("stage").scrollIntoView({ block: "end" });
  };
  byId("source").oninput = () => (getValue("source") === "editor" ? toBoard() : asker.reconsider());
  byId("edit").onclick = toBoard;
  byId("mode").oninput = () => asker.reconsider();
  byId("automatic").oninput = () => {
    rememberApp();
    asker.reconsider();
  };
  byId("own-moves").oninput = () => {
    rememberApp();
    keepDraft(draft);
  };
  byId("review").onclick = () => asker.ask("reviewing");
  byId("question").onsubmit = (event) => {
    event.preventDefault();
    asker.ask("solving");
  };
  field("solve").disabled = false;
}

/** @param {Asker} asker */
async function openLink(asker) {
  let isBoard;
  try {
    isBoard = asker.form.readAddress();
  } catch (error) {
    setValue("deal-number", "");
    await asker.reread();
    return showProblem(error, false);
  }
  await (isBoard ? asker.ask("solving") : asker.reread());
}

async function main() {
  wearColours();
  const isShared = location.search === "?shared=1";
  const { draft, from } = openDraft(!isShared && Boolean(location.search || location.hash));
  showRules(draft.rules);
  const { engine, solver } = await load();
  const asker = new Asker(engine, solver, new Board(byId("table")), draft);
  listenToForm(asker, draft);
  listenForInput(takersFor(asker));
  // Another entry of this tab's history has another draft.
  addEventListener("popstate", () => location.reload());
  addEventListener("unhandledrejection", () => {
    tell("Stopped", "Part of the page could not be fetched. What you entered is kept.", "bad");
    byId("reload").hidden = false;
  });
  byId("reload").onclick = () => location.reload();
  if (isShared) asker.reread().then(() => takeShared(takersFor(asker)));
  else if (from === "link") openLink(asker);
  else if (from === "tab" && draft.task) asker.resume();
  else if (draft.task) asker.reconsider();
  else asker.reread();
}

main().catch((error) => {
  byId("problem").textContent = startFailure(error);
  console.error(error);
});
