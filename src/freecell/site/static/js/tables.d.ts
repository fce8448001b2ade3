// `freecell.site.tables` writes tables.js when the site is built.

export const GAMES: Record<
  string,
  Pick<Rules, "build" | "spaces" | "cells" | "columns" | "supermove"> & {
    title: string;
    dealing: string;
    dealt_cells: number[];
  }
>;
/** For each way to build, the suits that each suit may lie on. */
export const FITS: Record<Rules["build"], Record<string, string>>;
/** The names that each rule may take, in the kernel's order. */
export const CHOICES: Record<string, string[]>;
export const KERNEL: Record<"NO_CARD" | "CELL" | "HOME" | "MAX_LEGAL_MOVES", number> & {
  rules: string[];
  games: Record<string, Record<string, number>>;
  at: Record<string, number>;
  bytes: Record<string, number>;
};
export const RANGES: Record<"ms" | "deal" | "seed" | "cells" | "columns", [number, number]>;
export const DECK: string[];
export const RANK_NAMES: string[];
export const SUIT_NAMES: Record<string, string>;
export const SUIT_SYMBOLS: Record<string, string>;
export const MESSAGES: Record<string, string>;
export const TABLES: string[];
export const ZOOMS: number[];
export const POLISH_STATES: number;
export const SOLVER_BYTES: number;
export const RULE_WORDS: Record<string, Record<string, string>>;
export const NUMBERINGS: Record<string, { noun: string; prefix: string }>;
export const FIRST_PYSOL_SHUFFLE: number;
export const LEVEL_NAMES: string[];
