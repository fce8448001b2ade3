// Reads one picture with the module that Python uses, off the page's thread.

import { download, instantiate } from "../engine/download.js";
import { Kernel } from "../engine/kernel.js";
import { DECK } from "../tables.js";
import { ALTERNATIVES, AT, BYTES, PICTURE_MEMORY } from "./words.js";

/** @typedef {Awaited<ReturnType<typeof read>>} Answer */

/** @param {DataView} reading @param {number} code */
function sightingOf(reading, code) {
  const start = AT.sightings + code * BYTES.sighting;
  const [x, y, width, height] = ["x", "y", "width", "height"].map((field) =>
    reading.getUint16(start + AT[field], true),
  );
  const others = Array.from({ length: ALTERNATIVES }, (_, index) =>
    reading.getUint8(start + AT.alternatives + index),
  );
  return {
    box: width ? { x, y, width, height } : null,
    alternatives: others.flatMap((other) => DECK[other] ?? []),
    doubt: reading.getUint8(start + AT.doubt),
    isSettled: reading.getUint8(start + AT.is_settled) !== 0,
  };
}

/** @param {{pixels: ImageData, games: Rules[]}} job */
async function read({ pixels, games }) {
  const [instance, weights] = await Promise.all([
    instantiate(new URL("../../picture.wasm.gz", import.meta.url)),
    download(new URL("../../weights.bin.gz", import.meta.url)),
  ]);
  const kernel = new Kernel(instance);
  const memory = Math.ceil(kernel.free / 64) * 64;
  const readingAt = memory + PICTURE_MEMORY;
  const gamesAt = readingAt + BYTES.reading;
  const weightsAt = gamesAt + games.length * BYTES.rules;
  const pixelsAt = weightsAt + weights.length;
  kernel.reserve(pixelsAt + pixels.data.length);
  const bytes = new Uint8Array(kernel.calls.memory.buffer);
  bytes.set(weights, weightsAt);
  bytes.set(pixels.data, pixelsAt);
  for (const [index, rules] of games.entries()) {
    kernel.writeRules(rules);
    bytes.copyWithin(gamesAt + index * BYTES.rules, kernel.board, kernel.board + BYTES.rules);
  }
  /** @type {number} */
  const refusal = kernel.calls.fc_read_picture(
    kernel.board,
    readingAt,
    gamesAt,
    games.length,
    pixelsAt,
    pixels.width,
    pixels.height,
    weightsAt,
    memory,
  );
  const reading = new DataView(bytes.buffer, readingAt);
  return {
    refusal,
    start: kernel.read(),
    game: reading.getUint32(AT.game, true),
    deal: Number(reading.getBigUint64(AT.deal, true)),
    sightings: DECK.map((_, code) => sightingOf(reading, code)),
  };
}

self.onmessage = async ({ data }) => self.postMessage(await read(data).catch(() => null));
