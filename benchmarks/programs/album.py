"""Takes the pictures that the reader is measured on. Beside each is its position, as JSON."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.programs import patiences
from benchmarks.programs.desktop import PySol, kpat_picture, run_pysol
from benchmarks.programs.own_site import site_camera
from freecell import GAMES, Move, Position, Rules, deal, solve, write_board

KPAT_THEMES = """oxygen-air standard nicu-white dondorf ancient-egyptians future gm-paris
    jolly-royal konqi-modern nicu-ornamental oxygen oxygen-white penguins tigullio-international
    xskat-french xskat-german"""
PYSOL_SETS = """standard gpl spider z-minimal 2000 aisleriot cardmage gdkcard-bonded greywyvern
    me-uk neo oxymoron paris penguins tksol tuxedo warwick xpat2 xskat-french dondorf"""
# How many pictures there are of each deck. "pysolown" is PySolFC with its own shuffle, whose
# numbers cannot be searched; "pysol" has Microsoft's deals.
DECKS = {
    **{f"kpat-{theme}": 4 for theme in KPAT_THEMES.split()},
    **{f"pysol-{cardset}": 9 for cardset in PYSOL_SETS.split()},
    "aisleriot-bonded": 20,
    "penguins-own": 20,
    "xpat2-own": 20,
    "pysolown-standard": 10,
    **{f"site-{game}": 5 for game in GAMES},
}
KPAT_SIZES, PYSOL_SIZES = ("1920x1080", "1280x900"), ("1100x860", "1100x860", "720x500")

Shot = tuple[Path, Position, list[Move]]


def _start(program: str, name: str, number: int) -> Position:
    """Only the programs that deal as Microsoft does get deals that the reader can look up."""
    if program == "xpat2":
        return patiences.xpat2_deal(number)
    if program == "site":
        return deal(number, Rules(name))
    if program == "pysolown":
        return deal(number * 10**6, numbering="pysol")
    return deal(number, numbering="microsoft" if program in ("kpat", "pysol") else "seeded")


def _wandering(position: Position, random: Random) -> list[Move]:
    """Any moves, for the games that are seldom won."""
    line: list[Move] = []
    while len(line) < 20 and (moves := position.legal_moves()):
        line.append(random.choice(moves))
        position = position.play(line[-1])
    return line


def _wanted(folder: Path, deck: str) -> Iterator[tuple[int, int, Shot]]:
    """The pictures that are not yet taken. Every second one is of a game in progress."""
    program, name = deck.split("-", 1)
    for index in range(DECKS[deck]):
        if (path := folder / f"{deck}-{index}.png").exists():
            continue
        random = Random(path.stem)
        number = random.randrange(12_000, 32_000)
        start = _start(program, name, number)
        line = solve(start, max_states=100_000).moves or _wandering(start, random)
        played = int(random.uniform(0.1, 0.7) * len(line)) * (index % 2)
        yield index, number, (path, start, list(line[:played]))


def _keep(path: Path, position: Position, picture: Image.Image | None = None) -> None:
    path.with_suffix(".json").write_text(write_board(position, "json"))
    if picture:
        picture.save(path, compress_level=1)


def take(folder: Path, decks: list[str], pysol: PySol | None) -> None:
    own = [deck for deck in decks if deck.startswith("site-")]
    if shots := [shot for deck in own for _, _, shot in _wanted(folder, deck)]:
        with site_camera() as camera:
            for index, (path, start, moves) in enumerate(shots):
                picture, shown = camera(start.play_all(moves), index)
                _keep(path, shown, picture)
    for deck in decks:
        if deck.startswith("pysol"):
            _take_pysol(folder, deck, pysol)
        elif deck not in own:
            _take_others(folder, deck)


def _take_pysol(folder: Path, deck: str, pysol: PySol | None) -> None:
    jobs = []
    for index, _, (path, start, moves) in _wanted(folder, deck) if pysol else ():
        _keep(path, start.play_all(moves))
        name = f"{'ms' * (start.numbering == 'microsoft')}{start.deal}"
        where = {"picture": str(path), "size": PYSOL_SIZES[index // 2 % 3]}
        jobs.append({"deal": name, "moves": [move.to_json() for move in moves], **where})
    if pysol and jobs:
        run_pysol(pysol, "FreeCell", jobs, deck.split("-", 1)[1])


def _take_others(folder: Path, deck: str) -> None:
    program, theme = deck.split("-", 1)
    for index, number, (path, start, moves) in _wanted(folder, deck):
        position = start.play_all(moves)
        if program == "kpat":
            picture = kpat_picture(start, moves, theme, KPAT_SIZES[index // 2 % 2])
        elif program == "aisleriot":
            picture = patiences.aisleriot_picture(position, "800x600")
        elif program == "xpat2":
            picture = patiences.xpat2_picture(number, moves)
        else:
            picture = patiences.ace_of_penguins_picture(position, folder / "penguins.so")
        _keep(path, position, picture)
