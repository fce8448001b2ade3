"""KPat and PySolFC, each with a home folder of its own."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image, ImageGrab

from freecell import Card, Move, Position
from freecell.game.cards import RANK_NAMES, SUIT_NAMES

PATIENCE = 300  # seconds


class PySol(NamedTuple):
    """Its source, its card sets, and a Python with Tk and the packages that it needs."""

    source: Path
    cardsets: Path
    python: Path


@contextmanager
def screen(size: str) -> Iterator[dict[str, str]]:
    """The environment for a program on a new virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with TemporaryDirectory() as home, subprocess.Popen(command, stdout=-1, stderr=-3) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            path = f"{os.defpath}:/usr/games"
            yield {"DISPLAY": display, "HOME": home, "PATH": path}
        finally:
            server.terminate()


def run_pysol(
    pysol: PySol, game: str, jobs: list[dict[str, Any]], cardset: str = "standard", path: str = ""
) -> list[str]:
    """The outcomes of the jobs that ask its solver. A `path` replaces the usual one."""
    with screen("1100x860") as environment:
        own = Path(environment["HOME"], ".PySolFC")
        shutil.copytree(pysol.cardsets / f"cardset-{cardset}", own / "cardsets" / "cardset-only")
        about = (own / "cardsets" / "cardset-only" / "config.txt").read_text().splitlines()
        name = about[1].split(";")[1]
        chosen = f'[cardsets]\n0 = "{name}", ""\n1 = "{name}", ""'
        (own / "options.cfg").write_text(f"[general]\nsplashscreen = False\n{chosen}\n")
        inside = Path(__file__).with_name("inside_pysol.py")
        command: list[str | Path] = [pysol.python, inside, pysol.source, game, json.dumps(jobs)]
        environment["PATH"] = path or environment["PATH"]
        printed = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)
    return [line.split()[1] for line in printed.splitlines() if line.startswith("outcome:")]


def kpat_picture(start: Position, moves: list[Move], theme: str, size: str) -> Image.Image:
    with screen(size) as environment:
        home = Path(environment["HOME"])
        (home / ".config").mkdir()
        settings = f"Cardname=svg-{theme}\nAutodrop=false\nSolver=false\n"
        (home / ".config" / "kpatrc").write_text(f"[General Settings]\n{settings}")
        (home / "game.kpat").write_bytes(_kpat_save(start, moves))
        command = ["kpat", "-qwindowgeometry", f"{size}+0+0", str(home / "game.kpat")]
        with running(command, environment):
            return when_still(environment)


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[None]:
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            yield
        finally:
            program.kill()


def when_still(environment: dict[str, str], least_entropy: float = 5) -> Image.Image:
    """The screen, once the cards have been drawn and have stopped moving."""
    shots = [Image.new("RGB", (1, 1))]
    for _ in range(PATIENCE):
        if shots == shots[-1:] * 3 and shots[-1].entropy() >= least_entropy:
            return shots[-1]
        time.sleep(1)
        shots = [*shots[-2:], ImageGrab.grab(xdisplay=environment["DISPLAY"])]
    raise TimeoutError("the program showed no game")


def _kpat_save(start: Position, moves: list[Move]) -> bytes:
    """A game whose first state is the position after the moves."""
    position = start.play_all(moves)
    game = Element("kpat-game", {"game-type": "freecell", "deal-number": str(start.deal)})
    state = SubElement(game, "state", current="true")
    cells, homes = cells_and_homes(position)
    for kind, piles in {"store": position.columns, "freecell": cells, "target": homes}.items():
        for index, pile in enumerate(piles):
            change = SubElement(state, "move", pile=f"{kind}{index}", position="0")
            for card in pile:
                number = (4 * card.rank - 4 + (suit := card.code % 4)) << 16 | suit << 8 | card.rank
                names = {"suit": SUIT_NAMES[card.suit], "rank": RANK_NAMES[card.rank - 1]}
                SubElement(change, "card", names, id=f"{number:07}", turn="face-up")
    return bytes(tostring(game))


def cells_and_homes(position: Position) -> tuple[list[list[Card]], list[list[Card]]]:
    homes = [[Card.of(n + 1, s) for n in range(position.home_rank(s))] for s in SUIT_NAMES]
    return [[card] if card else [] for card in position.cells], homes
