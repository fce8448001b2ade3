// Runs the searches on standard input in the WebAssembly module, and prints what each found.
import { readFileSync } from "node:fs";

const MOVE_BYTES = 5;
const MEMORY = 2 ** 26;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const kernel = instance.exports;
kernel.memory.grow(MEMORY / 65536 + 1);
const bytes = new Uint8Array(kernel.memory.buffer);
const at = kernel.__heap_base.value;

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ board, mode, states }) => {
  bytes.set(board, at);
  const search = kernel.fc_search_start(at + board.length, BigInt(MEMORY), at, mode, -1n);
  const status = kernel.fc_search_run(search, BigInt(states));
  const first = kernel.fc_search_moves(search);
  const size = Math.max(0, kernel.fc_search_length(search)) * MOVE_BYTES;
  const moves = [...bytes.subarray(first, first + size)];
  return [status, Number(kernel.fc_search_states(search)), kernel.fc_search_bound(search), moves];
});
console.log(JSON.stringify(answers));
