// The saved games, and what playing them adds to the journal.

import { cardsHome, HOME } from "../engine/position.js";
import { writeAddress } from "../links.js";
import { DECK } from "../tables.js";
import { checkGame } from "./entries.js";
import { Game } from "./game.js";
import { Journal } from "./journal.js";

/** How many games are kept once they are over. One that is still open is never dropped. */
const KEPT = { won: 100, givenUp: 200 };

/** The same for two games if they are played from the same cards, by the same rules.
 * @param {Setup} setup */
export const setupName = (setup) => setup.daily ?? writeAddress(setup);

/** A daily deal or a game from a position is never given up, and gives up no other.
 * @param {Setup} setup */
export const isOrdinary = ({ daily, start }) => !daily && !start;

/** @param {SavedGame} game */
export const movesIn = ({ steps, cursor }) => steps.slice(0, cursor).flatMap((step) => step.moves);

export class SavedGames {
  /** @param {import("./store.js").Store} store @param {Engine} engine
   * @param {import("./tabs.js").Tabs} tabs */
  constructor(store, engine, tabs) {
    this.store = store;
    this.engine = engine;
    this.tabs = tabs;
    this.journal = new Journal(store);
  }

  /** @param {string} id */
  load(id) {
    return this.store.read(`game:${id}`, this.restore);
  }

  /** A stored game with its moves replayed. A damaged one throws. @param {unknown} data */
  restore = (data) => new Game(this.engine, checkGame(data));

  /** Stores a game whose cards have moved. @param {Game} game */
  save(game) {
    game.saved.savedAt = Math.max(Date.now(), game.saved.savedAt + 1);
    this.saveClock(game);
  }

  /** Leaves `savedAt` alone, or a glance here would outrank moves made on another device.
   * A deal with no move in it is not worth keeping. @param {Game} game */
  saveClock({ saved }) {
    if (saved.steps.length) this.store.write(`game:${saved.id}`, saved);
  }

  /** Counted, since replaying hundreds of games to list them would be slow. @param {SavedGame} game */
  isWon = (game) => {
    const { start, deal, rules } = game;
    const dealt = cardsHome(start ?? this.engine.deal(deal?.number ?? 0, rules, deal?.numbering));
    const net = movesIn(game).map(({ from, to }) => Number(to === HOME) - Number(from === HOME));
    return net.reduce((sum, change) => sum + change, dealt) === DECK.length;
  };

  /** The games with a move in them, the latest first. */
  list() {
    const games = this.store.readAll("game", checkGame).filter(({ steps }) => steps.length);
    return games.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Those that are not won as they stand. */
  unfinished() {
    return this.list().filter((game) => !this.isWon(game));
  }

  /** The game to go on with, of those with this setup or, without one, of all but the daily ones.
   * @param {Setup} [setup] */
  latest(setup) {
    const { results } = this.journal.tally();
    /** @param {SavedGame} game */
    const fits = (game) =>
      setup
        ? setupName(game) === setupName(setup)
        : !game.daily && results.get(game.id)?.kind !== "given-up";
    const games = this.list().filter(fits);
    const found = games.find((game) => !this.isWon(game)) ?? (setup?.daily && games.at(0));
    return found ? this.load(found.id) : null;
  }

  makeRoom() {
    const { results } = this.journal.tally();
    const games = this.list();
    const won = games.filter(this.isWon);
    const givenUp = games.filter(({ id }) => results.get(id)?.kind === "given-up");
    for (const { id } of [...won.slice(KEPT.won), ...givenUp.slice(KEPT.givenUp)]) {
      this.store.remove(`game:${id}`);
    }
  }

  /** The games that a first move in this one gives up: those that are open, and in no other tab.
   * @param {Game} game */
  async atStake({ saved }) {
    if (!isOrdinary(saved)) return [];
    const elsewhere = await this.tabs.gamesElsewhere();
    const { results } = this.journal.tally();
    /** @param {SavedGame} other */
    const isOpen = (other) => isOrdinary(other) && !results.has(other.id) && !this.isWon(other);
    return this.list().filter(
      (other) => other.id !== saved.id && !elsewhere.has(other.id) && isOpen(other),
    );
  }

  /** Makes a step, and writes down what follows from it. @param {Game} game @param {Step} step */
  async play(game, step) {
    const isFirst = !game.saved.steps.length;
    game.push(step);
    this.save(game);
    if (!step.bySolver) this.#playOn(game);
    if (game.won && !game.saved.start) {
      this.#end(game.saved, game.played.some(({ bySolver }) => bySolver) ? "solver" : "won");
    }
    if (!isFirst) return;
    for (const other of (await this.atStake(game)).reverse()) this.#end(other, "given-up");
  }

  /** A win that is redone was written down when it was played. @param {Game} game */
  redo(game) {
    const step = game.redo();
    this.save(game);
    if (!step.bySolver) this.#playOn(game);
    return step;
  }

  /** From now on, a win of this game is marked as helped, and sets no record.
   * @param {Game} game @param {string} aid a word for the kind of help, such as "hint" */
  noteHelp({ saved, won }, aid) {
    if (won || this.journal.tally().aidsOf(saved.id).includes(aid)) return;
    this.journal.add({ kind: "helped", game: saved.id, aid });
  }

  /** @param {Game} game */
  #playOn({ saved: { id } }) {
    if (this.journal.tally().results.get(id)?.kind !== "given-up") return;
    this.journal.add({ kind: "resumed", game: id });
  }

  /** @param {SavedGame} saved @param {Ending["kind"]} kind */
  #end(saved, kind) {
    const { id, deal, rules, daily, seconds } = saved;
    this.journal.add({ kind, game: id, deal, rules, daily, seconds, moves: movesIn(saved).length });
  }
}
