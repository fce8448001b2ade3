// Two devices with two tabs each play, glance, restart, undo and import in a seeded order, through
// the site's own modules. After every action, the results are held to their rules.

import assert from "node:assert/strict";
import { file, given, module, seeded } from "./node.mjs";

const { instantiate } = await module("engine/download.js");
const { Engine } = await module("engine/engine.js");
const { makeRules } = await module("engine/rules.js");
const { mergeBackup, readBackup, writeBackup } = await module("saved/backup.js");
const { defaultSettings } = await module("saved/entries.js");
const { Game } = await module("saved/game.js");
const { SavedGames } = await module("saved/saved-games.js");
const { Store } = await module("saved/store.js");
const { Tabs } = await module("saved/tabs.js");

/** The same few steps are replayed thousands of times, so each is worked out once. */
class RememberingEngine extends Engine {
  #replays = new Map();
  replay(...asked) {
    const key = JSON.stringify(asked);
    if (!this.#replays.has(key)) this.#replays.set(key, super.replay(...asked));
    return this.#replays.get(key);
  }
}

const engine = new RememberingEngine(await instantiate(file("rules.wasm.gz")));
/** Every game follows a winning line, in this many steps of this many seconds each. */
const [STEPS, THINKING] = [3, 10];
const SETUPS = Object.keys(given.lines).flatMap((number) => {
  const deal = { number: Number(number), numbering: "microsoft" };
  const setup = { deal, rules: makeRules(), start: null, daily: null };
  return [setup, setup, { ...setup, daily: `2027-01-0${number}` }];
});
const seen = { won: 0, givenUp: 0, takenBack: 0, spared: 0, helped: 0, restarted: 0, imported: 0 };

let now = 0;
Date.now = () => now;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

class Locks {
  held = new Set();
  async request(name, use) {
    const lock = { name };
    this.held.add(lock);
    await use();
    this.held.delete(lock);
  }
  async query() {
    return { held: [...this.held] };
  }
}

class Tab {
  game = null;

  constructor(device) {
    this.device = device;
    this.tabs = new Tabs(device.locks);
    this.reload();
  }

  reload() {
    globalThis.localStorage = this.device.storage;
    this.games = new SavedGames(new Store(assert.fail), engine, this.tabs);
  }

  totals() {
    globalThis.localStorage = this.device.storage;
    return this.games.journal.tally();
  }

  open(game) {
    this.game = game;
    this.tabs.show(game?.saved.id);
  }

