"""What a game's developer meets: `python -m benchmarks.embedding [PART ...]`.

`peers` needs fc-solve on the PATH, and times Solvitaire too if it is there.
"""

import json
import shutil
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.common import FREECELL, finish, parser, require, timed, with_peak
from freecell import deal, write_board

AS_PYSOL_ASKS = ["-m", "-p", "-opt", "-sel", "-hoi", "--max-iters", "100000"]


def stand_in(folder: Path) -> None:
    timed(*FREECELL, "fc-solve", "--install", folder)
    boards = (write_board(deal(number)) for number in range(1, 101))
    seconds = median(timed(folder / "fc-solve", *AS_PYSOL_ASKS, given=text)[0] for text in boards)
    print(f"The stand-in answers the median of deals 1–100 in {seconds:.3f} s.")


def boards(folder: Path) -> None:
    files = {count: folder / f"{count}.jsonl" for count in (100_000, 1_000_000)}
    with files[100_000].open("w") as few, files[1_000_000].open("w") as many:
        for number in range(1, 1_000_001):
            many.write(line := json.dumps(deal(number).to_json()["start"]) + "\n")
            few.write(line * (number <= 100_000))
    sweep = [*FREECELL, "sweep", "--workers", 1, "--json"]
    numbered, theirs, _ = with_peak(*sweep, "1-1M")
    peak_for_few = with_peak(*sweep, "--boards", files[100_000])[2]
    seconds, ours, peak = with_peak(*sweep, "--boards", files[1_000_000])
    print(f"1,000,000 boards take {seconds:.0f} s, and as numbered deals {numbered:.0f} s.")
    print(f"They peak at {peak / 2**20:.0f} MiB, and 100,000 at {peak_for_few / 2**20:.0f} MiB.")
    lost = [json.loads(printed)["unsolvable_deals"] for printed in (ours, theirs)]
    require(lost[0] == lost[1], "the boards got other verdicts than their deals")


def package(folder: Path) -> None:
    timed(*FREECELL, "npm", folder / "package")
    (packed,) = json.loads(
        subprocess.check_output(["npm", "pack", "--json"], cwd=folder / "package")
    )
    print(
        f"The package is {packed['size']:,} bytes packed, and {packed['unpackedSize']:,} unpacked."
    )


def peers(folder: Path) -> None:
    """Each program decides deals 1–1,000 in one process."""
    files = [folder / f"{number}.json" for number in range(1, 1001)]
    for number, file in enumerate(files, 1):
        file.write_text(write_board(deal(number), "solvitaire"))
    seconds, printed = timed(*FREECELL, "sweep", "1-1000", "--workers", 1, "--json")
    print(f"freecell: {seconds:.2f} s, with {json.loads(printed)['undecided']} undecided")
    solvitaire = ["--type", "free-cell", "--classify", "--streamliners", "smart-solvability"]
    others: list[tuple[str, list[object], str]] = [
        ("freecell-solver-range-parallel-solve", [1, 1000, 1000, "-l", "lg"], "Intractable"),
        ("solvitaire", [*solvitaire, "--timeout", 10_000, *files], "timed-out\n"),
    ]
    for program, arguments, gave_up in others:
        if shutil.which(program):
            seconds, printed = timed(program, *arguments)
            print(f"{program}: {seconds:.2f} s, with {printed.count(gave_up)} undecided")


def main() -> None:
    parts = {part.__name__: part for part in (stand_in, package, peers, boards)}
    for name in parser(__doc__, parts).parse_intermixed_args().parts or parts:
        with TemporaryDirectory() as folder:
            parts[name](Path(folder))
    finish()


if __name__ == "__main__":
    main()
