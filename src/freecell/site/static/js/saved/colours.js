import { checkSettings } from "./entries.js";
import { Store } from "./store.js";

/** Gives another page's table the colours that were chosen for the game. */
export function wearColours() {
  const settings = new Store(() => {}).read("settings", checkSettings);
  if (settings) document.body.dataset.table = settings.table;
  document.body.classList.toggle("four-colours", settings?.fourColours === true);
}
