// The shapes that the site's modules share. The first three are those of `freecell solve --json`.

interface Rules {
  game: string;
  build: string;
  spaces: string;
  cells: number;
  columns: number;
  supermove: string;
  take_back: boolean;
}

interface Position {
  columns: string[][];
  cells: (string | null)[];
  foundations: Record<string, number>;
}

interface Move {
  card: string;
  from: string;
  to: string;
  count: number;
  auto: boolean;
}

/** Cards picked up: `count` of them, of which `card` is the deepest. */
type Lift = Pick<Move, "card" | "from" | "count">;

interface Deal {
  /** PySolFC's are too long for a number, so they are kept as digits. */
  number: number | string;
  numbering: string;
}

interface SolveOptions {
  mode?: "fast" | "short" | "optimal";
  maxStates?: number;
  /** The states that `short` spends on shortening after its first win. */
  polish?: number;
  onProgress?: (progress: { states: number; length: number | null }) => void;
  signal?: AbortSignal;
}

interface Result {
  verdict: "solved" | "unsolvable" | "undecided";
  moves: Move[];
  states: number;
  seconds: number;
  optimal: boolean;
  lowerBound: number;
  ranOut: "states" | "memory" | "cancelled" | null;
}

/** What a game is played from. `start` is null for the deal's own opening position. */
interface Setup {
  deal: Deal | null;
  rules: Rules;
  start: Position | null;
  daily: string | null;
}

/** One move and its automatic moves. */
interface Step {
  moves: Move[];
  bySolver: boolean;
}

interface SavedGame extends Setup {
  id: string;
  steps: Step[];
  cursor: number;
  seconds: number;
  savedAt: number;
}

interface GameRecord {
  id: string;
  deal: Deal | null;
  rules: Rules;
  daily: string | null;
  outcome: "won" | "given-up" | "solver";
  moves: number;
  seconds: number;
  endedAt: number;
}

interface Settings {
  automatic: string;
  finish: boolean;
  showIndicator: boolean;
  showClock: boolean;
  showResults: boolean;
  table: string;
  fourColours: boolean;
  sound: boolean;
  zoom: number;
  winnableOnly: boolean;
  rules: Rules;
}

type Engine = import("./engine/engine.js").Engine;
type Solver = import("./engine/solver.js").Solver;
type Session = import("./play/session.js").Session;
