import { byId, copy, dialog, field } from "../dom.js";
import { linkTo } from "../links.js";

/** @param {Session} session */
export function showLinks({ game }) {
  const here = { ...game.saved, start: game.position };
  const links = { game: linkTo("freecell", game.saved), position: linkTo("freecell", here) };
  byId("share-status").textContent = "";
  for (const [name, link] of Object.entries(links)) {
    field(`${name}-link`).value = link;
    byId(`copy-${name}`).onclick = async () => {
      const copied = await copy(link);
      field(`${name}-link`).select();
      byId("share-status").textContent = copied ? "Copied." : "Copy the selected link.";
    };
  }
  byId("solver-link").setAttribute("href", linkTo("solver", here));
  dialog("share-dialog").showModal();
}
