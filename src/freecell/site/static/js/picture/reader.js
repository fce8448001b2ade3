// A picture to a position, as `freecell.read_screenshot` does it.

import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { describeRules, makeRules } from "../engine/rules.js";
import { DECK } from "../tables.js";
import {
  DOUBTS,
  HEIC,
  LIKELY_GAMES,
  MAX_BYTES,
  MAX_PIXELS,
  TAKEN_AS_HOME,
  WORDS,
} from "./words.js";

/** @import { Answer } from "./worker.js" */
/** @import { Reading } from "../solve/corrections.js" */

/** @param {string} text */
const refusal = (text) => new FreeCellError(`${text[0].toUpperCase()}${text.slice(1)}.`);

/** @param {string} text @param {Record<string, string | number>} blanks */
const filled = (text, blanks) => text.replace(/{(\w+)}/g, (_, name) => `${blanks[name]}`);

/** @param {string[]} cards */
const listed = (cards) => new Intl.ListFormat("en-GB").format(cards);

/** @param {Blob} file */
async function pixelsOf(file) {
  if (file.size > MAX_BYTES) throw refusal(WORDS.too_large);
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => null);
  if (!bitmap) {
    const isHeic = new RegExp(HEIC, "s").test(await file.slice(0, 12).text());
    throw refusal(isHeic ? WORDS.heic : WORDS.broken);
  }
  const { width, height } = bitmap;
  if (width * height > MAX_PIXELS) throw refusal(WORDS.too_large);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** @param {ImageData} pixels @param {Rules[]} games @returns {Promise<Answer>} */
async function askKernel(pixels, games) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Answer | null} */
  const answer = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage({ pixels, games }, [pixels.data.buffer]);
  });
  worker.terminate();
  if (!answer) throw refusal("the picture reader could not be fetched: check your connection");
  if (!answer.refusal) return answer;
  const columns = counted(answer.start.columns.length, "column");
  const cells = counted(answer.start.cells.length, "cell");
  throw refusal(filled(WORDS[answer.refusal], { columns, cells, see: "see “Rules”" }));
}

/**
 * Without `chosen` rules, the game is FreeCell unless the table has the shape of another.
 * @param {Blob} file @param {Rules | null} chosen @returns {Promise<Reading>}
 */
export async function readPicture(file, chosen) {
  const games = chosen ? [chosen] : LIKELY_GAMES.map((game) => makeRules(game));
  const pixels = await pixelsOf(file);
  const size = { width: pixels.width, height: pixels.height };
  const { start, game, deal, sightings } = await askKernel(pixels, games);
  const rules = games[game];
  const settled = DECK.filter((_, code) => sightings[code].isSettled);
  const takenHome = DECK.filter((_, code) => sightings[code].doubt === TAKEN_AS_HOME);
  const notes = [
    game ? filled(WORDS.other_game, { game: describeRules(rules) }) : "",
    settled.length ? filled(WORDS.settled, { deal, cards: listed(settled) }) : "",
    takenHome.length ? filled(WORDS.taken_as_home, { cards: listed(takenHome) }) : "",
  ];
  const cards = sightings.map(({ box, alternatives, doubt }, code) => [
    DECK[code],
    { box, alternatives, doubt: DOUBTS[doubt] ?? null },
  ]);
  return {
    start,
    rules,
    notes: notes.filter(Boolean),
    deal: deal ? { number: deal, numbering: "microsoft" } : null,
    settled,
    takenHome,
    size,
    cards: Object.fromEntries(cards),
  };
}
