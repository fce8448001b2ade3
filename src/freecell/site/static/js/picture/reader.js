// A picture to a position, as `freecell.read_screenshot` does it.

import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { DECK } from "../tables.js";
import { HEIC, MAX_BYTES, MAX_PIXELS, NOT_FOUND, TAKEN_AS_HOME, UNCLEAR, WORDS } from "./words.js";

/** @param {string} text */
const refusal = (text) =>
  new FreeCellError(
    `${text[0].toUpperCase()}${text.slice(1).replace(/see --.*\)/, "see Rules)")}.`,
  );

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

/** @param {Blob} file @param {Rules} rules
 * @returns {Promise<{start: Position, doubts: string[], notes: string[]}>} */
export async function readPicture(file, rules) {
  const pixels = await pixelsOf(file);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const answer = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage({ pixels, rules }, [pixels.data.buffer]);
  });
  worker.terminate();
  if (!answer) throw refusal("the picture reader could not be fetched: check your connection");
  if (answer.refusal) {
    const columns = WORDS[answer.refusal].replace("{columns}", counted(rules.columns, "column"));
    throw refusal(columns.replace("{cells}", counted(rules.cells, "cell")));
  }
  /** @param {number[]} kinds */
  const cards = (...kinds) => DECK.filter((_, code) => kinds.includes(answer.doubts[code]));
  const hidden = cards(TAKEN_AS_HOME).join(", ");
  const notes = hidden ? [WORDS.taken_as_home.replace("{cards}", hidden)] : [];
  return { start: answer.start, doubts: cards(UNCLEAR, NOT_FOUND), notes };
}
