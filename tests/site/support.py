"""A static host, a Chromium, and a page as a player meets it."""

import json
import os
import re
import shutil
import subprocess
import threading
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from freecell import Position, Rules, play_automatic, solve
from freecell.site.tables import PUZZLES

PHONE, PHONE_ON_ITS_SIDE, DESKTOP = (360, 640), (640, 360), (1100, 700)
TIGHT = Rules(cells=2)
ENDLESS = 2_100_000_594  # with one cell, it takes far longer than any test waits


def chromium_path():
    names = (
        os.environ.get("FREECELL_CHROMIUM", ""),
        "chromium-headless-shell",  # it opens a page in far less time
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "put chromium on PATH, or set FREECELL_CHROMIUM to it"
    return path


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.requests.append(self.path)
        del self.headers["If-Modified-Since"]  # it counts whole seconds, and tests are quicker
        super().do_GET()


class CachingHandler(Handler):
    """For a site that never changes: a test's later pages come from the browser's cache."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        pass  # a page that closes hangs up on its downloads


@contextmanager
def static_host(folder, handler=Handler):
    """Python's plainest file server, which knows nothing of the site."""
    with _Host(("127.0.0.1", 0), partial(handler, directory=folder)) as host:
        host.requests, host.url = [], f"http://127.0.0.1:{host.server_port}/"
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def run_in_node(script, site_folder, given):
    """Runs a script of this folder on a built site, which is far quicker than a browser."""
    (site_folder.parent / "package.json").write_text('{"type": "module"}')
    command = ["node", Path(__file__).with_name(script), site_folder]
    done = subprocess.run(command, input=json.dumps(given).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def rules_query(rules):
    flags = {**rules.to_json(), "take_back": int(rules.take_back)}
    return urlencode(flags)


def link_to(position, page="freecell"):
    parts = (
        ["".join(column) for column in position.columns],
        [card or "" for card in position.cells],
        map(str, position.foundations),
    )
    return f"{page}?{rules_query(position.rules)}#v=1&position={'-'.join(map('.'.join, parts))}"


def endgame(*columns, cells=(), rules=None):
    """A position with every card that is not named at home."""
    rules = rules or Rules()
    piles = [column.split() for column in columns] + [[]] * (rules.columns - len(columns))
    held = [card for pile in piles for card in pile] + [card for card in cells if card]
    home = {suit: 13 - sum(card[1] == suit for card in held) for suit in "CDHS"}
    return Position(piles, [*cells, *[None] * (rules.cells - len(cells))], home, rules)


def puzzles_of(level):
    every = map(json.loads, PUZZLES.read_bytes().splitlines())
    return [one for one in every if one["level"] == level]


def after(position, move):
    """Where the page stands after a move, with its default settings."""
    position = play_automatic(position.play(move))[0]
    finished = play_automatic(position, "all")[0]
    return finished if finished.is_won() else position


def winning_moves(position):
    """Each move that a player makes, with the position that it is made in."""
    line = list(solve(position).moves)
    expected = position
    while not position.is_won():
        if expected != position:
            line, expected = list(solve(position).moves), position
        move = line.pop(0)
        yield position, move
        position, expected = after(position, move), expected.play(move)
        while expected != position and line and line[0].target == "home":
            expected = expected.play(line.pop(0))


def keys_for(move):
    names = {"home": "h", "10": "0", "h": "k"}
    source, target = (names.get(place, place) for place in (move.source, move.target))
    return [source, *["ArrowUp"] * (move.count - 1), target]


def blunder(start):
    """Winning moves, one that loses, and one more: each with the position that it is made in."""
    played = []
    for position, good in winning_moves(start):
        for move in position.legal_moves() if len(played) > 1 else ():
            lost = after(position, move)
            if lost.legal_moves() and solve(lost, max_states=5_000).verdict == "unsolvable":
                return [*played, (position, move), (lost, lost.legal_moves()[0])]
        played.append((position, good))
    raise AssertionError("no move loses this deal")


_READ_TABLE = """() => [...document.querySelectorAll("[data-card]")]
    .map((node) => [node.dataset.place, node.getBoundingClientRect().top, node.dataset.card])"""

_CARDS = "(nodes) => nodes.map((node) => node.dataset.card)"

POINT_AT = """(selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.width / 5];
}"""

# Run in the page, since a game is a hundred presses and each round trip is slow.
_FOLLOW_HINTS = """async (most) => {
    const notice = document.getElementById("notice");
    while (!document.querySelector("[data-card]")) await new Promise(requestAnimationFrame);
    const hinted = () => document.querySelector(".hinted");
    const isWon = () => document.querySelectorAll("[data-place=home]").length === 52;
    while (!isWon() && most--) {
        for (let asks = 2; asks-- && !hinted(); ) await new Promise((shown) => {
            setTimeout(shown, 30_000);
            const watch = new MutationObserver(() => {
                if (!["none", "busy"].includes(notice.dataset.tone)) shown(watch.disconnect());
            });
            watch.observe(notice, { attributes: true });
            document.getElementById("hint").click();
        });
        if (!hinted()) throw new Error(notice.textContent);
        notice.querySelector("button").click();
    }
    return isWon();
}"""

_TYPE = """(keys) => {
    for (const key of keys) {
        const event = new KeyboardEvent("keydown", { key, bubbles: true });
        document.activeElement.dispatchEvent(event);
    }
}"""

_DOUBLE_PRESS = """(selector) => {
    const taps = [1, 2].map((detail) => new MouseEvent("click", { detail }));
    for (const tap of taps) document.querySelector(selector).dispatchEvent(tap);
}"""

_CLICK_WHEN = """([selector, words, clicks]) => {
    const node = document.querySelector(selector);
    new MutationObserver((_, watch) => {
        if (!node.textContent.includes(words)) return;
        watch.disconnect();
        for (const target of clicks) document.querySelector(target).click();
    }).observe(node, { childList: true });
}"""


class Player:
    def __init__(self, page, base):
        self.page, self.base = page, base
        self.notice = page.locator("#notice-text")

    def go(self, address):
        self.page.goto(self.base + address)
        return self

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def menu(self, label):
        self.press("More")
        self.press(label)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def settings(self, *labels):
        self.menu("Settings")
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label, exact=True).click()
        self.keys("Escape")

    def table(self):
        """The cards in each place, from the top of the screen down."""
        expect(self.page.locator("[data-card]")).to_have_count(52)
        places = {}
        for place, _, card in sorted(self.page.evaluate(_READ_TABLE)):
            places.setdefault(place, []).append(card)
        places.pop("home", None)
        return places

    def sees(self, position):
        names = [*map(str, range(1, 19)), *"abcdefgh"]
        piles = {name: list(position.pile(name)) for name in names if position.has_place(name)}
        assert self.table() == {name: cards for name, cards in piles.items() if cards}

    def marked(self, light):
        return set(self.page.locator(f".card.{light}").evaluate_all(_CARDS))

    def sees_arrows(self, **moves):
        """Each kind of arrow, with its card and target: `losing="KC a"`."""
        expect(self.page.locator(".arrows [data-arrow]")).to_have_count(len(moves))
        for kind, move in moves.items():
            arrow = self.page.locator(f'.arrows [data-arrow="{kind}"]')
            expect(arrow).to_have_attribute("data-move", move)

    def hears(self, pattern):
        expect(self.page.locator("#announcer")).to_contain_text(re.compile(pattern))

    def has_won(self):
        expect(self.page.locator('[data-place="home"]')).to_have_count(52)
        expect(self.page.locator("#victory-dialog")).to_be_visible()

    def point(self, card):
        """A point on the part of a card that always shows."""
        return self.page.evaluate(POINT_AT, f'[data-card="{card}"]')

    def target(self, move):
        key = move.card.suit if move.target == "home" else move.target
        return self.page.evaluate(POINT_AT, f'[data-slot="{key}"]')

    def drag(self, move):
        mouse, (start, end) = self.page.mouse, (self.point(move.card), self.target(move))
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()

    def tap(self, move):
        self.page.touchscreen.tap(*self.point(move.card))
        self.page.touchscreen.tap(*self.target(move))

    def type(self, move):
        self.keys(*keys_for(move))

    def win(self, start):
        """Types a whole win, with no help from the page, and closes the victory dialog."""
        self.sees(start)
        keys = [key for _, move in winning_moves(start) for key in keys_for(move)]
        self.page.evaluate(_TYPE, keys)
        self.has_won()
        self.keys("Escape")

    def double_click(self, card):
        """Stamped with their times, so that a busy machine cannot part the two clicks."""
        tools, (x, y) = self.page.context.new_cdp_session(self.page), self.point(card)
        click = {"x": x, "y": y, "button": "left", "timestamp": datetime.now().timestamp()}
        for kind in ("mousePressed", "mouseReleased") * 2:
            tools.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": 1, **click})

    def double_press(self, selector):
        """Clicks the first button that matches, and at once whichever has taken its place."""
        self.page.evaluate(_DOUBLE_PRESS, selector)

    def stop_clock(self):
        """From now on, the page's time passes only by `page.clock.run_for`."""
        self.page.clock.pause_at(datetime.now() + timedelta(hours=1))

    def when(self, selector, words, *clicks):
        """Clicks from within the page, the moment that an element shows these words."""
        self.page.evaluate(_CLICK_WHEN, [selector, words, clicks])

    def follow_hints(self):
        assert self.page.evaluate(_FOLLOW_HINTS, 200), "200 hints did not win"

    def stored(self):
        return self.page.evaluate("({...localStorage})")
