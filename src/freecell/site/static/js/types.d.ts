// What the site stores, and its game on the table.

/** What a game is played from. `start` is null for the deal's own opening position. */
interface Setup {
  deal: Deal | null;
  rules: Rules;
  start: Position | null;
  daily: string | null;
  /** The difficulty that a random deal was chosen for, if any. */
  level?: string;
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
  /** What a restart put aside, until the next move. */
  restarted: { cursor: number; seconds: number } | null;
}

/** How a game ended, and how it stood then. "solver" is a win that Ghost Mode had a hand in. */
interface Outcome {
  kind: "won" | "given-up" | "solver";
  game: string;
  deal: Deal | null;
  rules: Rules;
  daily: string | null;
  moves: number;
  seconds: number;
}

/** What the journal records. `game` is a game's id. */
type Happening =
  | Outcome
  | { kind: "resumed"; game: string }
  | { kind: "helped"; game: string; aid: string }
  | { kind: "best-streak"; length: number };

type Stamp = { id: string; at: number };
type GameEvent = Stamp & Happening;
type Ending = Stamp & Outcome;
type Totals = ReturnType<typeof import("./saved/tally.js").tally>;

interface Settings {
  automatic: string;
  finish: boolean;
  showIndicator: boolean;
  askBeforeLosing: boolean;
  showClock: boolean;
  showResults: boolean;
  table: string;
  fourColours: boolean;
  sound: boolean;
  zoom: number;
  winnableOnly: boolean;
  /** The difficulty of random deals, or "" for any. */
  level: string;
  rules: Rules;
}

/** How a puzzle went. Its first try is never changed, and that alone moves the player's rating. */
interface PuzzleTry {
  /** Its cards, which stay the same when the puzzles are renumbered. */
  puzzle: string;
  /** When it was first tried, and the rating that it had then. */
  at: number;
  rating: number;
  firstTry: boolean;
  solved: boolean;
}

/** The level that was chosen, or "" for any, and the puzzle that was last open. */
interface PuzzlePlace {
  level: string;
  puzzle: string;
}

type Session = import("./play/session.js").Session;

/** One of the answers of kernel/coach.h, as it is read from memory. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is known only when the site is built
type Facts = Record<string, any>;
