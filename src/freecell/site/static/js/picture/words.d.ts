// `freecell.site.tables` writes words.js when the site is built.

export const WORDS: Record<string | number, string>;
export const UNCLEAR: number;
export const NOT_FOUND: number;
export const TAKEN_AS_HOME: number;
export const PICTURE_MEMORY: number;
export const MAX_PIXELS: number;
export const MAX_BYTES: number;
export const HEIC: string;
