// What the engine takes and gives. Where a command has the same shape, its `--json` does too.

// `freecell npm` narrows each of these to the names that exist.
type GameName = string;
type Build = string;
type Spaces = string;
type Supermove = string;
type Dealing = string;
type Numbering = string;
type Notation = string;
type Level = string;

interface Rules {
  game: GameName;
  build: Build;
  spaces: Spaces;
  cells: number;
  columns: number;
  supermove: Supermove;
  take_back: boolean;
  // A game of one's own has these where it differs from `game`.
  heights?: "even" | "stairs" | number[];
  dealt_cells?: number[];
  dealing?: Dealing;
  reserve?: number;
  title?: string;
}

/** Changes to a position's own rules. A position that was copied or built by hand has none. */
type AskedRules = Partial<Rules> | null | undefined;

interface Position {
  columns: string[][];
  cells: (string | null)[];
  foundations: Record<string, number>;
  /** On a position that the engine or a reader made. It is not in its JSON. */
  readonly rules?: Rules;
}

interface Move {
  card: string;
  from: string;
  to: string;
  count: number;
  auto: boolean;
}

/** Without `card` or `count`, it is the longest run that may move. */
type NamedMove = Pick<Move, "from" | "to"> & Partial<Move>;

/** Cards picked up: `count` of them, of which `card` is the deepest. */
type Lift = Pick<Move, "card" | "from" | "count">;

interface Deal {
  /** PySolFC's are too long for a number, so they are kept as digits. */
  number: number | string;
  numbering: Numbering;
}

interface Limits {
  /** For each search that a question takes. */
  maxStates?: number;
  /** In seconds, for all of them together. Given alone, it lifts the usual limit on states. */
  time?: number;
  onProgress?: (progress: { states: number; length: number | null }) => void;
  signal?: AbortSignal;
}

interface SolveOptions extends Limits {
  mode?: "fast" | "short" | "optimal";
  /** The states that `short` spends on shortening after its first win. */
  polish?: number;
  /** Which moves home the player's app makes by itself. Only those are marked `auto`. */
  automatic?: "safe" | "microsoft" | "none";
}

type Verdict = "solved" | "unsolvable" | "undecided";

interface Result {
  verdict: Verdict;
  moves: Move[];
  states: number;
  seconds: number;
  optimal: boolean;
  lowerBound: number;
  ranOut: "states" | "time" | "memory" | "cancelled" | null;
}

interface Answer {
  deal: null;
  numbering: null;
  rules: Rules;
  start: Position;
  states: number;
  seconds: number;
  ran_out: Result["ranOut"];
}

interface CoachOptions extends Limits {
  /** Which cards the player's game sends home by itself after each move. By default, none. */
  automatic?: "none" | "safe" | "microsoft" | "all";
}

/** What a plan of so many `moves` achieves. `column` is given where that is emptied. */
interface Goal {
  kind: "safe" | "home" | "frees" | "empties" | "uncovers" | "unparks" | "returns";
  card: string;
  column: number | null;
  moves: number;
}

/** Why a position is lost. In a warning or an option, its lines begin with the losing move. */
interface Loss {
  /** Only "tangled" proves nothing of `card`: the furthest line found stops short of it. */
  kind: "stuck" | "buried" | "blocked" | "stranded" | "tangled";
  reason: string;
  /** The card that matters. `covering` cards lie on it, of which `blocker` never moves. */
  card: string;
  blocker: string | null;
  covering: number;
  /** Proved never to move, whatever is played. */
  trapped: string[];
  /** Play can go on for at least so many moves. */
  moves_left: number;
  furthest: Move[];
  /** Wins with one more cell, and with cards taken back from the foundations; or empty. */
  with_cell: Move[];
  with_take_back: Move[];
  taken_back: string | null;
}

/** What makes a move tempting. */
type Lure = "home" | "build" | "last_cell";

/** A tempting move that loses; or the hinted move, if the automatic moves would spoil it. */
interface MoveWarning {
  kind: Lure | "automatic";
  move: Move;
  onto: string | null;
  reason: string;
  loss: Loss;
}

interface Hint extends Answer {
  verdict: Verdict;
  move: Move | null;
  reason: string | null;
  /** The next hints, up to the goal. */
  plan: Move[];
  goal: Goal | null;
  /** The goal in words, without the move. */
  nudge: string | null;
  warnings: MoveWarning[];
}

/** A lost position has a `loss`. A winnable one has a plan, and its `furthest` line is a win. */
interface Explanation extends Answer {
  verdict: Verdict;
  reason: string | null;
  trapped: string[];
  furthest: Move[];
  loss: Loss | null;
  goal: Goal | null;
  plan: Move[];
}

interface MoveOption {
  move: Move;
  verdict: Verdict;
  length: number | null;
  fewest_cells: number | null;
  hinted: boolean;
  lure: Lure | null;
  /** A win that begins with the move. */
  line: Move[];
  loss: Loss | null;
}

interface Analysis extends Answer {
  verdict: Verdict;
  moves: MoveOption[];
}

/** Text in any notation, or moves. An inner array is one move with its automatic ones. */
type ReviewedMoves = string | (Move | Move[])[];

interface ReviewOptions extends CoachOptions {
  annotate?: boolean;
  notation?: Notation | null;
}

interface Annotation {
  number: number;
  move: Move;
  grade: string;
  length: number | null;
  cells: number | null;
  added: number | null;
  added_cells: number;
  better: Move | null;
  /** A win that begins with `better`. */
  better_line: Move[];
}

interface Review extends Answer {
  outcome: "winnable" | "lost" | "lost_from_start" | "undecided";
  losing_move: number | null;
  played_move: Move | null;
  better_move: Move | null;
  last_winnable: number | null;
  first_lost: number | null;
  winning_line: Move[];
  /** A win that begins with `better_move`. */
  better_line: Move[];
  /** Whether it was the cards that went home with the losing move that lost the game. */
  by_automatic: boolean;
  /** Of the position after `first_lost` moves. */
  reason: string | null;
  loss: Loss | null;
  notation: Notation | null;
  notes?: string[];
  annotations?: Annotation[];
  key_moves?: number[];
}

interface Rating extends Answer {
  verdict: Verdict;
  fewest_cells: number | null;
  fewest_cells_bounds: [number, number | null];
  length: number | null;
  percentile: number | null;
  difficulty: number | null;
  level: Level | null;
}

interface PickOptions extends Limits {
  /** From 1 to 10, or a level. */
  difficulty?: number | Level | null;
  seed?: number;
}

interface Picked {
  deal: number;
  numbering: "microsoft";
  rules: Rules;
  start: Position;
}

type Engine = import("./engine.js").Engine;
type Solver = import("../analysis/solver.js").Solver;
