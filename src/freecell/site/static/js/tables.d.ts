// `freecell.site.tables` writes tables.js when the site is built.

export const GAMES: Record<string, Required<Omit<Rules, "game">>>;
export const ACES_DEALT_HOME: Record<string, number>;
export const SHAPED_DEALINGS: string[];
/** The pattern of a title that someone gives a game. */
export const TITLE: string;
/** For each way to build, the suits that each suit may lie on. */
export const FITS: Record<Rules["build"], Record<string, string>>;
/** The names that each rule may take, in the kernel's order. */
export const CHOICES: Record<string, string[]>;
export const KERNEL: Record<"NO_CARD" | "CELL" | "HOME" | "MAX_LEGAL_MOVES", number> & {
  rules: string[];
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
export const LEVEL_NAMES: string[];
