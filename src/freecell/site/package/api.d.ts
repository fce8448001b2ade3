/** The rules, answered at once. No method changes the position that it is given. */
export interface Engine {
  deal(number: number | bigint | string, rules?: Partial<Rules>, numbering?: Numbering): Position;
  /** The deal for a date such as "2027-01-31", by default today's. It can always be won. */
  daily(date?: string): Position;
  isWon(position: Position): boolean;
  legalMoves(position: Position, rules?: AskedRules): Move[];
  /** A move home that cannot lose the game. */
  safeMove(position: Position, rules?: AskedRules): Move | null;
  /** The most cards that may move as one run onto a column. */
  runLimit(position: Position, rules: AskedRules, column: string): number;
  /** An illegal move throws, saying why. */
  play(position: Position, move: NamedMove): Position;
  play(position: Position, rules: AskedRules, move: NamedMove): Position;
  /** The start, and the position after each move. */
  replay(start: Position, rules: AskedRules, moves: NamedMove[]): Position[];
}

/** Searches, off the main thread. A cancelled one resolves too, with whatever it had found. */
export interface Solver {
  solve(position: Position, rules?: AskedRules, options?: SolveOptions): Promise<Result>;
  /** A winning move and its reason. Following hints wins, and never loops. */
  hint(position: Position, rules?: AskedRules, options?: CoachOptions): Promise<Hint>;
  /** Why a position is lost, or how it can be won. */
  explain(position: Position, rules?: AskedRules, options?: CoachOptions): Promise<Explanation>;
  /** Every legal move, best first. */
  analyse(position: Position, rules?: AskedRules, options?: CoachOptions): Promise<Analysis>;
  /** The move that lost the game; with `annotate`, a grade for every move. */
  review(
    start: Position,
    rules: AskedRules,
    moves: ReviewedMoves,
    options?: ReviewOptions,
  ): Promise<Review>;
  rate(position: Position, rules?: AskedRules, options?: Limits): Promise<Rating>;
  /** Winnable deals from 1 to 1,000,000. */
  pick(count?: number, rules?: Partial<Rules>, options?: PickOptions): Promise<Picked[]>;
  /** Frees the worker and its memory, and fails its searches. The next search starts another. */
  close(): void;
}

/** Bad input. The message names the cause, and is fit to show to a person. */
export class FreeCellError extends Error {}

export function load(): Promise<{ engine: Engine; solver: Solver }>;

/** What is left out takes the game's own value. */
export function makeRules(wanted?: Partial<Rules>): Rules;

/** `notes` say what was assumed. */
export function readBoard(
  text: string,
  rules?: AskedRules,
  options?: { layout?: "columns" | "rows" | null; reverse?: boolean },
): { start: Position; rules: Rules; notes: string[]; takenHome: string[] };

/** Each step is a written move and the automatic ones that it implies. Await `load` first. */
export function readMoves(
  start: Position,
  rules: AskedRules,
  text: string,
  options?: { notation?: Notation | null },
): { moves: Move[]; steps: Move[][]; notation: Notation; notes: string[] };

/** In words, unless another notation is named. Await `load` first. */
export function writeMoves(
  start: Position,
  rules: AskedRules,
  moves: NamedMove[],
  options?: { notation?: Notation; singleCards?: boolean },
): string;
