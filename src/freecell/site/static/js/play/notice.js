// The line under the board, where the game speaks.

import { announce, button, byId, withChips } from "../dom.js";

/** Beyond so many letters, with its buttons', a notice needs more than its usual line. */
const LONG = 100;

/**
 * @param {string} text
 * @param {Record<string, (tap?: MouseEvent) => unknown>} [actions] buttons, by label
 * @param {"plain" | "good" | "bad" | "busy"} [tone]
 */
export function say(text, actions = {}, tone = "plain") {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const hadFocus = byId("notice-actions").contains(document.activeElement);
  byId("notice").dataset.tone = text ? tone : "none";
  byId("notice").classList.toggle("long", (text + Object.keys(actions)).length > LONG);
  byId("notice-text").replaceChildren(...withChips(text));
  byId("notice-actions").replaceChildren(...buttons);
  if (hadFocus) (buttons.at(0) ?? byId("hint")).focus();
  if (text) announce(text);
}

export const hush = () => say("");

/** Changes the words without announcing them, for a running count. @param {string} text */
export function update(text) {
  byId("notice-text").textContent = text;
}