  /** As the page does when the other tab has stored this game. */
  catchUp() {
    this.game &&= this.games.load(this.game.saved.id) ?? this.game;
  }
}

function newDevice() {
  const device = { storage: new Storage(), locks: new Locks(), helped: new Set() };
  device.tabs = [new Tab(device), new Tab(device)];
  return device;
}

const figures = ({ played, wins, streak, bestStreak }) => ({ played, wins, streak, bestStreak });
const kindOf = (totals, id) => totals.results.get(id)?.kind;
const givenUp = (totals) =>
  [...totals.results.keys()].filter((id) => kindOf(totals, id) === "given-up");

async function move(tab, bySolver) {
  const { game, games, device } = tab;
  if (!game || game.won) return;
  const { id, deal, daily, cursor, steps } = game.saved;
  const before = tab.totals();
  const line = given.lines[deal.number];
  const [from, to] = [cursor, cursor + 1].map((step) => Math.round((step * line.length) / STEPS));
  const open = games.unfinished().filter((other) => !other.daily && !kindOf(before, other.id));
  const isElsewhere = (other) => device.tabs.some((one) => one.game?.saved.id === other.id);
  const losing = steps.length || daily ? [] : open.filter((other) => !isElsewhere(other));
  game.saved.seconds += THINKING;
  await games.play(game, { moves: line.slice(from, to), bySolver });

  const after = tab.totals();
  const isTakenBack = !bySolver && kindOf(before, id) === "given-up";
  const still = givenUp(before).filter((other) => !(isTakenBack && other === id));
  assert.deepEqual(givenUp(after).sort(), [...still, ...losing.map((other) => other.id)].sort());
  const isWin = game.won && !game.played.some((step) => step.bySolver);
  const counts = isWin && kindOf(before, id) !== "won" && !before.days.has(daily);
  assert.equal(after.wins, before.wins + counts);
  assert.equal(after.played, after.wins + givenUp(after).length);
  if (losing.length) assert.equal(after.streak, 0);
  else if (isTakenBack) assert(after.streak >= before.streak + counts);
  else assert.equal(after.streak, before.streak + counts);
  const mayBeRecord = isWin && !device.helped.has(id);
  assert.equal(after.unaidedWins.length, before.unaidedWins.length + mayBeRecord);

  seen.won += counts;
  seen.givenUp += losing.length;
  seen.takenBack += isTakenBack;
  seen.spared += !steps.length && !daily && open.length > losing.length;
  seen.helped += isWin && !mayBeRecord;
}

function redo(tab) {
  const { game, games } = tab;
  if (!game || game.saved.cursor === game.saved.steps.length) return;
  const before = tab.totals();
  seen.restarted += game.saved.restarted !== null;
  const { bySolver } = games.redo(game);
  const after = tab.totals();
  assert(bySolver || kindOf(after, game.saved.id) !== "given-up");
  assert.deepEqual([after.wins, after.unaidedWins], [before.wins, before.unaidedWins]);
}

async function importFrom(tab, other) {
  const theirs = other.totals();
  const blob = new Blob([writeBackup(other.games, defaultSettings())]);
  const mine = tab.totals();
  const backup = await readBackup(tab.games, blob);
  mergeBackup(tab.games, backup);
  const after = tab.totals();
  assert(after.bestStreak >= theirs.bestStreak);
  for (const id of [...mine.results.keys(), ...theirs.results.keys()]) {
    const wasWon = [mine, theirs].some((totals) => kindOf(totals, id) === "won");
    assert.equal(kindOf(after, id) === "won", wasWon);
  }
  assert.equal(mergeBackup(tab.games, backup), "0 results and 0 games");
  for (const id of other.device.helped) tab.device.helped.add(id);
  seen.imported += after.played > mine.played;
}

/** What a player can do without changing any result. */
const HARMLESS = {
  glance: (tab, random) => tab.open(Game.begin(engine, SETUPS[random(SETUPS.length)])),
  resume(tab, random) {
    const games = tab.games.unfinished();
    if (games.length) tab.open(tab.games.load(games[random(games.length)].id));
  },
  close: (tab) => tab.open(null),
  reload: (tab) => tab.reload(),
  undo({ game, games }) {
    if (!game?.saved.cursor) return;
    game.saved.cursor -= 1;
    games.save(game);
  },
  restart({ game, games }) {
    if (!game || game.won) return;
    game.restart();
    games.save(game);
  },
  hint({ game, games, device }) {
    if (!game || game.won) return;
    games.noteHelp(game, "hint");
    device.helped.add(game.saved.id);
  },
  setClockBack() {
    now -= 60_000;
  },
};
const ACTIONS = [
  ...Object.keys(HARMLESS),
  ...["glance", "glance", "resume", "restart", "redo", "redo", "redo", "ghost", "import"],
  ...Array(12).fill("move"),
];

async function act(action, tab, other, random) {
  const before = figures(tab.totals());
  tab.catchUp();
  if (action === "import") await importFrom(tab, other);
  else if (action === "redo") redo(tab);
  else if (action in HARMLESS) HARMLESS[action](tab, random);
  else await move(tab, action === "ghost");
  await new Promise(setImmediate);

  const after = tab.totals();
  if (action in HARMLESS) assert.deepEqual(figures(after), before);
  assert(after.bestStreak >= Math.max(before.bestStreak, after.streak), "the best streak fell");
  assert(
    after.unaidedWins.every(({ seconds }) => seconds >= STEPS * THINKING),
    "a record is faster than its game",
  );
  for (const each of tab.device.tabs) assert.deepEqual(figures(each.totals()), figures(after));
}

/** Chance seldom puts one device's loss within the other's best streak, so this does. */
async function importLossAmongWins() {
  const [winner, loser] = [newDevice().tabs[0], newDevice().tabs[0]];
  const glanceAndPlay = async (tab, steps) => {
    now += 1000;
    for (const action of ["glance", ...Array(steps).fill("move")])
      await act(action, tab, null, () => 0);
  };
  await glanceAndPlay(winner, STEPS);
  await glanceAndPlay(loser, 1);
  await glanceAndPlay(loser, 1);
  await glanceAndPlay(winner, STEPS);
  await act("import", winner, loser);
  assert.deepEqual(figures(winner.totals()), { played: 3, wins: 2, streak: 1, bestStreak: 2 });
}

await importLossAmongWins();
for (let seed = 1; seed <= given.seeds; seed++) {
  const random = seeded(seed);
  const devices = [newDevice(), newDevice()];
  now = Date.UTC(2027, 0, 31);
  let [at, tab] = [0, devices[0].tabs[0]];
  for (let count = 1; count <= given.actions; count++) {
    if (!random(5)) {
      at = Number(!random(4));
      tab = devices[at].tabs[random(2)];
    }
    now += random(3000);
    const action = ACTIONS[random(ACTIONS.length)];
    await act(action, tab, devices[1 - at].tabs[0], random).catch((cause) => {
      throw new Error(`seed ${seed}, action ${count}: ${action}`, { cause });
    });
  }
  const [one, two] = devices.map(({ tabs }) => tabs[0]);
  await importFrom(one, two);
  await importFrom(two, one);
  assert.deepEqual(figures(one.totals()), figures(two.totals()), `seed ${seed}: devices differ`);
}
console.log(JSON.stringify(seen));
