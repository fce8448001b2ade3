// `freecell.site.tables` writes layouts.js, from kernel/coach.h.

/** How a C type is read; see `freecell.analysis.facts`. */
export interface Shape {
  form: "number" | "card" | "cards" | "flag" | "word" | "move" | "list" | "record";
  words: (string | null)[];
  bytes: number;
  item: Shape;
  members: [name: string, offset: number, shape: Shape][];
}

/** By question, its number and the shape of its answer. */
export const ANSWERS: Record<string, [number, Shape]>;
/** The offset and size of each field of a question. */
export const QUESTION: Record<string, [offset: number, bytes: number]>;
export const BYTES: { question: number; scale: number; move: number };
