// Export and import of all that the browser keeps.

import { FreeCellError } from "../engine/errors.js";
import { counted } from "../engine/numbers.js";
import { checkEvent, checkGame, checkOldResult, checkSettings } from "./entries.js";
import { oldBestStreak } from "./journal.js";
import { checkPlace, checkTry, PuzzleRecord } from "./puzzle-record.js";

/** @import { SavedGames } from "./saved-games.js" */

const FORMAT = "freecell-backup";
/** Version 1 has `results` in place of `events`, and no `puzzles`. */
const VERSION = 2;
const MOST_BYTES = 10_000_000;

/** @param {SavedGames} savedGames @param {Settings} settings */
export function writeBackup({ store, restore, journal }, settings) {
  // Replayed, as an import will replay them: one damaged game must not spoil the whole backup.
  const games = store.readAll("game", restore).map(({ saved }) => saved);
  const events = journal.events();
  const record = new PuzzleRecord(store);
  const puzzles = { tries: record.tries(), place: record.place() };
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, games, events, puzzles });
}

/** A file that is not a whole backup throws. @param {SavedGames} savedGames @param {Blob} file */
export async function readBackup({ restore }, file) {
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
    /** @type {Record<"games" | "results" | "events", unknown[]>} */
    const { games, results, events } = data;
    /** @type {{tries: unknown[], place: unknown}} */
    const { tries, place } = data.puzzles ?? { tries: [], place: null };
    const old = data.version === VERSION ? null : results.map(checkOldResult);
    return {
      settings: checkSettings(data.settings),
      games: games.map((game) => restore(game).saved),
      events: old ? [...old, ...oldBestStreak(old, data.settings)] : events.map(checkEvent),
      puzzles: { tries: tries.map(checkTry), place: place ? checkPlace(place) : null },
    };
  } catch {
    throw new FreeCellError("That backup is damaged, so nothing was imported.");
  }
}

/** Adds a backup to what is here: no win, solved puzzle or later state of a game is lost.
 * @param {SavedGames} savedGames @param {Awaited<ReturnType<typeof readBackup>>} backup
 * @returns {string} what was added, as "3 results and 1 game" */
export function mergeBackup({ store, journal }, { games, events, puzzles }) {
  const { added, stored } = journal.merge(events);
  const newGames = games.filter(
    ({ id, savedAt }) => savedAt > (store.read(`game:${id}`, checkGame)?.savedAt ?? -1),
  );
  const written = newGames.map((game) => store.write(`game:${game.id}`, game));
  const record = new PuzzleRecord(store);
  const newTries = puzzles.tries.filter(({ puzzle }) => !record.tryOf(puzzle));
  written.push(...puzzles.tries.map((one) => record.add(one)));
  if (puzzles.place && !record.place()) record.keepPlace(puzzles.place);
  if (!stored || written.includes(false)) {
    throw new FreeCellError("This browser could not store all of it.");
  }
  const ended = new Set(added.flatMap((event) => ("moves" in event ? event.game : [])));
  const tried = newTries.length ? `${counted(newTries.length, "puzzle")}, ` : "";
  return `${tried}${counted(ended.size, "result")} and ${counted(newGames.length, "game")}`;
}
