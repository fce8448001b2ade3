// Reads the question from the form, whichever way it is given, and shows the board as read.

import { byId, field } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { describeRules } from "../engine/rules.js";
import { readAddress, typedDeal } from "../links.js";
import { readRules, showRules } from "../rules-form.js";
import { NUMBERINGS } from "../tables.js";
import { Editor, refit } from "./editor.js";
import { PictureSource } from "./picture.js";

/** @import { Question } from "./line.js" */

const SOURCES = ["deal", "picture", "text", "editor"];

/** @param {string} name */
export const radios = (name) =>
  /** @type {RadioNodeList} */ (document.forms[0].elements.namedItem(name));

export class QuestionForm {
  /** The last position pasted, for the editor to start from. @type {Position | undefined} */
  #pasted;
  #lastTaken = "";
  /** A pasted board may name its rules, unless the player has chosen others than these. */
  #unchosenRules = describeRules(readRules());
  /** The rules that a pasted board's own have replaced for now. @type {Rules | null} */
  #replacedRules = null;

  /** @param {Engine} engine @param {import("../table/board.js").Board} board
   * @param {() => void} changed */
  constructor(engine, board, changed) {
    this.engine = engine;
    this.board = board;
    this.picture = new PictureSource(engine, board, changed);
    this.editor = new Editor(board, readRules(), changed);
  }

  get draft() {
    const rules = this.#replacedRules ?? readRules();
    return { source: radios("source").value, rules, layout: this.editor.position };
  }

  /** @param {import("./draft.js").Draft} draft */
  restore({ source, rules, layout }) {
    if (SOURCES.includes(source)) radios("source").value = source;
    showRules(rules);
    this.editor.load(rules, layout);
  }

  /** Fills the form from the address, and says whether that held a board. A bad one throws. */
  readAddress() {
    const { deal, start, rules } = readAddress(location);
    if (rules) showRules(rules);
    if (start) {
      radios("source").value = "editor";
      this.editor.load(readRules(), start);
    } else if (deal) {
      field("deal-number").value = `${NUMBERINGS[deal.numbering].prefix}${deal.number}`;
    }
    return Boolean(deal || start);
  }

  /**
   * Bad input throws. A question that is only unfinished gives null, unless it is being `asked`.
   * @param {boolean} asked @param {AbortSignal} signal @returns {Promise<Question | null>}
   */
  async read(asked, signal) {
    const source = radios("source").value;
    if (source !== "text" && this.#replacedRules) {
      if (source === "deal" && describeRules(readRules()) === this.#unchosenRules) {
        showRules(this.#replacedRules);
      }
      this.#unchosenRules = describeRules(this.#replacedRules);
      this.#replacedRules = null;
    }
    const rules = readRules();
    for (const name of SOURCES) byId(`source-${name}`).hidden = name !== source;
    const wasHidden = byId("editor").hidden === true;
    byId("editor").hidden = source !== "editor";
    byId("notes").textContent = "";
    this.board.mark("chosen");
    this.picture.show(source === "picture");
    if (source === "editor") return this.#fromEditor(rules, asked, wasHidden);

    let question = null;
    try {
      const typed = field(source === "deal" ? "deal-number" : "board-text").value.trim();
      if (source === "picture") {
        const read = await this.picture.read(rules, asked, signal);
        [question, this.#pasted] = [read, read?.start ?? this.#pasted];
        if (read?.isUnsure) return null;
      } else if (source === "deal" && (typed || asked)) question = this.#fromDeal(rules, typed);
      else if (typed || asked) question = await this.#fromText(rules, signal);
    } finally {
      if (!signal.aborted) this.board.show(question?.start ?? refit(rules), { animate: false });
    }
    return question;
  }

  /** @param {Rules} rules @param {string} typed */
  #fromDeal(rules, typed) {
    const deal = typedDeal(typed);
    return { deal, rules, start: this.engine.deal(deal.number, rules, deal.numbering) };
  }

  /** @param {URL} link */
  #fromLink(link) {
    const { deal, start, rules } = readAddress(link);
    if (!rules || !(deal || start)) throw new FreeCellError("That link holds no deal or position.");
    showRules(rules);
    this.#pasted = start ?? this.engine.deal(deal?.number ?? 0, rules, deal?.numbering);
    return { deal: start ? null : deal, rules, start: this.#pasted };
  }

  /** @param {Rules} wanted @param {AbortSignal} signal */
  async #fromText(wanted, signal) {
    const text = field("board-text").value.trim();
    if (/^https?:\/\/\S+$/.test(text) && URL.canParse(text)) return this.#fromLink(new URL(text));
    const { pastedBoard } = await import("./readers.js");
    const chosen = describeRules(wanted) !== this.#unchosenRules;
    const { start, rules, notes } = await pastedBoard(chosen ? wanted : null);
    if (signal.aborted) return null;
    if (!chosen) this.#replacedRules ??= wanted;
    if (!chosen) this.#unchosenRules = describeRules(rules);
    showRules(rules);
    byId("notes").textContent = notes.join(" ");
    this.#pasted = start;
    return { deal: null, rules, start };
  }

  /** @param {Rules} rules @param {boolean} asked @param {boolean} wasHidden */
  #fromEditor(rules, asked, wasHidden) {
    const isNew = this.#pasted && JSON.stringify(this.#pasted) !== this.#lastTaken;
    this.editor.load(rules);
    if (isNew) this.editor.replace(refit(rules, this.#pasted));
    if (isNew) this.#lastTaken = JSON.stringify(this.#pasted);
    this.editor.show();
    if (wasHidden && !asked) byId("stage").scrollIntoView({ block: "end" });
    if (!asked) return null;
    const start = this.editor.finished();
    byId("editor").hidden = true;
    byId("edit").hidden = false;
    this.board.mark("chosen");
    return { deal: null, rules, start };
  }
}
