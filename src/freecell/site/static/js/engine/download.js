const GZIP_FIRST_BYTE = 0x1f;

/** One of Node's modules, or nothing in a browser. A bundler does not see it as an import.
 * @param {string} name @returns {any} */
export const nodeModule = (name) =>
  /** @type {any} */ (globalThis).process?.getBuiltinModule?.(`node:${name}`);

/** Fetches a file that is stored gzipped. @param {URL} url */
export async function download(url) {
  const isLocal = url.protocol === "file:" && nodeModule("fs");
  const response = isLocal ? new Response(nodeModule("fs").readFileSync(url)) : await fetch(url);
  if (!response.ok) throw new Error(`the solver could not be fetched (HTTP ${response.status})`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Some hosts label a .gz file so that the browser has unpacked it already.
  if (bytes[0] !== GZIP_FIRST_BYTE) return bytes;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {URL} url */
export const instantiate = async (url) =>
  (await WebAssembly.instantiate(await download(url))).instance;
