"""Pictures of AisleRiot, Ace of Penguins and xpat2, none of which can open a position."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from benchmarks.programs.desktop import cells_and_homes, running, screen, when_still
from freecell import Card, Move, Position, Rules

SINGLE_MOVES = Rules(supermove="single")
PLAIN_TABLE = 1.9  # the entropy of a screen with few colours; a black one has 1.6


def aisleriot_picture(position: Position, size: str) -> Image.Image:
    """Its own FreeCell, with the step that deals replaced."""
    cells, homes = cells_and_homes(position)
    steps = []
    for slot, pile in enumerate([*cells, *homes, *position.columns]):
        cards = " ".join(f"({card.rank} {'CDHS'.index(card.suit)} #t)" for card in reversed(pile))
        steps.append(f"(set-cards! {slot} '({cards}))")
    [game] = Path("/usr/lib").glob("*/aisleriot/guile/*/freecell.go")
    with screen(size) as environment:
        script = f'(load-compiled "{game}") (define (deal-initial-setup) {" ".join(steps)})'
        Path(environment["HOME"], "freecell.scm").write_text(script)
        environment |= {"GUILE_LOAD_PATH": environment["HOME"], "GUILE_AUTO_COMPILE": "0"}
        environment["LANG"] = "C.UTF-8"
        with running(["sol", "--freecell"], environment):
            return when_still(environment, least_entropy=4)


def ace_of_penguins_picture(position: Position, library: Path) -> Image.Image:
    """`library` is where to build the few lines that lay out our position in place of its deal."""
    if not library.exists():
        source = Path(__file__).with_name("penguin_position.c")
        compiler = [sys.executable, "-m", "ziglang", "cc", "-shared", "-fPIC"]
        subprocess.run([*compiler, str(source), "-o", str(library)], check=True)
    cells, homes = cells_and_homes(position)
    piles = [
        " ".join([*(str(4 * card.rank + "HDCS".index(card.suit)) for card in pile), "0"])
        for pile in [*cells, *homes, *position.columns]
    ]
    with screen("640x480") as environment:
        told = environment | {"LD_PRELOAD": str(library), "PILES": " ".join(piles)}
        with running(["ace-freecell"], told):
            when_still(environment, least_entropy=PLAIN_TABLE)
            _send(environment, "mousemove", 630, 470, "click", 1)  # past its title
            return when_still(environment, least_entropy=PLAIN_TABLE)


def xpat2_deal(seed: int) -> Position:
    deck = [Card.of(rank, suit) for rank in range(1, 14) for suit in "CSHD"]
    draws = _subtractive_draws(seed)
    cards = reversed([deck.pop(next(draws) * left // 10**9) for left in range(52, 0, -1)])
    return Position([list(islice(cards, height)) for height in (7, 6) * 4], rules=SINGLE_MOVES)


def _subtractive_draws(seed: int) -> Iterator[int]:
    """Knuth's generator, as xpat2 seeds it."""
    table, last, following = [seed] * 55, seed, 1
    for index in range(1, 55):
        table[21 * index % 55] = following
        last, following = following, (last - following) % 10**9
    for turn in range(1, 165 + 52 + 1):
        table[-turn % 55] = (table[-turn % 55] - table[(24 - turn) % 55]) % 10**9
        if turn > 165:
            yield table[-turn % 55]


def xpat2_picture(seed: int, moves: list[Move]) -> Image.Image:
    """The middle button picks up a card, and then puts it down."""
    position, size = xpat2_deal(seed), "700x800"
    command = ["xpat2", "-rules", "fc", "-geometry", size, str(seed)]
    with screen(size) as environment, running(command, environment):
        when_still(environment, least_entropy=PLAIN_TABLE)
        for move in moves:
            for place in (move.source, move.target):
                _send(environment, "mousemove", *_xpat2_point(position, place, move), "click", 2)
            position = position.play(move)
        return when_still(environment, least_entropy=PLAIN_TABLE)


def _xpat2_point(position: Position, place: str, move: Move) -> tuple[int, int]:
    left, pitch, top_row, columns, step = 45, 83, 130, 255, 24
    if place == "home":
        return left + pitch * (4 + "CSHD".index(move.card.suit)), top_row
    if place.isalpha():
        return left + pitch * "abcd".index(place), top_row
    return left + pitch * (int(place) - 1), columns + step * max(0, len(position.pile(place)) - 1)


def _send(environment: dict[str, str], *words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], env=environment, check=True)
