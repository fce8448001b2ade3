// Reads the question from the form, whichever way it is given, and shows the board as read.

import { byId, field } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { makeRules } from "../engine/rules.js";
import { readAddress, typedDeal } from "../links.js";
import { NUMBERINGS } from "../tables.js";
import { doubted } from "./corrections.js";
import { Editor } from "./editor.js";
import { getValue, setValue } from "./fields.js";
import { refuseSave } from "./intake.js";
import { refit, underRules } from "./layouts.js";
import { PictureSource } from "./picture.js";
import { chosenIn, RuleChoice, sameRules } from "./rule-choice.js";
import { linkedGame, linksIn } from "./site-links.js";

/** @import { Question } from "./line.js" */

const SOURCES = ["deal", "picture", "text", "editor"];
const CARD_LIKE = /\b(10|[2-9TJQKA])([CDHS]\b|[♣♦♥♠])/gi;
/** A message around a link has fewer words than this that look like cards, such as "as". */
const BOARD_CARDS = 8;

export class QuestionForm {
  /** The last board pasted or pictured, for the editor to start from. @type {Question | null} */
  #brought = null;
  #draft;
  #choice;

  /** @param {Engine} engine @param {import("../table/board.js").Board} board
   * @param {import("./draft.js").Draft} draft @param {() => void} changed */
  constructor(engine, board, draft, changed) {
    this.engine = engine;
    this.board = board;
    this.#draft = draft;
    this.#choice = new RuleChoice(draft);
    this.picture = new PictureSource(engine, board, draft, changed);
    this.editor = new Editor(board, draft, changed);
  }

