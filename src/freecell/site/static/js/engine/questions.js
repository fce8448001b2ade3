// The coach's questions and answers in the module's memory, laid out as kernel/coach.h says.

import { DECK } from "../tables.js";
import { ANSWERS, BYTES, QUESTION } from "./layouts.js";

const UNKNOWN = -1;

/**
 * Writes a question at `address`, with its moves after it.
 * @param {import("./kernel.js").Kernel} kernel @param {number} address
 * @param {import("./worker.js").Job} job
 */
export function writeQuestion(kernel, address, { ask = "", position, rules, steps = [], ...job }) {
  const memory = new Uint8Array(kernel.calls.memory.buffer);
  const moves = address + BYTES.question;
  let end = moves;
  for (const step of steps) {
    for (const [index, move] of step.entries()) {
      const written = kernel.writeMove(move);
      memory.copyWithin(end, written, written + BYTES.move);
      end += BYTES.move;
      memory[end - 1] = Number(index > 0); // it belongs to the same turn as the move before
    }
  }

  /** @type {Record<string, any>} */
  const fields = { ...job, ask: ANSWERS[ask][0], move_count: (end - moves) / BYTES.move };
  const view = new DataView(memory.buffer, address);
  if (position) kernel.write(position, rules);
  else kernel.writeRules(rules);
  for (const [name, [offset, bytes]] of Object.entries(QUESTION)) {
    if (name === "board") memory.copyWithin(address + offset, kernel.board, kernel.board + bytes);
    else if (bytes === 8) view.setBigUint64(offset, BigInt(fields[name] ?? 0), true);
    else view.setInt32(offset, fields[name] ?? 0, true);
  }
  return { moves, end };
}

/** @param {import("./kernel.js").Kernel} kernel @param {number} address @param {string} ask
 * @returns {Facts} */
export function readAnswer(kernel, address, ask) {
  const view = new DataView(kernel.calls.memory.buffer, address);

  /** @param {number} at @param {import("./layouts.js").Shape} shape @returns {any} */
  function read(at, { form, words, bytes, item, members }) {
    if (form === "card") return DECK[view.getUint8(at)] ?? null;
    if (form === "flag") return view.getUint8(at) !== 0;
    if (form === "move") return kernel.readMoves(1, address + at)[0];
    if (form === "cards") {
      const set = view.getBigUint64(at, true);
      return DECK.filter((_, code) => (set >> BigInt(code)) & 1n);
    }
    const number = view.getInt32(at, true);
    if (form === "number") return number === UNKNOWN ? null : number;
    if (form === "word") return words[number];
    if (form === "list") {
      const length = view.getInt32(at + 4, true);
      return Array.from({ length }, (_, index) => read(number + index * bytes, item));
    }
    if (members[0][0] === "kind" && number === 0) return null;
    return Object.fromEntries(members.map(([key, offset, part]) => [key, read(at + offset, part)]));
  }

  return read(0, ANSWERS[ask][1]);
}
