"""How well pictures of games are read: `python -m benchmarks.pictures DIR [DECK...]`.

Pictures that DIR lacks are taken first. That needs Debian's kpat, dbus-x11, aisleriot,
ace-of-penguins, xpat2, xvfb, xdotool and chromium; and for PySolFC, imagemagick and
--pysol SOURCE CARDSETS PYTHON.
"""

from collections import Counter, defaultdict
from io import BytesIO
from pathlib import Path
from random import Random
from time import process_time

from PIL import Image

from benchmarks.common import finish, parser, require
from benchmarks.programs.album import DECKS, take
from benchmarks.programs.camera import photographed
from benchmarks.programs.desktop import PySol
from freecell import Position, ScreenshotError, read_board, read_screenshot

# The decks whose readings were looked at while the reader was made.
TUNED_ON = """kpat-oxygen-air kpat-standard kpat-nicu-white kpat-dondorf kpat-oxygen
    kpat-oxygen-white kpat-konqi-modern kpat-future kpat-xskat-german pysol-standard pysol-gpl
    pysol-spider pysol-z-minimal pysol-2000 pysol-xpat2 pysol-greywyvern pysol-gdkcard-bonded
    pysol-tuxedo pysol-dondorf pysol-xskat-french pysol-neo pysol-tksol aisleriot-bonded
    penguins-own xpat2-own"""
OUTCOMES = ("exact", "doubted", "refused", "wrong")


def group_of(deck: str) -> str:
    if deck.startswith("site-"):
        return "our own site"
    if deck.startswith("pysolown-"):
        return "PySolFC's own shuffle"
    return "tuned on" if deck in TUNED_ON.split() else "not tuned on"


def as_shared(path: Path, as_photograph: bool) -> bytes:
    """A third are saved as JPEG. PySolFC's own window makes a third of its pictures small."""
    picture, index = Image.open(path).convert("RGB"), int(path.stem.split("-")[-1])
    if as_photograph:
        picture = photographed(picture, Random(path.stem))
    kind = "JPEG" if as_photograph or index // 2 % 3 == 1 else "PNG"
    picture.save(saved := BytesIO(), kind, quality=70, compress_level=1)
    return saved.getvalue()


def places(position: Position) -> set[tuple[object, ...]]:
    piles = [*position.columns, *([card] for card in position.cells)]
    return {(card, n, depth) for n, pile in enumerate(piles) for depth, card in enumerate(pile)}


def judge(path: Path, as_photograph: bool, is_told: bool) -> Counter[str]:
    """Unless it `is_told` the game, the reader must count the columns and cells too."""
    truth = read_board(path.with_suffix(".json").read_text())
    data, started = as_shared(path, as_photograph), process_time()
    try:
        position, doubts = read_screenshot(data, truth.rules if is_told else None)
    except ScreenshotError:
        return Counter(pictures=1, refused=1)
    spent = int(1000 * (process_time() - started))
    wrong = {place[0] for place in places(position) ^ places(truth)}
    outcome = "doubted" if doubts else "wrong" if wrong else "exact"
    require(outcome != "wrong", f"{path.name} was misread with no doubt")
    return Counter({"pictures": 1, "cards": 52 - len(wrong - {None}), outcome: 1, "ms": spent})


def show(name: str, counts: Counter[str]) -> None:
    if pictures := counts["pictures"]:
        outcomes = "".join(f"{counts[outcome]:8}" for outcome in OUTCOMES)
        cards = counts["cards"] / 52 / pictures
        print(f"{name:28} {pictures:8} {cards:11.2%}{outcomes} {counts['ms'] // pictures:5}")


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("decks", nargs="*", default=[""], help="how their names begin")
    arguments.add_argument("--pysol", type=Path, nargs=3)
    arguments.add_argument("--photographs", action="store_true", help="as if taken by a camera")
    arguments.add_argument("--told", action="store_true", help="tell the reader each game")
    arguments.add_argument("--sample", type=int, help="read only so many pictures of each deck")
    given = arguments.parse_args()
    decks = [deck for deck in DECKS if deck.startswith(tuple(given.decks))]
    given.folder.mkdir(exist_ok=True)
    take(given.folder.resolve(), decks, given.pysol and PySol(*given.pysol))
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    print(f"{'':28} pictures  cards right  exact  doubted  refused  wrong    ms")
    for deck in decks:
        paths = sorted(given.folder.glob(f"{deck}-[0-9]*.png"))[: given.sample]
        counts = sum((judge(path, given.photographs, given.told) for path in paths), Counter[str]())
        totals[group_of(deck)] += counts
        show(deck, counts)
    for group, counts in totals.items():
        show(f"All: {group}", counts)
    finish()


if __name__ == "__main__":
    main()
