// The saved games, and the results of those that are over.

import { cardsHome, HOME } from "../engine/position.js";
import { writeAddress } from "../links.js";
import { DECK } from "../tables.js";
import { checkGame, checkRecord } from "./entries.js";
import { Game } from "./game.js";

/** How many games are kept once they are over. One that is still open is never dropped. */
const KEPT = { won: 30, "given-up": 200 };

export class SavedGames {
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

  /** A deal that was only looked at is not worth keeping. @param {Game} game */
  save({ saved }) {
    if (!saved.steps.length) return;
    saved.savedAt = Math.max(Date.now(), saved.savedAt + 1);
    this.store.write(`game:${saved.id}`, saved);
  }

  /** @param {SavedGame} game */
  #isWon = (game) => endsWon(this.engine, game);

  /** The latest first. */
  #list() {
    return this.store.readAll("game", checkGame).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @param {string} id */
  outcome(id) {
    return this.store.read(`result:${id}`, checkRecord)?.outcome;
  }

  /** The games with a move in them that are not won as they stand, the latest first. */
  unfinished() {
    return this.#list().filter((game) => game.steps.length && !this.#isWon(game));
  }

  /** The game to go on with, of those with this setup or, without one, of all but the daily ones.
   * @param {Setup} [setup] */
  latest(setup) {
    /** @param {Setup} game */
    const name = (game) => game.daily ?? writeAddress(game);
    /** @param {SavedGame} game */
    const fits = (game) =>
      setup ? name(game) === name(setup) : !game.daily && this.outcome(game.id) !== "given-up";
    const won = setup?.daily ? this.#list().filter(this.#isWon) : [];
    const found = [...this.unfinished(), ...won].find(fits);
    return found ? this.load(found.id) : null;
  }

  makeRoom() {
    const games = this.#list();
    const givenUp = games.filter(({ id }) => this.outcome(id) === "given-up");
    const spent = [
      ...games.filter(({ steps }) => !steps.length),
      ...games.filter(this.#isWon).slice(KEPT.won),
      ...givenUp.slice(KEPT["given-up"]),
    ];
    for (const { id } of spent) this.store.remove(`game:${id}`);
  }

  /** The earliest first. */
  records() {
    return this.store.readAll("result", checkRecord).sort((a, b) => a.endedAt - b.endedAt);
  }

  /** A win stands for good, and only improves. Ghost Mode undoes neither a win nor a loss.
   * @param {Game} game */
  recordWin({ saved, played, moves }) {
    const before = this.store.read(`result:${saved.id}`, checkRecord);
    const outcome = played.some((step) => step.bySolver) ? "solver" : "won";
    const win = { outcome, moves: moves.length, seconds: saved.seconds, endedAt: Date.now() };
    if (before && outcome === "solver") return;
    if (before?.outcome !== "won") return this.#record(saved, win);
    const [seconds, least] = [
      Math.min(before.seconds, win.seconds),
      Math.min(before.moves, win.moves),
    ];
    this.#record(saved, { ...before, seconds, moves: least });
  }

  /** Counts as given up every unfinished game but this one. Winning one later still counts.
   * @param {string} [except] its id */
  giveUp(except) {
    for (const game of this.unfinished()) {
      if (game.id === except || game.daily || this.outcome(game.id)) continue;
      const { seconds, savedAt: endedAt } = game;
      this.#record(game, { outcome: "given-up", moves: movesIn(game).length, seconds, endedAt });
    }
  }

  /** A game from the middle does not count. @param {SavedGame} game @param {object} ending */
  #record({ id, deal, rules, daily, start }, ending) {
    if (!start) this.store.write(`result:${id}`, { id, deal, rules, daily, ...ending });
  }
}

/** @param {SavedGame} game */
export const movesIn = ({ steps, cursor }) => steps.slice(0, cursor).flatMap((step) => step.moves);

/** Counted, since replaying hundreds of games to list them would be slow.
 * @param {Engine} engine @param {SavedGame} game */
function endsWon(engine, game) {
  const dealt = cardsHome(
    game.start ?? engine.deal(game.deal?.number ?? 0, game.rules, game.deal?.numbering),
  );
  const net = movesIn(game).map(({ from, to }) => Number(to === HOME) - Number(from === HOME));
  return net.reduce((sum, change) => sum + change, dealt) === DECK.length;
}
