const GZIP_FIRST_BYTE = 0x1f;

/** Fetches the kernel's module, which is stored gzipped, and compiles it. */
export async function downloadKernel() {
  const response = await fetch(new URL("../../kernel.wasm.gz", import.meta.url));
  if (!response.ok) throw new Error(`the solver could not be fetched (HTTP ${response.status})`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Some hosts label a .gz file so that the browser has unpacked it already.
  if (bytes[0] !== GZIP_FIRST_BYTE) return WebAssembly.compile(bytes);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
