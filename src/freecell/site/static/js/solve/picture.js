// The picture on the solver's page, and the board as read from it, which a tap corrects.

import { byId, dialog } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { dealName } from "../links.js";
import { touched } from "../table/pointer.js";
import { DECK } from "../tables.js";
import { Checker } from "./checker.js";
import { confirm, doubted } from "./corrections.js";
import { underRules } from "./layouts.js";
import { newPictureId, storedPicture, storePicture } from "./picture-store.js";
import { sameRules } from "./rule-choice.js";

/** @import { Reading } from "./corrections.js" */
/**
 * @typedef {object} KeptPicture
 * @property {string} id
 * @property {string} name
 * @property {Reading | null} reading
 * @property {string} readUnder what the reader was told of the rules
 * @property {boolean} isCorrected
 */

export class PictureSource {
  /** @type {Promise<Blob | null>} */
  #file = Promise.resolve(null);
  /** @type {string | null} */
  #address = null;
  /** The reading as the board shows it, while it can be corrected. @type {Reading | null} */
  #shown = null;
  #draft;

  /** @param {Engine} engine @param {import("../table/board.js").Board} board
   * @param {import("./draft.js").Draft} draft @param {() => void} changed */
  constructor(engine, board, draft, changed) {
    this.engine = engine;
    this.board = board;
    this.#draft = draft;
    this.changed = changed;
    if (draft.picture) this.#hold(storedPicture(draft.picture.id));
    board.element.addEventListener("click", (event) => {
      const { card, pile } = touched(board, event);
      this.#check(card ?? pile?.cards.at(-1));
    });
    byId("picture-check").onclick = () => this.#check(doubted(this.#reading)[0]);
    byId("picture-right").onclick = () => {
      for (const card of DECK) confirm(this.#reading, card);
      this.#corrected(this.#reading);
    };
    byId("enlarge").onclick = () => dialog("enlarged").showModal();
  }

  get #reading() {
    return /** @type {Reading} */ (this.#shown);
  }

  /** @param {Blob} file @param {string} name */
  take(file, name) {
    const id = newPictureId();
    this.#draft.picture = { id, name, reading: null, readUnder: "", isCorrected: false };
    this.#hold(storePicture(id, file).then(() => file));
  }

  /** @param {Promise<Blob | null>} arriving */
  #hold(arriving) {
    this.#file = this.#file
      .then(() => arriving)
      .then((file) => {
        if (this.#address) URL.revokeObjectURL(this.#address);
        this.#address = file && URL.createObjectURL(file);
        return file;
      });
  }

  /** @param {string | undefined} card */
  #check(card) {
    const reading = this.#shown;
    if (!card || !reading) return;
    new Checker(reading, this.#address, this.board, () => this.#corrected(reading)).open(card);
  }

  /** @param {Reading} reading */
  #corrected(reading) {
    const picture = /** @type {KeptPicture} */ (this.#draft.picture);
    Object.assign(picture, { reading, isCorrected: true });
    this.changed();
  }

  /** Puts away the picture and all that corrects it. */
  hide() {
    this.#shown = null;
    byId("enlarge").hidden = byId("checking").hidden = true;
    this.board.mark("doubted");
    this.board.mark("settled");
  }

  /**
   * The board as it now reads. A corrected reading is never read again, whatever the rules.
   * @param {Rules | null} chosen null leaves the rules to the picture @param {AbortSignal} signal
   */
  async read(chosen, signal) {
    const { picture } = this.#draft;
    byId("picture-name").textContent = picture?.name ?? "";
    if (!picture) return null;
    const file = await this.#file;
    const readUnder = JSON.stringify(chosen);
    const isStale = file && !picture.isCorrected && picture.readUnder !== readUnder;
    if (!picture.reading || isStale) {
      if (!file) throw new FreeCellError("That picture is no longer kept. Choose it again.");
      byId("notes").textContent = "Reading the picture…";
      const { readPicture } = await import("../picture/reader.js");
      const reading = await readPicture(file, chosen);
      if (signal.aborted) return null;
      Object.assign(picture, { reading, readUnder });
    }
    const reading = /** @type {Reading} */ (picture.reading);
    const rules = chosen ?? reading.rules;
    const deal = sameRules(rules, reading.rules) ? reading.deal : null;
    return { ...reading, rules, deal, start: underRules(rules, reading.start) };
  }

  /** Shows the picture beside its board, for correcting.
   * @param {Reading} reading @param {boolean} isHeldUp whether its doubts have stopped a search */
  offerCorrections(reading, isHeldUp) {
    const doubts = doubted(reading);
    this.#shown = reading;
    for (const id of this.#address ? ["picture", "enlarged-picture"] : []) {
      if (byId(id).getAttribute("src") !== this.#address)
        byId(id).setAttribute("src", `${this.#address}`);
    }
    byId("enlarge").hidden = !this.#address;
    byId("checking").hidden = false;
    byId("picture-check").hidden = byId("picture-right").hidden = !doubts.length;
    byId("picture-solve").hidden = doubts.length > 0;
    const sentences = [
      doubts.length ? `${counted(doubts.length, "card")} in doubt, marked in red.` : "",
      reading.settled.length ? "The deal’s number settled the cards marked in blue." : "",
      isHeldUp ? "Check the marked cards first." : "Tap any card to correct it.",
    ];
    byId("checking-note").textContent = sentences.join(" ").trim();
    if (isHeldUp) {
      byId("problem").textContent = "Check the marked cards first.";
      byId("stage").scrollIntoView();
    }
    this.board.mark("doubted", doubts);
    this.board.mark("settled", reading.settled);
  }

  /** @param {Reading} reading @returns {import("./line.js").Question} */
  questionOf({ deal, rules, start, notes, settled, takenHome }) {
    const dealt = deal && this.engine.deal(deal.number, rules, deal.numbering);
    const isFresh = JSON.stringify(dealt) === JSON.stringify(start);
    const name = deal && dealName(deal).toLowerCase();
    const isUnnamed = deal && !settled.length; // the note on settled cards names the deal
    const named = isUnnamed ? [isFresh ? `This is ${name}.` : `This is a game of ${name}.`] : [];
    const all = [...named, ...notes];
    return {
      deal: isFresh ? deal : null,
      rules,
      start: structuredClone(start),
      notes: all,
      takenHome,
    };
  }
}
