// `freecell.site.tables` writes shared.js, from the settings of `freecell.analysis`.

export const LEVELS: Record<string, number[]>;
export const CUTS: [Rules, number[]][];
export const SUIT_SWAPS: number[][];
export const QUICK_SAMPLE: number[];
export const WORDS: Record<string, [nudge: string, reason: string]>;
export const COUNTS: string[], GRAVEST_FIRST: string[], ORDER: string[];
export const FIRST_SAMPLE_DEAL: number, SAMPLE_STATES: number, GAMES_PLAYED: number;
export const CELL_STATES: number, CELL_POINTS: number, FEWEST_WINS: number, LEAST_COST: number;
export const REPORT_STATES: number, REPORT_POLISH: number, KEY_MOVES: number, BATCH: number;
export const INACCURATE: number, MISTAKEN: number, QUICK_STATES: number;
export const LONGEST_LOOK_AHEAD: number, SPARING_STATES: number, HINT_POLISH: number;
export const MOVE_CELL_STATES: number, MOVE_POLISH: number;
export const MOST_PICKS: number, RATING_STATES: number, PATIENCE: number;
