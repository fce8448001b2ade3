// `freecell.site.tables` writes library.js when the site is built.

/** By level, as `freecell puzzle --json` gives them. */
export const PUZZLES: Record<
  string,
  { start: Position; winning_move: Move; wrong_moves: { move: Move; reason: string }[] }[]
>;
