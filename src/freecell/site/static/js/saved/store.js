// What the browser keeps. Every game and every event is an entry of its own, with a version, so
// that two tabs do not write over each other and one damaged entry costs nothing else.

/** Version 2 added games and rules that a site of version 1 would set aside as damaged. */
const VERSIONS = [1, 2];
const VERSION = Math.max(...VERSIONS);
const PREFIX = "freecell:";

export const STORAGE_TROUBLES = {
  damaged: "One saved entry was damaged and has been set aside. The rest is safe.",
  newer: "Some saved data is from a newer version of the site. It has been left as it is.",
  unavailable: "This browser cannot store your game, so a reload will lose it.",
};

/** @typedef {keyof typeof STORAGE_TROUBLES} Trouble */

/** @param {string | null} text */
function isNewer(text) {
  try {
    return JSON.parse(text ?? "").version > VERSION;
  } catch {
    return false;
  }
}

export class Store {
  /** @type {Set<Trouble>} */
  #reported = new Set();
  #onTrouble;

  /** @param {(trouble: Trouble) => void} onTrouble called once for each kind */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (!this.#reported.has(trouble)) this.#onTrouble(trouble);
    this.#reported.add(trouble);
  }

  /** Storage may be switched off or full. @template T @param {(storage: Storage) => T} use */
  #attempt(use) {
    try {
      return use(localStorage);
    } catch {
      this.#report("unavailable");
      return null;
    }
  }

  /** @param {string} kind */
  names(kind) {
    const keys = this.#attempt(Object.keys) ?? [];
    return keys
      .filter((key) => key.startsWith(`${PREFIX}${kind}:`))
      .map((k) => k.slice(PREFIX.length));
  }

  /**
   * @template T @param {string} name
   * @param {(data: any) => T} check throws if the entry is damaged, which sets it aside
   */
  read(name, check) {
    const text = this.#attempt((storage) => storage.getItem(PREFIX + name));
    if (text === null) return null;
    if (isNewer(text)) {
      this.#report("newer");
      return null;
    }
    try {
      const data = JSON.parse(text);
      if (VERSIONS.includes(data.version)) return check(data);
    } catch {
      // Whatever is wrong with it, the remedy is the same.
    }
    // Where there is no room for the copy, the entry stays.
    this.#attempt((storage) => {
      storage.setItem(`${PREFIX}damaged:${name}`, text);
      storage.removeItem(PREFIX + name);
      this.#report("damaged");
    });
    return null;
  }

  /** @template T @param {string} kind @param {(data: any) => T} check */
  readAll(kind, check) {
    return this.names(kind).flatMap((name) => this.read(name, check) ?? []);
  }

  /** @param {string} name @param {object} data @returns {boolean} whether it was written */
  write(name, data) {
    const written = this.#attempt((storage) => {
      if (isNewer(storage.getItem(PREFIX + name))) return this.#report("newer");
      storage.setItem(PREFIX + name, JSON.stringify({ ...data, version: VERSION }));
      return true;
    });
    return written === true;
  }

  /** Safari clears a site's storage after a week away, unless it grants this. */
  async persist() {
    const granted = await navigator.storage?.persist?.().catch(() => false);
    document.body.classList.toggle("may-be-cleared", !granted);
  }

  /** @param {string} name */
  remove(name) {
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /** @param {(name: string) => void} changed called when another tab writes an entry */
  watch(changed) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) changed(key.slice(PREFIX.length));
    });
  }
}
