import { byId, complaint, dialog, field } from "../dom.js";
import { typedDeal } from "../links.js";
import { startRandom } from "../play/opening.js";
import { readRules, showRules, watchRules } from "../rules-form.js";

/** @param {Session} session */
export function showNewGame(session, byNumber = false) {
  const box = dialog("new-dialog");
  showRules(session.game?.rules ?? session.settings.rules);
  watchRules((rules) => session.change({ rules }));
  field("winnable-only").checked = session.settings.winnableOnly;
  field("winnable-only").onchange = () =>
    session.change({ winnableOnly: field("winnable-only").checked });
  for (const radio of byId("level").querySelectorAll("input")) {
    radio.checked = radio.value === session.settings.level;
    radio.onchange = () => session.change({ level: radio.value });
  }
  field("deal-number").value = "";
  byId("deal-problem").textContent = "";

  byId("random-deal").onclick = () => {
    box.close();
    startRandom(session, readRules());
  };
  byId("choose-deal").onsubmit = (event) => {
    event.preventDefault();
    try {
      const deal = typedDeal(field("deal-number").value);
      box.close();
      session.start({ deal, rules: readRules(), start: null, daily: null });
    } catch (error) {
      byId("deal-problem").textContent = complaint(error);
    }
  };
  box.showModal();
  byId(byNumber ? "deal-number" : "random-deal").focus();
}
