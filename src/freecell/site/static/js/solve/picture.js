// The picture on the solver's page, and the board as read from it, which a tap corrects.

import { announce, byId, chip, field, html } from "../dom.js";
import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { SUITS } from "../engine/position.js";
import { dealName } from "../links.js";
import { touched } from "../table/pointer.js";
import { DECK } from "../tables.js";

export class PictureSource {
  /** @type {Blob | null} */
  #file = null;
  /** @type {{start: Position, doubts: string[], notes: string[]} | null} */
  #reading = null;
  #readUnder = "";
  #chosen = "";

  /** @param {Engine} engine @param {import("../table/board.js").Board} board
   * @param {() => void} changed */
  constructor(engine, board, changed) {
    this.engine = engine;
    this.board = board;
    this.changed = changed;
    field("picture-file").onchange = () => this.#take(field("picture-file").files?.[0]);
    addEventListener("paste", (event) => this.#take(event.clipboardData?.files[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      this.#take(event.dataTransfer?.files[0]);
    });
    board.element.addEventListener("click", (event) => this.#choose(touched(board, event).card));
    for (const card of SUITS.flatMap((suit) => DECK.filter((other) => other[1] === suit))) {
      const button = html("button", { type: "button", "data-correct": card }, chip(card));
      button.onclick = () => this.#correct(card);
      byId("corrections").append(button);
    }
    byId("picture-right").onclick = () => {
      this.#reading?.doubts.splice(0);
      changed();
    };
  }

  /** Takes the picture that the service worker was handed. */
  async takeShared() {
    const shared = await caches.open("freecell-shared");
    const [request] = await shared.keys();
    this.#take(request && (await (await shared.match(request))?.blob()));
    await caches.delete("freecell-shared");
  }

  /** @param {Blob | undefined} file */
  #take(file) {
    if (!file) return;
    [this.#file, this.#reading] = [file, null];
    URL.revokeObjectURL(`${byId("picture").getAttribute("src")}`);
    byId("picture").setAttribute("src", URL.createObjectURL(file));
    /** @type {HTMLInputElement} */ (document.querySelector("[value=picture]")).checked = true;
    this.changed();
  }

  /** @param {string | undefined} card */
  #choose(card) {
    if (!card || byId("source-picture").hidden || !byId("playback").hidden) return;
    this.#chosen = card;
    this.board.mark("held", [card]);
    byId("correcting").hidden = false;
    announce(`Which card is ${card} really?`);
  }

  /** The two cards change places, so the board stays one deck. @param {string} card */
  #correct(card) {
    if (!this.#reading) return;
    const { start, doubts } = this.#reading;
    const chosen = this.#chosen;
    const inPlay = [...start.columns.flat(), ...start.cells];
    if (!inPlay.includes(card) || !inPlay.includes(chosen)) {
      byId("problem").textContent = "To change the foundations, choose Lay out.";
      return;
    }
    /** @template {string | null} T @param {T} one */
    const swapped = (one) => (one === card ? chosen : one === chosen ? card : one);
    start.columns = start.columns.map((column) => column.map(swapped));
    start.cells = start.cells.map(swapped);
    this.#reading.doubts = doubts.filter((one) => one !== chosen).map(swapped);
    this.changed();
  }

  /** @param {boolean} shown */
  show(shown) {
    byId("picture").hidden = !(shown && this.#file);
    byId("correcting").hidden = byId("picture-right").hidden = true;
    this.board.mark("doubted");
    this.board.mark("held");
  }

  /** The board as it now reads. Doubts do not stop it being shown, only being solved.
   * @param {Rules} rules @param {boolean} asked @param {AbortSignal} signal */
  async read(rules, asked, signal) {
    if (!this.#file && asked) throw new FreeCellError("Choose, paste or drop a picture first.");
    if (!this.#file) return null;
    if (!this.#reading || this.#readUnder !== JSON.stringify(rules)) {
      byId("notes").textContent = "Reading the picture…";
      const { readPicture } = await import("../picture/reader.js");
      const reading = await readPicture(this.#file, rules).finally(() => {
        byId("notes").textContent = "";
      });
      if (signal.aborted) return null;
      [this.#reading, this.#readUnder] = [reading, JSON.stringify(rules)];
    }
    const { start, doubts, notes } = this.#reading;
    const deal = doubts.length
      ? null
      : (await import("../picture/number.js")).findDeal(this.engine, start, rules);
    const doubted = `${counted(doubts.length, "card")} in doubt. Tap one to correct it, or confirm them all.`;
    const named = deal ? [`This is ${dealName(deal).toLowerCase()}.`] : [];
    byId("notes").textContent = [...(doubts.length ? [doubted] : named), ...notes].join(" ");
    byId("picture-right").hidden = !doubts.length;
    this.board.mark("doubted", doubts);
    if (asked && doubts.length) {
      byId("problem").textContent = "Check the marked cards first.";
      this.board.element.scrollIntoView({ block: "nearest" });
    }
    return { deal, rules, start: structuredClone(start), isUnsure: doubts.length > 0 };
  }
}
