// `freecell.site.tables` writes library.js when the site is built.

export const LIBRARY: { first_day: string; last_day: string; skips: Record<string, number> };
export const CANDIDATES: number;
