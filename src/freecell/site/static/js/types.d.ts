// What the site stores, and its game on the table.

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
  /** The difficulty of random deals, or "" for any. */
  level: string;
  rules: Rules;
}

type Session = import("./play/session.js").Session;
