// The list of unfinished games, so that none is ever out of reach.

import { byId, dialog, html } from "../dom.js";
import { counted } from "../engine/numbers.js";
import { describeRules } from "../engine/rules.js";
import { linkTo, linkToDay } from "../links.js";
import { gameName } from "../play/status.js";
import { movesIn } from "../saved/saved-games.js";

/** @param {Session} session */
export function showMyGames({ savedGames }) {
  const rows = savedGames.unfinished().map((game) => {
    const which = { saved: game.id };
    const href = game.daily ? linkToDay(game.daily, which) : linkTo("freecell", game, which);
    const givenUp = savedGames.outcome(game.id) === "given-up" ? ", given up" : "";
    const when = new Date(game.savedAt).toLocaleDateString("en-GB", { dateStyle: "medium" });
    return html(
      "tr",
      {},
      html("td", {}, html("a", { href }, gameName(game)), describeRules(game.rules)),
      html("td", {}, counted(movesIn(game).length, "move") + givenUp),
      html("td", {}, when),
    );
  });
  byId("games-rows").replaceChildren(...rows);
  byId("games-none").hidden = rows.length > 0;
  dialog("games-dialog").showModal();
}
