import { byId, copy, dialog, field } from "../dom.js";
import { linkTo, linkToDay } from "../links.js";
import { dailyLine } from "./outcome.js";

/** Opens the device's own sheet for sharing, or else copies the text.
 * @param {string} text @returns {Promise<string>} what to tell the player */
export async function shareText(text) {
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
    return (await copy(text)) ? "Copied, to paste anywhere." : `Copy this: ${text}`;
  }
}

/** @param {Session} session */
export function showLinks({ game, savedGames }) {
  const { daily } = game.saved;
  const here = { ...game.saved, start: game.position };
  const texts = {
    result: dailyLine(savedGames.journal.tally(), daily) ?? "",
    game: daily ? linkToDay(daily) : linkTo("freecell", game.saved),
    position: linkTo("freecell", here),
  };
  byId("share-status").textContent = "";
  for (const [name, text] of Object.entries(texts)) {
    byId(`share-${name}`).hidden = !text;
    field(`${name}-link`).value = text;
    byId(`copy-${name}`).onclick = async () => {
      const copied = await copy(text);
      field(`${name}-link`).select();
      byId("share-status").textContent = copied ? "Copied." : "Copy the selected text.";
    };
  }
  byId("solver-link").setAttribute("href", linkTo("solver", here));
  dialog("share-dialog").showModal();
}
