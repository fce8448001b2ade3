// Export and import of all that the browser keeps.

import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { checkGame, checkRecord, checkSettings } from "./entries.js";
import { VERSION } from "./store.js";

const FORMAT = "freecell-backup";
const MOST_BYTES = 10_000_000;

/** @param {Session} session */
export function exportData({ store, savedGames, settings }) {
  // Replayed, as an import will replay them: one damaged game must not spoil the whole backup.
  const games = store.readAll("game", savedGames.restore).map(({ saved }) => saved);
  const results = savedGames.records();
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, games, results });
}

/** @param {Session} session @param {File} file */
async function readBackup({ savedGames }, file) {
  if (file.size > MOST_BYTES) throw new FreeCellError("That file is over 10 MB: it is no backup.");
  const data = await new Response(file).json().catch(() => null);
  if (!data && (await file.slice(0, 200).text()).includes(FORMAT)) {
    throw new FreeCellError("That backup is cut short or damaged, so nothing was imported.");
  }
  if (data?.format !== FORMAT) throw new FreeCellError("That file is not a FreeCell backup.");
  if (data.version > VERSION) {
    throw new FreeCellError("That backup was made by a newer version of the site.");
  }
  try {
    /** @type {{games: unknown[], results: unknown[]}} */
    const { games, results } = data;
    return {
      settings: checkSettings(data.settings),
      games: games.map((game) => savedGames.restore(game).saved),
      results: results.map(checkRecord),
    };
  } catch {
    throw new FreeCellError("That backup is damaged, so nothing was imported.");
  }
}

/** Adds a backup to what is here: no win, and no later state of a game, is lost.
 * @param {Session} session @param {File} file @returns {Promise<string>} what was done */
export async function importData(session, file) {
  const { store } = session;
  const { settings, games, results } = await readBackup(session, file);
  const newGames = games.filter(
    ({ id, savedAt }) => savedAt > (store.read(`game:${id}`, checkGame)?.savedAt ?? -1),
  );
  const newResults = results.filter(({ id, outcome }) => {
    const known = store.read(`result:${id}`, checkRecord);
    return !known || (outcome === "won" && known.outcome !== "won");
  });
  const written = [
    ...newResults.map((result) => store.write(`result:${result.id}`, result)),
    ...newGames.map((game) => store.write(`game:${game.id}`, game)),
  ];
  session.change(settings);
  if (session.game) session.catchUp();
  if (session.game && !session.game.saved.steps.length) {
    const imported = session.savedGames.latest(
      session.game.saved.daily ? session.game.saved : undefined,
    );
    if (imported) session.open(imported);
  }
  if (written.includes(false)) throw new FreeCellError("This browser could not store all of it.");
  const added = `${counted(newResults.length, "result")} and ${counted(newGames.length, "game")}`;
  return `Imported your settings, ${added}.`;
}
