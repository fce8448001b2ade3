// The puzzles' page. The puzzles are those of `freecell puzzle`, made when the site's data was.

import "../site.js";
import { announce, byId, complaint, startFailure, withChips } from "../dom.js";
import { checkChoice, checkWhole } from "../engine/errors.js";
import { lifted, sameChange } from "../engine/position.js";
import { makeRules } from "../engine/rules.js";
import { movePlayed } from "../engine/words.js";
import { load } from "../freecell.js";
import { linkTo, parameters } from "../links.js";
import { changesAnything } from "../play/assists.js";
import { refereeFor } from "../play/referee.js";
import { wearColours } from "../saved/colours.js";
import { Board } from "../table/board.js";
import { Hand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { PUZZLES } from "./library.js";

/** @param {string} text @param {"plain" | "good" | "bad"} [tone] */
function tell(text, tone = "plain") {
  byId("puzzle-text").replaceChildren(...withChips(text));
  byId("puzzle-text").dataset.tone = tone;
  announce(text);
}

class Trial {
  level = "easy";
  index = 0;
  #answered = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.board = new Board(byId("table"));
    this.hand = new Hand(this.board, refereeFor(this));
  }

  get puzzle() {
    return PUZZLES[this.level][this.index];
  }

  get game() {
    return { position: this.puzzle.start, rules: makeRules() };
  }

  /** @param {string} level @param {number} [index] by default, any */
  open(level, index = Math.floor(Math.random() * PUZZLES[level].length)) {
    [this.level, this.index] = [level, index % PUZZLES[level].length];
    history.replaceState(null, "", `?level=${level}&number=${this.index + 1}`);
    byId("puzzle-name").textContent = `Puzzle ${this.index + 1}, ${level}`;
    for (const radio of byId("level").querySelectorAll("input"))
      radio.checked = radio.value === level;
    this.ask();
  }

  ask() {
    this.#show(null);
    tell(
      `Of the ${this.puzzle.wrong_moves.length + 1} moves here, just one keeps the game. Play it.`,
    );
  }

  takeOver() {
    if (this.#answered) this.ask();
    return true;
  }

  /** @param {string} reason */
  refuse(reason) {
    tell(`${reason}.`);
  }

  /** @param {Move} move */
  play(move) {
    const { start, wrong_moves: wrong } = this.puzzle;
    if (!changesAnything(start, move)) {
      this.#show(null);
      return this.refuse("That move changes nothing");
    }
    const fault = wrong.find((one) => sameChange(start, one.move, move));
    this.#show(move, fault ? "blamed" : "hinted");
    if (fault) tell(`That loses. ${fault.reason}.`, "bad");
    else tell(`Right! Every other move is proved to lose.`, "good");
  }

  reveal() {
    const { start, winning_move: move } = this.puzzle;
    this.#show(move, "hinted");
    tell(`The one move that keeps the game is ${movePlayed(start, move)}.`);
  }

  /** @param {Move | null} move @param {"hinted" | "blamed"} [mark] */
  #show(move, mark) {
    const { position, rules } = this.game;
    const start = move ? this.engine.play(position, rules, move) : position;
    this.#answered = move !== null;
    this.hand.hold(null);
    this.board.show(start);
    for (const name of ["hinted", "blamed"]) {
      this.board.mark(name, move && name === mark ? lifted(position, move) : []);
    }
    byId("retry").hidden = mark !== "blamed";
    byId("reveal").hidden = mark === "hinted";
    byId("play").hidden = mark !== "hinted";
    byId("play").setAttribute("href", linkTo("freecell", { deal: null, rules, start }));
  }
}

async function main() {
  wearColours();
  const trial = new Trial((await load()).engine);
  listenToPointer(trial.hand);
  listenToKeys(trial.hand);
  byId("next").onclick = () => trial.open(trial.level, trial.index + 1);
  byId("retry").onclick = () => trial.ask();
  byId("reveal").onclick = () => trial.reveal();
  for (const radio of byId("level").querySelectorAll("input")) {
    radio.onchange = () => trial.open(radio.value);
  }
  try {
    const query = parameters(location.search);
    const level = checkChoice("The level", query("level") ?? "easy", Object.keys(PUZZLES));
    const number = query("number");
    const last = PUZZLES[level].length;
    trial.open(level, number ? checkWhole("The number", number, [1, last]) - 1 : undefined);
  } catch (error) {
    trial.open("easy");
    tell(`${complaint(error)} Here is another: just one move keeps the game.`, "bad");
  }
}

main().catch((error) => {
  tell(startFailure(error), "bad");
  console.error(error);
});
