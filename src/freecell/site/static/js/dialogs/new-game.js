// What is chosen here is kept only once a game is dealt with it.

import { byId, complaint, dialog, field } from "../dom.js";
import { FILE_KEYS } from "../engine/rules.js";
import { typedDeal } from "../links.js";
import { resumeOrBegin, startRandom } from "../play/opening.js";
import { readRules, showRules, watchRules } from "../rules-form.js";

/** @param {string} group */
const radios = (group) => [...byId(group).querySelectorAll("input")];

/** @param {string} group @param {string} value */
function tick(group, value) {
  for (const radio of radios(group)) radio.checked = radio.value === value;
}

/** A game of one's own is not in the list, so any game there leaves it. @param {Rules} rules */
const tickGame = (rules) =>
  tick("game-list", FILE_KEYS.some((key) => key in rules) ? "" : rules.game);

/** The list of games and the rules' own field for the game follow each other. @param {Rules} rules */
function offerGames(rules) {
  showRules(rules);
  tickGame(rules);
  watchRules(tickGame);
  for (const radio of radios("game-list")) {
    radio.onchange = () => {
      field("rule-game").value = radio.value;
      field("rule-game").dispatchEvent(new Event("change", { bubbles: true }));
    };
  }
}

/** @param {Session} session */
function keepChoices(session) {
  dialog("new-dialog").close();
  session.change({
    rules: readRules(),
    level: radios("level").find((radio) => radio.checked)?.value ?? "",
    winnableOnly: field("winnable-only").checked,
  });
}

/** @param {Session} session */
export function showNewGame(session, byNumber = false) {
  offerGames(session.game?.rules ?? session.settings.rules);
  tick("level", session.settings.level);
  field("winnable-only").checked = session.settings.winnableOnly;
  field("deal-number").value = "";
  byId("deal-problem").textContent = "";

  byId("random-deal").onclick = () => {
    keepChoices(session);
    startRandom(session, readRules());
  };
  byId("choose-deal").onsubmit = (event) => {
    event.preventDefault();
    try {
      const deal = typedDeal(field("deal-number").value);
      keepChoices(session);
      resumeOrBegin(session, { deal, rules: readRules(), start: null, daily: null });
    } catch (error) {
      byId("deal-problem").textContent = complaint(error);
    }
  };
  dialog("new-dialog").showModal();
  byId("game-list").querySelector("label:has(:checked)")?.scrollIntoView({ block: "nearest" });
  byId(byNumber ? "deal-number" : "random-deal").focus();
}
