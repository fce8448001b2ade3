// The game's page. What the first move does not need is fetched when it is first asked for.

import "../site.js";
import { byId, complaint, dialog, startFailure } from "../dom.js";
import { load } from "../freecell.js";
import { parameters } from "../links.js";
import { STORAGE_TROUBLES, Store } from "../saved/store.js";
import { isForGame, listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { say } from "./notice.js";
import { openAddress, showTrouble, startRandom } from "./opening.js";
import { Session } from "./session.js";
import { warnOfStakes } from "./stakes.js";
import { watchStatus } from "./status.js";
import { welcome } from "./welcome.js";

const isDaily = document.body.dataset.page === "daily";

/** @type {Record<string, string>} */
const SHORTCUTS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  t: "hint",
  w: "ask",
  m: "analyse",
  p: "ghost",
  n: "new",
  "?": "keys",
};

/** The commands that need no game on the table. */
const ALWAYS = ["new", "choose", "elsewhere", "settings", "games", "results", "keys", "fullscreen"];

const advice = () => import("../coach/advice.js");

/** Each command is run by the button that has its name. @param {Session} session */
function commandsFor(session) {
  const calendar = async () => (await import("../dialogs/calendar.js")).showCalendar(session);
  const report = async () => (await import("../coach/report.js")).showReport(session);
  const newGame = async (byNumber = false) =>
    (await import("../dialogs/new-game.js")).showNewGame(session, byNumber);
  return {
    new: isDaily ? calendar : () => newGame(),
    elsewhere: isDaily ? calendar : () => newGame(true),
    choose: () => newGame(true),
    again: isDaily ? calendar : () => startRandom(session, session.game.rules),
    undo: () => session.undo(),
    redo: () => session.redo(),
    restart: () => session.restart(),
    hint: async () => (await import("../coach/hint.js")).hint(session),
    ask: async () => (await advice()).canIWin(session),
    ghost: async () => (await import("../coach/ghost.js")).ghost(session),
    analyse: async () => (await import("../coach/move-table.js")).showMoveTable(session),
    report,
    "victory-report": report,
    share: async () => (await import("../dialogs/share.js")).showLinks(session),
    games: async () => (await import("../dialogs/my-games.js")).showMyGames(session),
    results: async () => (await import("../dialogs/results.js")).showResults(session),
    settings: async () => (await import("../dialogs/settings.js")).showSettings(session),
    keys: () => dialog("keys-dialog").showModal(),
    fullscreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
  };
}

/** @param {Session} session */
function listenToCommands(session) {
  for (const [name, command] of Object.entries(commandsFor(session))) {
    document.getElementById(name)?.addEventListener("click", () => {
      byId(name).closest("dialog")?.close();
      if (session.game || ALWAYS.includes(name)) command();
    });
  }
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const chord = event.ctrlKey || event.metaKey;
    const name = key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key];
    if (!name || !isForGame(event) || session.analysis) return;
    if (event.altKey || (chord && !"zy".includes(key))) return;
    event.preventDefault();
    byId(name).click();
  });
  for (const box of document.querySelectorAll("dialog")) closeFromOutside(box);
}

/** On the click, since closing on the press would hand the click to whatever lies behind.
 * @param {HTMLDialogElement} box */
function closeFromOutside(box) {
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return target === box && (x < left || x > right || y < top || y > bottom);
  };
  let pressedOutside = false;
  box.addEventListener("pointerdown", (event) => {
    pressedOutside = isOutside(event);
  });
  box.addEventListener("click", (event) => pressedOutside && isOutside(event) && box.close());
}

/** @param {Session} session */
function listenToGame(session) {
  const victory = async (fresh = false) =>
    (await import("../dialogs/victory.js")).showVictory(session, fresh);
  const indicate = async () => {
    if (!session.game || (!session.settings.showIndicator && byId("indicator").hidden)) return;
    (await import("../coach/indicator.js")).refreshIndicator(session);
  };
  session.addEventListener("settings", indicate);
  session.addEventListener("position", () => {
    indicate();
    const { won, saved } = session.game;
    if (won && !saved.cursor) say("Every card is home in this position.");
    else if (won) say("The game is won.", { "See the result": () => victory() }, "good");
  });
  session.addEventListener("won", () => victory(true));
  session.addEventListener("game", () => warnOfStakes(session));
  session.addEventListener("stuck", async () => {
    const { game, activity } = session;
    const back = async () => (await advice()).takeBack(session);
    const report = () => byId("report").click();
    const ways = { Undo: () => session.undo(), "Take me back": back, Report: report };
    say("No move is left.", game.saved.cursor ? ways : {}, "bad");
    (await advice()).explainDeadEnd(session, activity);
  });
}

/** The history's links ask for a game's replay or its report with `show`. @param {Session} session */
async function openGame(session) {
  let view;
  try {
    view = parameters(location.search)("show");
    await (isDaily ? (await import("./daily.js")).openDaily(session) : openAddress(session));
  } catch (error) {
    return showTrouble(complaint(error));
  }
  if (!session.game) return;
  welcome(session);
  const { moves } = session.game;
  if (view === "report") byId("report").click();
  if (view === "replay" && moves.length) (await import("../coach/ghost.js")).replay(session, moves);
}

async function main() {
  const { engine, solver } = await load();
  // The message waits until a game is open, since opening one clears the notice.
  const store = new Store((trouble) =>
    setTimeout(() => opening.then(() => say(STORAGE_TROUBLES[trouble], {}, "bad"))),
  );
  const session = new Session(engine, solver, store);
  watchStatus(session);
  listenToCommands(session);
  listenToGame(session);
  listenToPointer(session.hand);
  listenToKeys(session.hand);
  addEventListener("hashchange", () => location.reload());
  // A part that could not be fetched is not tried again until the page is reloaded.
  addEventListener("unhandledrejection", () =>
    say("That did not work. Check your connection.", { Reload: () => location.reload() }, "bad"),
  );
  const opening = openGame(session);
  await opening;
}

main().catch((error) => {
  showTrouble(startFailure(error));
  byId("elsewhere").hidden = true;
  console.error(error);
});
