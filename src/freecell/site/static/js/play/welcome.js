// The one line that tells a newcomer the goal, and how to move.

import { byId } from "../dom.js";

const SIGNS_OF_A_VISIT = ["game", "event", "result"];

/** It stays until it is dismissed, or the player has made a move. @param {Session} session */
export function welcome(session) {
  const { store } = session;
  const hasPlayed = SIGNS_OF_A_VISIT.some((kind) => store.names(kind).length);
  if (hasPlayed || store.read("welcomed", () => true)) return;
  const line = byId("welcome");
  line.hidden = false;
  byId("welcome-close").onclick = () => {
    line.hidden = true;
    store.write("welcomed", {});
    byId("new").focus();
  };
  session.addEventListener("position", () => {
    if (session.game.saved.steps.length) line.hidden = true;
  });
}
