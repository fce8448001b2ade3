"""How well screenshots of other programs are read: `python -m benchmarks.pictures DIR`.

Pictures that DIR lacks are taken first. KPat's need Debian's kpat and xvfb. PySolFC's need
imagemagick too, and --pysol SOURCE CARDSETS PYTHON.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from time import process_time

from PIL import Image

from benchmarks.common import finish, parser, require
from benchmarks.programs.desktop import PySol, kpat_picture, run_pysol
from freecell import (
    Move,
    Position,
    ScreenshotError,
    deal,
    read_board,
    read_screenshot,
    solve,
    write_board,
)

# Card sets with the rank and the suit in the top left corner.
TUNED_ON = """kpat-standard kpat-nicu-white kpat-dondorf
    pysol-standard pysol-gpl pysol-spider pysol-z-minimal"""
HELD_OUT = """kpat-jolly-royal kpat-gm-paris
    kpat-tigullio-international kpat-penguins kpat-ancient-egyptians
    pysol-aisleriot pysol-cardmage pysol-gdkcard-bonded pysol-me-uk pysol-neo pysol-warwick
    pysol-xpat2 pysol-tksol pysol-greywyvern"""
# These have a rank alone, at the top right. They should be refused, and never misread.
OUT_OF_SCOPE = "kpat-oxygen-air kpat-oxygen kpat-oxygen-white"
PICTURES_A_SET = {"kpat": 6, "pysol": 16}
KPAT_SIZES, PYSOL_SIZES = ("1920x1080", "1280x900"), ("1100x860", "1100x860", "720x500")


def games(name: str) -> Iterator[tuple[Path, Position, list[Move]]]:
    """Every second one is in progress."""
    random = Random(name)
    for index in range(PICTURES_A_SET[name.split("-")[0]]):
        start, share = deal(random.randrange(12_000, 32_000)), random.uniform(0.1, 0.7)
        line = solve(start).moves
        yield Path(f"{name}-{index}.png"), start, [*line[: int(share * len(line)) * (index % 2)]]


def take(folder: Path, name: str, pysol: PySol | None) -> None:
    program, cardset = name.split("-", 1)
    jobs = []
    for index, (file, start, moves) in enumerate(games(name)):
        if (path := folder / file).exists() or (program == "pysol" and not pysol):
            continue
        path.with_suffix(".txt").write_text(write_board(start.play_all(moves), "json"))
        if program == "kpat":
            kpat_picture(start, moves, cardset, KPAT_SIZES[index // 2 % 2]).save(path)
        else:
            line = [move.to_json() for move in moves]
            where = {"picture": str(path), "size": PYSOL_SIZES[index // 2 % 3]}
            jobs.append({"deal": f"ms{start.deal}", "moves": line, **where})
    if pysol and jobs:
        run_pysol(pysol, "FreeCell", jobs, cardset)


def degraded(path: Path) -> bytes:
    """A third are saved as JPEG, and a third are half the size: PySolFC's by its own window."""
    picture, turn = Image.open(path).convert("RGB"), int(path.stem.split("-")[-1]) // 2 % 3
    if turn == 2 and picture.width > 1500:
        picture = picture.resize((picture.width // 2, picture.height // 2))
    picture.save(saved := BytesIO(), "JPEG" if turn == 1 else "PNG", quality=70, compress_level=1)
    return saved.getvalue()


def places(position: Position) -> set[tuple[object, ...]]:
    """Cells may be read in any order."""
    piles = enumerate(position.columns)
    found: set[tuple[object, ...]] = {(c, n, i) for n, pile in piles for i, c in enumerate(pile)}
    return found | {(card, "cell") for card in position.cells if card}


def judge(path: Path) -> Counter[str]:
    truth, data = places(read_board(path.with_suffix(".txt").read_text())), degraded(path)
    started = process_time()
    try:
        position, doubts = read_screenshot(data)
    except ScreenshotError:
        return Counter(pictures=1, refused=1)
    wrong = len({place[0] for place in places(position) ^ truth})
    outcome = "doubted" if doubts else "wrong" if wrong else "exact"
    require(outcome != "wrong", f"{path.name} was misread with no doubt")
    spent = int(1000 * (process_time() - started))
    return Counter({"pictures": 1, "cards": 52 - wrong, outcome: 1, "ms": spent})


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--pysol", type=Path, nargs=3)
    arguments.add_argument("--tuning", action="store_true", help="leave the held-out sets unread")
    given = arguments.parse_args()
    given.folder.mkdir(exist_ok=True)
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    groups = {"tuned on": TUNED_ON, "held out": HELD_OUT, "out of scope": OUT_OF_SCOPE}
    print(f"{'':28} pictures  cards right  exact  doubted  refused  wrong    ms")
    for group, names in [*groups.items()][: 1 if given.tuning else None]:
        for name in names.split():
            take(given.folder.resolve(), name, given.pysol and PySol(*given.pysol))
            for path in given.folder.glob(f"{name}-[0-9]*.png"):
                totals[name] += judge(path)
            totals[group] += totals[name]
            show(name, totals[name])
        show(f"All {group}", totals[group])
    finish()


def show(name: str, counts: Counter[str]) -> None:
    if pictures := counts["pictures"]:
        outcomes = "".join(f"{counts[o]:8}" for o in ("exact", "doubted", "refused", "wrong"))
        cards = counts["cards"] / 52 / pictures
        print(f"{name:28} {pictures:8} {cards:11.2%}{outcomes} {counts['ms'] // pictures:5}")


if __name__ == "__main__":
    main()
