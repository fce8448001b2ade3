// Reads one picture with the module that Python uses, off the page's thread.

import { download, instantiate } from "../engine/download.js";
import { Kernel } from "../engine/kernel.js";
import { DECK } from "../tables.js";
import { PICTURE_MEMORY } from "./words.js";

/** @param {{pixels: ImageData, rules: Rules}} job */
async function read({ pixels, rules }) {
  const [instance, weights] = await Promise.all([
    instantiate(new URL("../../picture.wasm.gz", import.meta.url)),
    download(new URL("../../weights.bin.gz", import.meta.url)),
  ]);
  const kernel = new Kernel(instance);
  const memory = Math.ceil(kernel.free / 64) * 64;
  const sightings = memory + PICTURE_MEMORY;
  const weightsAt = sightings + 8 * DECK.length;
  const pixelsAt = weightsAt + weights.length;
  kernel.reserve(pixelsAt + pixels.data.length);
  const { buffer } = kernel.calls.memory;
  new Uint8Array(buffer).set(weights, weightsAt);
  new Uint8Array(buffer).set(pixels.data, pixelsAt);
  kernel.writeRules(rules);
  const size = [pixels.width, pixels.height];
  const refusal = kernel.calls.fc_read_picture(
    kernel.board,
    sightings,
    pixelsAt,
    ...size,
    weightsAt,
    memory,
  );
  const doubts = DECK.map((_, code) => new Uint16Array(buffer, sightings)[4 * code + 3]);
  return { refusal, doubts, start: kernel.read() };
}

self.onmessage = async ({ data }) => self.postMessage(await read(data).catch(() => null));
