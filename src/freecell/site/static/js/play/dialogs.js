// The dialogs for a new game, links and settings.

import { byId, complaint, copy, dialog, field, html } from "../dom.js";
import { linkTo, typedDeal } from "../links.js";
import { readRules, showRules, watchRules } from "../rules-form.js";
import { exportData, importData } from "./backup.js";
import { today } from "./days.js";
import { startRandom } from "./opening.js";

/** @param {Session} session */
export function showNewGame(session, byNumber = false) {
  const box = dialog("new-dialog");
  showRules(session.game?.rules ?? session.settings.rules);
  watchRules((rules) => session.change({ rules }));
  field("winnable-only").checked = session.settings.winnableOnly;
  field("winnable-only").onchange = () =>
    session.change({ winnableOnly: field("winnable-only").checked });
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

/** @param {Session} session */
function fillSettings({ settings }) {
  for (const input of byId("settings-form").querySelectorAll("input")) {
    const value = settings[/** @type {keyof Settings} */ (input.name)];
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type === "radio") input.checked = input.value === value;
    else input.value = `${value}`;
  }
  byId("zoom-value").textContent = `${settings.zoom}%`;
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `freecell-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Session} session */
export function showSettings(session) {
  fillSettings(session);
  byId("settings-form").oninput = ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    session.change({ [name]: type === "checkbox" ? checked : type === "range" ? +value : value });
    fillSettings(session);
  };
  byId("backup-status").textContent = "";
  byId("export").onclick = () => download(exportData(session));
  byId("import").onclick = () => byId("import-file").click();
  byId("import-file").onchange = async () => {
    const file = field("import-file").files?.[0];
    if (!file) return;
    const status = byId("backup-status");
    status.className = "note";
    status.textContent = await importData(session, file).catch((error) => {
      status.className = "problem";
      return complaint(error);
    });
    field("import-file").value = "";
    fillSettings(session);
  };
  dialog("settings-dialog").showModal();
}
