// Notices a line that says the board is of other rules than those it is being read under.

import { BoardError } from "../errors.js";
import { same } from "../lists.js";
import { VOCABULARY } from "../shared.js";
import { tokensOf } from "../tokens.js";
import { match, say, search } from "../vocabulary.js";
import { rulerOf } from "./scan.js";

/** @param {import("./draft.js").Draft} draft @param {string[]} lines @param {string[][]} columns
 * @param {Rules} rules @param {boolean} asked */
export function checkTitles(draft, lines, columns, rules, asked) {
  for (const [index, text] of lines.slice(0, VOCABULARY.limits.lines).entries()) {
    const found = conflict(index + 1, text, columns, rules);
    if (!found) continue;
    if (!asked) throw new BoardError(found);
    draft.notes.push(say("title_overruled", { line: index + 1 }));
    return;
  }
}

/** @param {number} line @param {string} text @param {string[][]} columns @param {Rules} rules */
function conflict(line, text, columns, rules) {
  const [, ours, other] = search("title", text) ?? [];
  if (other) return say("other_game", { line, game: other });
  const game = ours && VOCABULARY.titles[ours.toLowerCase().replace(/[^a-z]/g, "")];
  if (game && game !== rules.game) {
    return say("other_title", { line, game: ours, flag: `--game ${game}` });
  }
  const cells = search("titled_cells", text);
  if (cells && Number(cells[1]) !== rules.cells) {
    return say("other_title", { line, game: cells[0], flag: `--cells ${cells[1]}` });
  }
  if (!match("counts", text) || rulerOf(tokensOf(text))) return null;
  const counts = tokensOf(text).map((token) => Number(token.text));
  const isShape = same(counts.slice(0, 2).sort(), [rules.columns, rules.cells].sort());
  const heights = columns.map((column) => column.length);
  if ((isShape && counts.length < 4) || same(counts, heights)) return null;
  return say("other_counts", { line, columns: rules.columns, cells: rules.cells });
}
