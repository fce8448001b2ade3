// Which games are on a table in another tab. Each tab holds a lock named after itself and its
// game, which the browser lets go however the tab ends. A page on plain HTTP has no locks.

import { newId } from "./journal.js";

export class Tabs {
  #locks;
  #name = `freecell:${newId()}`;
  #leave = () => {};

  /** @param {LockManager | undefined} locks */
  constructor(locks) {
    this.#locks = locks;
  }

  /** Says which game this tab now has, if any. @param {string | null} id */
  show(id) {
    this.#leave();
    if (!id) return;
    const left = new Promise((resolve) => {
      this.#leave = () => resolve(null);
    });
    // A browser that blocks storage refuses locks too, and then there is no result to protect.
    this.#locks?.request(`${this.#name} ${id}`, () => left).catch(() => {});
  }

  /** The ids of the games that other tabs have. */
  async gamesElsewhere() {
    const { held = [] } = (await this.#locks?.query().catch(() => null)) ?? {};
    const tables = held.map(({ name = "" }) => name.split(" "));
    return new Set(tables.filter(([tab]) => tab !== this.#name).map(([, game]) => game));
  }
}
