// The one ordered record of what happened. An event is written once and never changed, so two
// tabs, or a backup, can only add to it. `tally` works every result out from it.

import { checkEvent, checkOldResult } from "./entries.js";
import { tally } from "./tally.js";

/** A name that no other tab or device will choose. */
export const newId = () =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** Keeps a best streak that the order of the other events might no longer show.
 * @param {number} length @returns {GameEvent[]} */
const bestStreakEvents = (length) =>
  length ? [{ id: `best-streak-${length}`, at: 0, kind: "best-streak", length }] : [];

/** The best streak that a player saw when results were stored one to a game. The first release,
 * whose settings have no `level`, counted a daily deal as often as it was won.
 * @param {Ending[]} results @param {{level?: unknown} | null} settings as they were stored */
export function oldBestStreak(results, settings) {
  const counted = results.map((result) =>
    settings?.level === undefined ? { ...result, daily: null } : result,
  );
  return bestStreakEvents(tally(ordered(counted)).bestStreak);
}

/** Each event once, the earliest first. @param {GameEvent[]} events */
function ordered(events) {
  const distinct = new Map(events.map((event) => [event.id, event]));
  return [...distinct.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export class Journal {
  #store;
  /** Entries that have been read before, since every move asks for all of them.
   * @type {Map<string, any>} */
  #checked = new Map();

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
    if (store.names("event").length) return;
    const settings = store.read("settings", (data) => data);
    for (const event of oldBestStreak(this.#oldResults(), settings)) this.#write(event);
  }

  /** @template T @param {string} kind @param {(data: any) => T} check @returns {T[]} */
  #read(kind, check) {
    return this.#store.names(kind).flatMap((name) => {
      const entry = this.#checked.get(name) ?? this.#store.read(name, check);
      this.#checked.set(name, entry);
      return entry ?? [];
    });
  }

  /** They stay as an earlier release stored them, and are read as events. */
  #oldResults() {
    return this.#read("result", checkOldResult);
  }

  events() {
    return ordered([...this.#oldResults(), ...this.#read("event", checkEvent)]);
  }

  tally() {
    return tally(this.events());
  }

  /** Puts an event last, even if the device's clock has been set back. @param {Happening} what */
  add(what) {
    const at = Math.max(Date.now(), (this.events().at(-1)?.at ?? 0) + 1);
    this.#write({ id: newId(), at, ...what });
  }

  /** Takes in another device's events. Its losses may fall among the wins here, so the best
   * streak of either is written down first.
   * @param {GameEvent[]} theirs @returns {{added: GameEvent[], stored: boolean}} */
  merge(theirs) {
    const mine = this.events();
    const known = new Set(mine.map(({ id }) => id));
    const added = ordered(theirs).filter(({ id }) => !known.has(id));
    const best = Math.max(tally(mine).bestStreak, tally(ordered(theirs)).bestStreak);
    const events = added.length ? [...bestStreakEvents(best), ...added] : [];
    return { added, stored: events.every((event) => this.#write(event)) };
  }

  /** @param {GameEvent} event */
  #write(event) {
    return this.#store.write(`event:${event.id}`, event);
  }
}
