// `freecell.site.tables` writes library.js when the site is built.

export interface Puzzle {
  start: Position;
  winning_move: Move;
  /** The reasons, here and below, have no full stop. */
  wrong_moves: { move: Move; reason: string; lure: Lure | null; moves_left: number }[];
  rating: number;
  /** What the winning move is for, and the moves up to that. */
  reason: string;
  plan: Move[];
}

/** By level, as `freecell puzzle --json` gives them. */
export const PUZZLES: Record<string, Puzzle[]>;
