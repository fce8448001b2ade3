// `freecell.site.tables` writes shared.js, from `freecell.analysis`.

export const WORDS: Record<string, Record<string, string>>;
export const COUNTS: string[];
export const NOUNS: Record<string, string>;
export const LEVELS: Record<string, number[]>;
export const MOST_PICKS: number;
