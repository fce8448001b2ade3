// `freecell.site.tables` writes words.js when the site is built.

export const WORDS: Record<string | number, string>;
export const DOUBTS: Record<number, "card" | "place" | "depth" | "missing">;
export const LIKELY_GAMES: Rules[];
export const HEIC: string;
export const MAX_PIXELS: number;
export const MAX_BYTES: number;
export const TAKEN_AS_HOME: number;
export const PICTURE_MEMORY: number;
export const ALTERNATIVES: number;
/** The sizes of the kernel's structs, and where the fields of a reading and a sighting are. */
export const BYTES: Record<"rules" | "reading" | "sighting", number>;
export const AT: Record<string, number>;
