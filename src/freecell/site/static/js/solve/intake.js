// Takes whatever is chosen, dropped, pasted or shared, and tells pictures, text and saves apart.

import { byId, field } from "../dom.js";
import { FreeCellError, quote } from "../engine/errors.js";
import { linksIn } from "./site-links.js";

/**
 * @typedef {object} Takers
 * @property {(file: Blob, name: string) => void} picture
 * @property {(text: string) => void} text
 * @property {(error: unknown) => void} problem
 */

const MAX_TEXT_BYTES = 1_000_000;
const HEAD_BYTES = 300;
const PICTURE = /^(.PNG|\xff\xd8\xff|RIFF....WEBP|GIF8|....ftyp)/s;
const SAVES = { KPat: /<kpat-game/, PySolFC: /^[\x80XU].{0,24}PySol/s };

/** A file's name as one word of a command. @param {string} name */
function shellWord(name) {
  const path = name.replace(/^-/, "./-");
  if (/^[\w./-]+$/.test(path)) return path;
  return /["$`\\!]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}

/** Only the command reads saves, so that there is one reader of each.
 * @param {string} head how the file begins @param {string | null} name null for pasted text */
export function refuseSave(head, name) {
  const [program] = Object.entries(SAVES).find(([, mark]) => mark.test(head)) ?? [];
  if (!program) return;
  const [what, first] = name ? [quote(name), "Run"] : ["This", "Save it as game.kpat, run"];
  throw new FreeCellError(
    `${what} is a game saved by ${program}. ${first} this command, and paste the link that it ` +
      `prints:\nfreecell show ${shellWord(name ?? "game.kpat")} --format link`,
  );
}

/** Unlike `Blob.text`, this heeds the mark that begins a file in UTF-16.
 * @param {Blob} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {Blob} file @param {string} name @param {Takers} take */
async function sortFile(file, name, take) {
  const bytes = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const head = String.fromCharCode(...new Uint8Array(bytes));
  refuseSave(head, name);
  if (file.type.startsWith("image/") || PICTURE.test(head)) return take.picture(file, name);
  if (!file.size) throw new FreeCellError(`${quote(name)} is empty.`);
  const text = await textOf(file.slice(0, MAX_TEXT_BYTES));
  if (text.includes("\0")) {
    throw new FreeCellError(`${quote(name)} is not a picture, a text or a saved game.`);
  }
  if (file.size > MAX_TEXT_BYTES) {
    throw new FreeCellError(`${quote(name)} is over 1 MB, which is too long for a board.`);
  }
  take.text(text);
}

/** @param {File | undefined} file @param {Takers} take */
function takeFile(file, take) {
  if (!file) return;
  sortFile(file, file.name, take).catch((error) => {
    const unread = new FreeCellError(`${quote(file.name)} cannot be opened as a file.`);
    take.problem(error instanceof DOMException ? unread : error);
  });
}

/** A spreadsheet's cells come with a picture of them, and a picture with its one-line address.
 * @param {string} text */
const holdsBoard = (text) => text.trim().includes("\n") || linksIn(text).length > 0;

/** @param {ClipboardEvent | DragEvent} event @param {DataTransfer | null} data @param {Takers} take */
function takeTransfer(event, data, take) {
  const text = data?.getData("text/plain") || data?.getData("text/uri-list") || "";
  const file = holdsBoard(text) ? undefined : data?.files[0];
  const box = event.target instanceof Element && event.target.closest("textarea, [type=text]");
  const isForBox = box && !(box.id === "deal-number" && holdsBoard(text));
  if (!file && (isForBox || !text.trim())) return;
  event.preventDefault();
  if (file) takeFile(file, take);
  else take.text(text);
}

/** @param {Takers} take */
export function listenForInput(take) {
  for (const input of [field("picture-file"), field("text-file")]) {
    input.onchange = () => {
      takeFile(input.files?.[0], take);
      input.value = ""; // so that the same file can be chosen again
    };
  }
  addEventListener("paste", (event) => takeTransfer(event, event.clipboardData, take));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer, take));
  // The page's own links and picture are not input.
  for (const id of ["stage", "answer", "pages"]) {
    byId(id).addEventListener("dragstart", (event) => event.preventDefault());
  }
}

/** Takes the picture that the service worker was handed. @param {Takers} take */
export async function takeShared(take) {
  const shared = await caches.open("freecell-shared");
  const [request] = await shared.keys();
  const picture = request && (await (await shared.match(request))?.blob());
  if (picture) take.picture(picture, "The shared picture");
  await caches.delete("freecell-shared");
}
