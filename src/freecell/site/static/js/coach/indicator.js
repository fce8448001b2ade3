// The live answer to "Can I still win?", shown on that button.

import { announce, byId } from "../dom.js";

/** It runs after every move, so it spends little: asking outright searches further. */
const LIVE_STATES = 500_000;
const WORDS = { solved: "Winnable", unsolvable: "Lost", undecided: "Not known" };

let latest = new AbortController();
let told = "";

/** @param {Session} session */
export async function refreshIndicator({ game, solver, settings }) {
  const light = byId("indicator");
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  light.hidden = !settings.showIndicator;
  byId("ask-label").classList.toggle("unseen", !light.hidden);
  if (light.hidden) return;
  light.setAttribute("aria-busy", "true");
  const options = { maxStates: LIVE_STATES, signal };
  const { verdict } = await solver.solve(game.position, game.rules, options);
  if (signal.aborted) return;
  light.removeAttribute("aria-busy");
  light.dataset.verdict = verdict;
  light.textContent = WORDS[verdict];
  if (verdict !== told) announce(`${WORDS[verdict]}.`);
  told = verdict;
}
