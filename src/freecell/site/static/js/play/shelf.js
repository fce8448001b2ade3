// The saved games, and the results of those that are over.

import { writeAddress } from "../links.js";
import { checkGame, checkRecord } from "./entries.js";
import { Game } from "./game.js";

const GAMES_KEPT = 30;

export class Shelf {
  /** @param {import("./store.js").Store} store @param {Engine} engine */
  constructor(store, engine) {
    this.store = store;
    this.engine = engine;
  }

  /** @param {string} id */
  load(id) {
    return this.store.read(`game:${id}`, this.restore);
  }

  /** A stored game with its moves replayed. A damaged one throws. @param {unknown} data */
  restore = (data) => new Game(this.engine, checkGame(data));

  /** @param {Game} game */
  save({ saved }) {
    saved.savedAt = Math.max(Date.now(), saved.savedAt + 1);
    this.store.write(`game:${saved.id}`, saved);
  }

  /** The latest first. */
  #list() {
    return this.store.readAll("game", checkGame).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The game last played, of those with this setup or, without one, of all but the daily ones.
   * @param {Setup} [setup] */
  latest(setup) {
    /** @param {Setup} game */
    const name = (game) => game.daily ?? writeAddress(game);
    const found = this.#list().find((game) => (setup ? name(game) === name(setup) : !game.daily));
    return found ? this.load(found.id) : null;
  }

  /** Games that were never begun, or are over, are the first to go. */
  makeRoom() {
    const over = new Set(this.store.names("result"));
    /** @param {SavedGame} game */
    const spent = ({ id, steps }) => Number(!steps.length || over.has(`result:${id}`));
    const games = this.#list().sort((a, b) => spent(a) - spent(b));
    for (const { id } of games.slice(GAMES_KEPT - 1)) this.store.remove(`game:${id}`);
  }

  /** The earliest first. */
  records() {
    return this.store.readAll("result", checkRecord).sort((a, b) => a.endedAt - b.endedAt);
  }

  /** Records how a game ended. A win stands for good, and a game from the middle does not count.
   * @param {Game} game */
  record(game) {
    const { id, deal, rules, daily, seconds, start, steps } = game.saved;
    const before = this.store.read(`result:${id}`, checkRecord);
    if (start || !steps.length || before?.outcome === "won") return;
    if (!game.won && (before || daily)) return;
    const winner = game.played.some((step) => step.bySolver) ? "solver" : "won";
    const outcome = game.won ? winner : "given-up";
    const [moves, endedAt] = [game.moves.length, Date.now()];
    this.store.write(`result:${id}`, { id, deal, rules, daily, outcome, moves, seconds, endedAt });
  }
}
