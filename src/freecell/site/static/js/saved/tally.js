// Every result, worked out from the journal's events in their order. Nothing else is stored.

class Tally {
  /** How each game stands, by its id. A game that is still open has no entry.
   * @type {Map<string, Ending & {aids: string[]}>} */
  results = new Map();
  /** The first win of each daily deal, by its date. @type {Tally["results"]} */
  days = new Map();
  /** The help that each game has had, by its id. @type {Map<string, string[]>} */
  aids = new Map();
  /** The wins that may set a record. @type {Ending[]} */
  unaidedWins = [];
  streak = 0;
  bestStreak = 0;
  /** Whether each game that counts was won, in the order in which they ended.
   * @type {Map<string, boolean>} */
  #counted = new Map();

  get played() {
    return this.#counted.size;
  }

  get wins() {
    return [...this.#counted.values()].filter(Boolean).length;
  }

  /** @param {GameEvent} event */
  take(event) {
    switch (event.kind) {
      case "best-streak":
        this.bestStreak = Math.max(this.bestStreak, event.length);
        break;
      case "helped":
        this.aids.set(event.game, [...this.aidsOf(event.game), event.aid]);
        break;
      case "resumed":
        this.#takeBack(event.game);
        break;
      case "won":
        this.#win(event);
        break;
      default:
        this.#endUnwon(event);
    }
    this.bestStreak = Math.max(this.bestStreak, this.streak);
  }

  /** @param {string} game */
  aidsOf(game) {
    return this.aids.get(game) ?? [];
  }

  /** A game, or a daily deal, counts once. Winning it again may still set a record.
   * @param {Ending} win */
  #win(win) {
    const result = { ...win, aids: this.aidsOf(win.game) };
    if (!result.aids.length) this.unaidedWins.push(win);
    if (this.results.get(win.game)?.kind === "won") return;
    this.#takeBack(win.game);
    this.results.set(win.game, result);
    if (win.daily && this.days.has(win.daily)) return;
    if (win.daily) this.days.set(win.daily, result);
    this.#counted.set(win.game, true);
    this.streak += 1;
  }

  /** A game that Ghost Mode finished counts neither way. @param {Ending} ending */
  #endUnwon(ending) {
    if (this.results.has(ending.game)) return;
    this.results.set(ending.game, { ...ending, aids: this.aidsOf(ending.game) });
    if (ending.kind !== "given-up") return;
    this.#counted.set(ending.game, false);
    this.streak = 0;
  }

  /** If the game was given up, it is now as if it had never been. @param {string} game */
  #takeBack(game) {
    if (this.results.get(game)?.kind !== "given-up") return;
    this.results.delete(game);
    this.#counted.delete(game);
    const won = [...this.#counted.values()];
    this.streak = won.length - 1 - won.lastIndexOf(false);
  }
}

/** @param {GameEvent[]} events the earliest first */
export function tally(events) {
  const totals = new Tally();
  for (const event of events) totals.take(event);
  return totals;
}
