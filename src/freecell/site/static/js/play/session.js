import { announce, byId } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { HOME, lifted } from "../engine/position.js";
import { describeMove, movePlayed } from "../engine/words.js";
import { checkSettings, defaultSettings } from "../saved/entries.js";
import { Game } from "../saved/game.js";
import { SavedGames } from "../saved/saved-games.js";
import { Tabs } from "../saved/tabs.js";
import { Board } from "../table/board.js";
import { Hand } from "../table/hand.js";
import { finishingMoves, isStuck, withAutomatic } from "./assists.js";
import { hush, say } from "./notice.js";
import { refereeFor } from "./referee.js";
import { sound } from "./sound.js";

/**
 * The game on the table. Every change to it comes through here, and is drawn, told and saved.
 * Events: `game` (another is open), `position`, `settings`, `results`, `stuck`, and
 * `won` once the cards land.
 */
export class Session extends EventTarget {
  /** Set by `open`, before anything else is asked. @type {Game} */
  game = /** @type {any} */ (null);
  /** Has the first say in what follows a move, so that a hinted line is kept to.
   * @type {import("../coach/guide.js").Guide | null} */
  guide = null;
  /** Has the cards in place of the game, while it is open.
   * @type {import("../coach/analysis-board.js").AnalysisBoard | null} */
  analysis = null;
  /** Whether a move is waiting to hear if it loses. */
  #isChecking = false;
  /** What is under way on this position: a search, a hint, Ghost Mode or a replay. */
  #activity = new AbortController();

