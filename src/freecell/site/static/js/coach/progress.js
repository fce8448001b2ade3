import { byId } from "../dom.js";
import { hush, say, update } from "../play/notice.js";

/** Most searches end sooner than this, and a message would only flicker. */
const PATIENCE_MS = 120;

/**
 * Runs a search as the session's activity, with a running count and a button to cancel.
 * @template T @param {Session} session @param {string} label
 * @param {(signal: AbortSignal, report: (count: string) => void) => Promise<T>} work
 * @returns {Promise<T | null>} null if it was cancelled, or the position changed
 */
export async function withProgress(session, label, work) {
  const signal = session.beginActivity();
  const shown = () => !signal.aborted && byId("notice").dataset.tone === "busy";
  const cancel = () => {
    session.beginActivity();
    say("Cancelled.");
  };
  const show = () => signal.aborted || say(`${label}…`, { Cancel: cancel }, "busy");
  const timer = setTimeout(show, PATIENCE_MS);
  try {
    const result = await work(signal, (count) => shown() && update(`${label}: ${count}`));
    return signal.aborted ? null : result;
  } finally {
    clearTimeout(timer);
    if (shown()) hush();
  }
}
