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
            yield {"DISPLAY": display, "HOME": home, "PATH": f"{os.defpath}:/usr/games"}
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
        # Its usual overlap hides the suits of covered aces and court cards, even from a person.
        spread = f'[offsets]\n"{about[1]}" = 12, {int(about[2].split()[1]) * 0.33:.0f}'
        (own / "options.cfg").write_text(f"[general]\nsplashscreen = False\n{chosen}\n{spread}\n")
        inside = Path(__file__).with_name("inside_pysol.py")
        command: list[str | Path] = [pysol.python, inside, pysol.source, game, json.dumps(jobs)]
        environment["PATH"] = path or environment["PATH"]
        printed = subprocess.check_output(command, env=environment, text=True, timeout=300)
    return [line.split()[1] for line in printed.splitlines() if line.startswith("outcome:")]


def kpat_picture(start: Position, moves: list[Move], theme: str, size: str) -> Image.Image:
    with screen(size) as environment:
        home = Path(environment["HOME"])
        (home / ".config").mkdir()
        settings = f"Cardname=svg-{theme}\nAutodrop=false\nSolver=false\n"
        (home / ".config" / "kpatrc").write_text(f"[General Settings]\n{settings}")
        (home / "game.kpat").write_bytes(_kpat_save(start, moves))
        command = ["kpat", "-qwindowgeometry", f"{size}+0+0", str(home / "game.kpat")]
        with subprocess.Popen(command, env=environment, stderr=-3) as program:
            shots = [Image.new("RGB", (1, 1))]
            # Until the cards have been drawn, and have stopped moving.
            while shots[-3:] != shots[-1:] * 3 or shots[-1].entropy() < 5:
                time.sleep(0.7)
                shots.append(ImageGrab.grab(xdisplay=environment["DISPLAY"]))
                assert len(shots) < 60, "KPat showed no game"
            program.kill()
    return shots[-1]


def _kpat_save(start: Position, moves: list[Move]) -> bytes:
    """A game whose first state is the position after the moves."""
    position = start.play_all(moves)
    game = Element("kpat-game", {"game-type": "freecell", "deal-number": str(start.deal)})
    state = SubElement(game, "state", current="true")
    homes = [[Card.of(n + 1, s) for n in range(position.home_rank(s))] for s in SUIT_NAMES]
    cells = [[card] if card else [] for card in position.cells]
    for kind, piles in {"store": position.columns, "freecell": cells, "target": homes}.items():
        for index, pile in enumerate(piles):
            change = SubElement(state, "move", pile=f"{kind}{index}", position="0")
            for card in pile:
                number = (4 * card.rank - 4 + (suit := card.code % 4)) << 16 | suit << 8 | card.rank
                names = {"suit": SUIT_NAMES[card.suit], "rank": RANK_NAMES[card.rank - 1]}
                SubElement(change, "card", names, id=f"{number:07}", turn="face-up")
    return bytes(tostring(game))
