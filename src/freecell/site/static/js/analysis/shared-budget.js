// Each module in this folder follows its namesake in `freecell.analysis`, where the reasons are
// given, and gives the same answers. The searches run in the worker, so the page stays free.

/** One question that takes many searches to answer. */
export class SharedBudget {
  states = 0;
  /** What last left a search undecided. @type {Result["ranOut"]} */
  ranOut = null;
  #began = performance.now();

  /** @param {Engine} engine @param {import("../engine/searches.js").Searches} searches
   * @param {Rules} rules @param {Limits} limits */
  constructor(engine, searches, rules, limits) {
    this.engine = engine;
    this.searches = searches;
    this.rules = rules;
    this.limits = limits;
  }

  /** The position may have another number of cells than the rules.
   * @param {Position} position @param {SolveOptions} [wanted] */
  async solve(position, { maxStates: most, ...wanted } = {}) {
    const { maxStates, signal, onProgress } = this.limits;
    const result = await this.searches.solve(position, this.rulesOf(position), {
      ...wanted,
      maxStates: most && maxStates ? Math.min(most, maxStates) : (most ?? maxStates),
      signal,
      onProgress: ({ states }) => onProgress?.({ states: this.states + states, length: null }),
    });
    this.states += result.states;
    if (result.verdict === "undecided") this.ranOut = result.ranOut;
    onProgress?.({ states: this.states, length: null });
    return result;
  }

  /** For searches whose size is fixed, whatever the caller allows. */
  unlimited() {
    return new SharedBudget(this.engine, this.searches, this.rules, { signal: this.limits.signal });
  }

  /** @param {Position} position */
  rulesOf(position) {
    return { ...this.rules, cells: position.cells.length };
  }

  /** @param {Position} position @param {Move[]} moves */
  play(position, ...moves) {
    return this.engine.replay(position, this.rulesOf(position), moves)[moves.length];
  }

  /** @param {Position} position */
  legalMoves(position) {
    return this.engine.legalMoves(position, this.rulesOf(position));
  }

  isOver() {
    if (this.limits.signal?.aborted) this.ranOut = "cancelled";
    return this.ranOut === "cancelled";
  }

  /** The keys that every answer has. @param {Position} start @param {boolean} isOpen */
  frame(start, isOpen) {
    const seconds = (performance.now() - this.#began) / 1000;
    const spent = { states: this.states, seconds, ran_out: isOpen ? this.ranOut : null };
    return { deal: null, numbering: null, rules: this.rules, start, ...spent };
  }
}
