import { byId, complaint, dialog, field, html } from "../dom.js";
import { mergeBackup, readBackup, writeBackup } from "../saved/backup.js";
import { today } from "../saved/days.js";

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

/** @param {Session} session */
function exportData(session) {
  session.saveClock();
  const text = writeBackup(session.savedGames, session.settings);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `freecell-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Session} session @param {File} file @returns {Promise<string>} what was done */
async function importData(session, file) {
  const { savedGames } = session;
  const backup = await readBackup(savedGames, file);
  const added = mergeBackup(savedGames, backup);
  session.change(backup.settings);
  if (session.game) session.catchUp();
  if (session.game && !session.game.saved.steps.length) {
    const imported = savedGames.latest(session.game.saved.daily ? session.game.saved : undefined);
    if (imported) session.open(imported);
  }
  return `Imported your settings, ${added}.`;
}

/** @param {Session} session */
export function showSettings(session) {
  fillSettings(session);
  byId("settings-form").oninput = ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    const entered = type === "range" ? Number(value) : value;
    session.change({ [name]: type === "checkbox" ? checked : entered });
    fillSettings(session);
  };
  byId("backup-status").textContent = "";
  byId("export").onclick = () => exportData(session);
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