  get #source() {
    return `${getValue("source")}`;
  }

  get #typed() {
    return field(this.#source === "deal" ? "deal-number" : "board-text").value;
  }

  /** What tells this board from the source's others. A text's first line names its rules. */
  get #identity() {
    if (this.#source === "picture") return this.#draft.picture?.id ?? "";
    if (this.#source === "text") return this.#typed.trim().split("\n", 1)[0].slice(0, 500);
    return this.#source === "deal" ? linksIn(this.#typed).join() : "";
  }

  /** The player has changed a rule. @param {Rules} rules */
  chooseRules(rules) {
    this.#choice.choose(this.#source, this.#identity, rules);
  }

  /** The player has said which rules this one board is of. @param {Rules} rules */
  insistOn(rules) {
    this.#choice.override(this.#source, this.#identity, rules);
  }

  /** Another text has come, which may begin as the last did. */
  forgetTextsRules() {
    delete this.#draft.overrides.text;
  }

  /** Fills the form from the address, and says whether that held a board. A bad one throws. */
  readAddress() {
    const { deal, start, rules } = readAddress(location);
    if (!rules) return false;
    if (start) {
      setValue("source", "editor");
      this.#draft.layout = start;
    } else if (deal) setValue("deal-number", `${NUMBERINGS[deal.numbering].prefix}${deal.number}`);
    if (deal || start) this.#choice.override(this.#source, "", rules);
    else this.#draft.rules = rules;
    return Boolean(deal || start);
  }

  /**
   * Bad input throws. A question that is only unfinished gives null, unless it is being `asked`.
   * @param {boolean} asked @param {AbortSignal} signal @returns {Promise<Question | null>}
   */
  async read(asked, signal) {
    const source = this.#source;
    for (const name of SOURCES) byId(`source-${name}`).hidden = name !== source;
    byId("notes").textContent = "";
    if (source !== "picture") this.picture.hide();
    if (source === "editor") return this.#fromEditor(asked);
    this.editor.hide();

    const override = this.#choice.overrideOf(source, this.#identity);
    const fallback = override ?? this.#draft.rules;
    if (source === "picture") {
      const isChosen = override || !sameRules(fallback, makeRules());
      return this.#fromPicture(isChosen ? fallback : null, asked, signal);
    }
    let question = null;
    try {
      if (asked || this.#typed.trim()) question = await this.#fromTyped(override);
    } finally {
      if (!signal.aborted) this.#show(question, fallback);
    }
    return question;
  }

  /** @param {Question | null} question @param {Rules} fallback */
  #show(question, fallback) {
    this.#choice.show(question?.rules ?? fallback);
    this.board.show(question?.start ?? refit(fallback), { animate: false });
    byId("notes").textContent = question?.notes.join(" ") ?? "";
    if (question && this.#source !== "deal") this.#brought = question;
  }

  /** @param {Rules | null} chosen @param {boolean} asked @param {AbortSignal} signal */
  async #fromPicture(chosen, asked, signal) {
    const fallback = chosen ?? makeRules();
    let reading = null;
    try {
      reading = await this.picture.read(chosen, signal);
    } finally {
      if (!signal.aborted && !reading) {
        this.picture.hide();
        this.#show(null, fallback);
      }
    }
    if (signal.aborted) return null;
    if (!reading && asked) throw new FreeCellError("Choose, paste or drop a picture first.");
    if (!reading) return null;
    const question = this.picture.questionOf(reading);
    const isSure = !doubted(reading).length;
    this.#show(question, fallback);
    if (asked && isSure) {
      this.picture.hide();
      offerChanges("Correct the cards");
    } else this.picture.offerCorrections(reading, asked);
    return isSure ? question : null;
  }

  /** @param {Rules | null} override @returns {Promise<Question>} */
  async #fromTyped(override) {
    const [source, text] = [this.#source, this.#typed];
    const links = linksIn(text);
    if (source === "deal" && !links.length) {
      const [deal, rules] = [typedDeal(text), override ?? this.#draft.rules];
      const start = this.engine.deal(deal.number, rules, deal.numbering);
      return { deal, rules, start, notes: [], takenHome: [] };
    }
    refuseSave(text.slice(0, 300), null);
    if (!links.length && /^https?:\/\/\S+$/.test(text.trim())) {
      throw new FreeCellError("That link holds no deal or position.");
    }
    // A board may name its deal's link in a comment, and have moved on from it.
    const rest = links.reduce((words, link) => words.replaceAll(link, ""), text);
    const cards = rest.match(CARD_LIKE)?.length ?? 0;
    if (source === "text" && (cards || !links.length)) {
      const { pastedBoard } = await import("./readers.js");
      const chosen = override ?? chosenIn(this.#draft.rules);
      try {
        return { deal: null, ...pastedBoard(text, chosen, override ?? this.#draft.rules) };
      } catch (error) {
        if (!links.length || cards >= BOARD_CARDS) throw error;
      }
    }
    if (links.length > 1)
      throw new FreeCellError(`There are ${links.length} links here. Keep one.`);
    return this.#fromLink(links[0], override);
  }

  /** @param {string} link @param {Rules | null} override @returns {Promise<Question>} */
  async #fromLink(link, override) {
    const { deal, notes, ...linked } = await linkedGame(link);
    const rules = override ?? linked.rules;
    const start = deal
      ? this.engine.deal(deal.number, rules, deal.numbering)
      : underRules(rules, /** @type {Position} */ (linked.start));
    return { deal, rules, start, notes, takenHome: [] };
  }

  /** @param {boolean} asked @returns {Question | null} */
  #fromEditor(asked) {
    const [draft, brought] = [this.#draft, this.#brought];
    if (brought && JSON.stringify(brought.start) !== draft.taken) {
      draft.taken = JSON.stringify(brought.start);
      this.#choice.override("editor", "", brought.rules);
      this.editor.replace(brought.start);
    }
    const rules = this.#choice.overrideOf("editor", "") ?? draft.rules;
    this.#choice.show(rules);
    this.editor.show(rules);
    if (!asked && !this.editor.isWhole) return null;
    const start = this.editor.finished();
    if (asked) {
      this.editor.hide();
      offerChanges("Change the layout");
    }
    return { deal: null, rules, start, notes: [], takenHome: [] };
  }
}

/** The way back from an answer to its board. @param {string} label */
function offerChanges(label) {
  byId("edit").textContent = label;
  byId("edit").hidden = false;
}