  /** @param {Engine} engine @param {Solver} solver @param {import("../saved/store.js").Store} store */
  constructor(engine, solver, store) {
    super();
    this.engine = engine;
    this.solver = solver;
    this.store = store;
    this.savedGames = new SavedGames(store, engine, new Tabs(navigator.locks));
    this.settings = store.read("settings", checkSettings) ?? defaultSettings();
    this.board = new Board(byId("table"));
    this.hand = new Hand(
      this.board,
      refereeFor(engine, () => this.analysis ?? this),
    );
    store.watch((name) => {
      if (name === "settings") this.reloadSettings();
      if (name.startsWith("event:")) this.#emit("results");
      if (name === `game:${this.game?.saved.id}`) this.catchUp();
    });
    // A page that the Back button revives has heard nothing of what was stored meanwhile.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.reloadSettings();
      this.savedGames.tabs.show(this.game?.saved.id);
    });
    addEventListener("pagehide", () => this.savedGames.tabs.show(null));
  }

  /** @param {string} type */
  #emit(type) {
    this.dispatchEvent(new Event(type));
  }

  /** Ends whatever was under way. The signal is aborted when something else begins. */
  beginActivity() {
    this.#activity.abort();
    this.#activity = new AbortController();
    hush();
    return this.#activity.signal;
  }

  /** The signal of what is under way now. */
  get activity() {
    return this.#activity.signal;
  }

  /** Ends whatever was under way, and tells again how the game stands. */
  showGame() {
    this.beginActivity();
    this.#settle();
  }

  /** Whether the player is looking at a dialog, a replay or the analysis board. */
  get isElsewhere() {
    const isWatching = !byId("playback").hidden || this.analysis !== null;
    return isWatching || document.querySelector("dialog[open]") !== null;
  }

  /** The player reaches for the cards. Returns whether they may be moved. */
  takeOver() {
    const watching = !byId("playback").hidden;
    if (watching) this.beginActivity();
    return this.game !== null && !this.game.won && !this.#isChecking;
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    // Advice that is on show was worked out for the old automatic moves.
    if (this.game && changes.automatic) this.showGame();
    this.settings = { ...this.settings, ...changes };
    this.store.write("settings", this.settings);
    this.#emit("settings");
  }

  reloadSettings() {
    this.settings = this.store.read("settings", checkSettings) ?? this.settings;
    this.#emit("settings");
  }

  /** @param {Game} game */
  open(game) {
    this.beginActivity();
    this.saveClock();
    this.game = game;
    this.guide = null;
    this.savedGames.tabs.show(game.saved.id);
    this.#emit("game");
    if (game.saved.steps.length) this.board.show(game.position, { animate: false });
    else this.board.deal(game.position);
    this.#settle();
  }

  /** Begins afresh. The game on the table is not given up until a move is made in this one.
   * @param {Setup} setup */
  start(setup) {
    this.savedGames.makeRoom();
    this.open(Game.begin(this.engine, setup));
  }

  /** Stores the time that has passed since the last move. */
  saveClock() {
    if (!this.game || this.game.won) return;
    this.catchUp();
    this.savedGames.saveClock(this.game);
  }

  /** Every aid that shows a move calls this, so that a win is marked as helped.
   * @param {string} aid a word for the kind of help @param {Game} [game] */
  noteHelp(aid, game = this.game) {
    this.savedGames.noteHelp(game, aid);
  }

  /** Takes up what another tab has played in this same game. */
  catchUp() {
    const [mine, theirs] = [this.game, this.savedGames.load(this.game.saved.id)];
    if (!theirs || theirs.saved.savedAt < mine.saved.savedAt) return;
    if (theirs.saved.savedAt === mine.saved.savedAt) {
      mine.saved.seconds = Math.max(mine.saved.seconds, theirs.saved.seconds);
      return;
    }
    theirs.saved.seconds = Math.max(
      theirs.saved.seconds,
      theirs.saved.cursor && mine.saved.seconds,
    );
    this.game = theirs;
    if (JSON.stringify(theirs.played) !== JSON.stringify(mine.played)) {
      this.beginActivity();
      this.hand.hold(null);
      this.board.show(theirs.position);
    }
    this.#tell();
  }

  /** The player's move, with all that follows by itself. @param {Move} move */
  play(move) {
    const { engine, settings, game } = this;
    const { position, rules } = game;
    const isGuided = this.guide?.holdsBack(position, move, settings.automatic);
    const policy = isGuided ? "safe" : settings.automatic;
    const moves = withAutomatic(engine, game, move, policy, game.moves);
    if (settings.finish && move.from !== HOME) {
      const reached = engine.replay(position, rules, moves)[moves.length];
      moves.push(...finishingMoves(engine, reached, rules));
    }
    if (settings.askBeforeLosing) this.#check(moves);
    else this.commit(moves);
  }

  /** @param {Move[]} moves */
  async #check(moves) {
    const signal = this.beginActivity();
    this.#isChecking = true;
    try {
      const { playWithCare } = await import("../coach/guard.js");
      if (signal.aborted) this.board.redraw();
      else await playWithCare(this, moves);
    } finally {
      this.#isChecking = false;
    }
  }

  /** Adds a step of the player's to the game. @param {Move[]} moves */
  commit(moves) {
    this.beginActivity();
    this.push({ moves, bySolver: false });
  }

  /** @param {Step} step @returns {number} milliseconds until the cards land */
  push(step, speed = 1) {
    const before = this.game.position;
    if (!this.game.saved.steps.length) this.store.persist();
    this.savedGames.play(this.game, step);
    return this.#advance(before, step.moves, speed);
  }

  undo() {
    const { cursor, steps } = this.game.saved;
    if (!cursor) return this.#undoRestart();
    this.beginActivity();
    this.goBack(cursor - 1);
    announce(`Undone: ${movePlayed(this.game.position, steps[cursor - 1].moves[0])}.`);
  }

  redo() {
    const { saved, position } = this.game;
    if (saved.cursor === saved.steps.length) return;
    this.beginActivity();
    this.#advance(position, this.savedGames.redo(this.game).moves, 1);
  }

  /** Undoes every step after the first `cursor`. @param {number} cursor */
  goBack(cursor) {
    this.game.saved.cursor = cursor;
    this.savedGames.save(this.game);
    const flight = this.board.show(this.game.position);
    this.#settle();
    return flight;
  }

  restart() {
    const { saved, won } = this.game;
    if (won) return this.start(saved);
    this.beginActivity();
    this.game.restart();
    this.goBack(0);
    if (saved.restarted?.cursor) say("Restarted.", this.#regrets);
  }

  /** @returns {Record<string, () => unknown>} */
  get #regrets() {
    return this.game.saved.restarted?.cursor ? { "Undo restart": () => this.#undoRestart() } : {};
  }

  #undoRestart() {
    if (!this.game.saved.restarted?.cursor) return;
    this.beginActivity();
    this.game.undoRestart();
    this.goBack(this.game.saved.cursor);
  }

  /** @param {string} reason */
  refuse(reason) {
    this.beginActivity();
    // With no move left, that is the reason that helps, and its notice has the ways out.
    if (this.stuck) this.#emit("stuck");
    else say(`${reason}.`, this.#regrets, "bad");
    this.#sound("refused");
  }

  /** Shows a step on the board, and tells it.
   * @param {Position} before @param {Move[]} moves @param {number} speed */
  perform(before, moves, speed) {
    const positions = this.engine.replay(before, this.game.rules, moves);
    const [first, ...rest] = moves;
    const following = rest.length > 4 ? counted(rest.length, "card") : rest.map((m) => m.card);
    announce(`${describeMove(before, first)}.${rest.length ? ` Then home: ${following}.` : ""}`);
    this.#sound(moves.some((move) => move.to === HOME) ? "home" : "move");
    const order = moves.map((move, index) => lifted(positions[index], move));
    return this.board.show(positions[moves.length], { order, speed });
  }

  /** @param {Position} before @param {Move[]} moves @param {number} speed */
  #advance(before, moves, speed) {
    const flight = this.perform(before, moves, speed);
    this.#settle();
    if (this.game.won) {
      const timer = setTimeout(() => {
        this.#sound("won");
        this.#emit("won");
      }, flight);
      this.addEventListener("position", () => clearTimeout(timer), { once: true });
    }
    return flight;
  }

  #settle() {
    this.hand.hold(null);
    this.#tell();
  }

  #tell() {
    this.#emit("position");
    if (this.stuck) this.#emit("stuck");
  }

  get stuck() {
    return isStuck(this.engine, this.game.position, this.game.rules);
  }

  /** @param {Parameters<typeof sound>[0]} name */
  #sound(name) {
    if (this.settings.sound) sound(name);
  }
}
