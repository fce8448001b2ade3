// Answers the questions on standard input with the readers of the built site named as an argument.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const file = (name) => new URL(`static/${name}`, pathToFileURL(`${process.argv[2]}/`));
const { Engine } = await import(file("js/engine/engine.js"));
const { readAddress } = await import(file("js/links.js"));
const { BoardError, parseBoard } = await import(file("js/formats/boards/reader.js"));
const { NotationError, readMoves } = await import(file("js/formats/moves/reader.js"));

const { instance } = await WebAssembly.instantiate(gunzipSync(readFileSync(file("rules.wasm.gz"))));
const engine = new Engine(instance);

function follow(link) {
  try {
    const { deal, start, rules } = readAddress(new URL(link));
    if (!start && !deal) return null;
    return { start: start ?? engine.deal(deal.number, rules, deal.numbering), rules };
  } catch (error) {
    return error.name === "FreeCellError" ? null : { crash: error.stack };
  }
}

function answer({ link, text, start, rules, ...options }) {
  if (link) return follow(link);
  try {
    return start
      ? readMoves(text, start, rules, engine, options)
      : parseBoard(text, rules, options);
  } catch (error) {
    if (!(error instanceof BoardError || error instanceof NotationError)) {
      return { crash: error.stack };
    }
    const { message, problems, number, position } = error;
    return { error: message, problems, number, position };
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
