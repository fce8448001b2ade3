// `freecell.site.tables` writes shared.js when the site is built.

export const VOCABULARY: Record<
  "patterns" | "messages" | "lookalikes" | "suits" | "titles" | "synonyms" | "policies",
  Record<string, string>
> &
  Record<"ranks" | "limits" | "numberWords", Record<string, number>> & {
    pageMessages: Record<string, string>;
    notations: string[];
    titleWords: Record<string, [keyof Rules, unknown]>;
  };
