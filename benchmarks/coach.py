"""The coach's claims and speed: `python -m benchmarks.coach [PART ...] [--share S] [--data DIR]`.

A false claim ends it with an error. Times are of the processor, on one core. `people` needs
hard-for-people.txt in DIR.
"""

import json
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from statistics import mean, median
from time import process_time
from typing import Any

from benchmarks import coach_claims as claims
from benchmarks.common import parser
from freecell import (
    Move,
    Position,
    analyse,
    deal,
    explain,
    hint,
    pick,
    puzzles,
    rate,
    review,
    solve,
)
from freecell.site.tables import PUZZLES


def timed(work: Callable[[Any], object], cases: Iterable[object]) -> list[float]:
    seconds = []
    for case in cases:
        started = process_time()
        work(case)
        seconds.append(process_time() - started)
    return seconds


def part_of(count: int, given: Namespace) -> int:
    return max(1, round(count * float(given.share)))


def hints(given: Namespace) -> None:
    starts = [deal(number) for number in range(1, part_of(100, given) + 1)]
    games = list(map(claims.follow_hints, starts))
    for game in games:
        claims.check_report_spares_hints(game)
    every = [answer for game in games for answer in game]
    filled = sum(any(not answer.start.free_cells for answer in game) for game in games)
    over = len(every) / sum(len(solve(start, mode="short").moves) for start in starts) - 1
    goals = Counter(answer.goal.kind for answer in every if answer.goal)
    print(f"Hints won deals 1–{len(games)}, and {filled} of those games fill every cell.")
    print(f"They take {len(every) / len(games):.1f} moves, which is {over:.1%} over --short.")
    print(f"All {len(every):,} reasons held, and no report marked a hint down.")
    print(f"Goals: {dict(goals)}. {sum(bool(answer.warnings) for answer in every)} hints warned.")


def grades(given: Namespace) -> None:
    parts = 0
    for start in map(deal, range(1, part_of(10, given) + 1)):
        whole = review(start, solve(start).moves, annotate=True)
        lengths = list(range(1, len(whole.steps), 12))
        claims.check_first_parts(whole, lengths)
        parts += len(lengths)
    print(f"{parts} first parts of games had the grades of the whole.")


def losses(given: Namespace) -> None:
    small = list(islice(claims.small_lost_positions(seed=1), part_of(1_000, given)))
    trapped = sum(map(claims.check_loss, small))
    print(f"In {len(small):,} small lost positions, none of {trapped:,} trapped cards ever moves.")

    lost = list(islice(claims.losses_in_random_play(first_deal=1), part_of(500, given)))
    answers = list(map(explain, lost))
    kinds = Counter(answer.loss.kind for answer in answers if answer.loss)
    proved = 1 - kinds["tangled"] / len(lost)
    seconds = [answer.seconds for answer in answers]
    print(f"Of {len(lost)} losses in random play, {proved:.1%} name a card that is proved to fail.")
    print(f"Kinds: {dict(kinds)}. Median {median(seconds):.4f} s, slowest {max(seconds):.2f} s.")
    print(f"Deal 11982: {explain(deal(11982)).reason}")


def site_puzzles(given: Namespace) -> None:
    every = PUZZLES.read_text("utf-8").splitlines()
    checked = every[: part_of(len(every), given)]
    for data in map(json.loads, checked):
        claims.check_puzzle(Position.from_json(data), Move.from_json(data["winning_move"]))
    print(
        f"The auditor agrees with {len(checked)} puzzles, and each has two traps that leave play."
    )


def speed(given: Namespace) -> None:
    starts = [deal(number) for number in range(1, part_of(20, given) + 1)]
    games = [(start, solve(start).moves) for start in starts]
    rows = {
        "A hint for a fresh deal": timed(hint, starts),
        "`analyse` of a fresh deal": timed(analyse, starts),
        "A report on a game": timed(lambda game: review(*game, annotate=True), games),
        "`rate`": timed(rate, starts),
        "An easy deal from `pick`": timed(
            lambda n: pick(difficulty="easy", seed=n), range(len(starts))
        ),
        "A puzzle": timed(lambda n: puzzles(seed=n), range(part_of(50, given))),
    }
    print("| Work | Mean | Slowest |\n|---|---:|---:|")
    for name, seconds in rows.items():
        print(f"| {name} | {mean(seconds):.3f} s | {max(seconds):.3f} s |")


def people(given: Namespace) -> None:
    named = defaultdict(list)
    text = (given.data / "hard-for-people.txt").read_text("utf-8") if given.data else ""
    for number, kind in map(str.split, text.splitlines()):
        named[kind].append(rate(deal(int(number)), max_states=200_000).percentile or 0)
    for kind, shares in named.items():
        print(f"The {len(shares)} {kind} deals have a mean percentile of {mean(shares):.1f}.")


def main() -> None:
    parts = {part.__name__: part for part in (speed, people, hints, grades, losses, site_puzzles)}
    arguments = parser(__doc__, parts)
    arguments.add_argument(
        "--share", type=float, default=1, help="of each part's cases, such as 0.1"
    )
    given = arguments.parse_intermixed_args()
    for name in given.parts or parts:
        parts[name](given)


if __name__ == "__main__":
    main()
