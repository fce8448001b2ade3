"""Holds the coach's claims to Python's own rules, with no help from the kernel's coach.

Each check raises AssertionError on a false claim. The tests run them on a few positions, and
`python -m benchmarks.coach` on many.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from freecell import (
    GAMES,
    Card,
    Goal,
    Hint,
    Move,
    Position,
    Review,
    Rules,
    deal,
    explain,
    hint,
    play_automatic,
    review,
    solve,
)
from freecell.game import DECK, HOME, SUPERMOVES
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES
from freecell.solver.auditing import audit
from freecell.solver.tables import table_of

RANDOM_MOVES = 40
SMALL = 150  # positions that can follow a small one, at most


def lifted(position: Position, move: Move) -> tuple[Card, ...]:
    return position.pile(move.source)[-move.count :] if move.count > 1 else (move.card,)


def is_exposed(position: Position, card: Card) -> bool:
    place = position.place_of(card)
    return place == HOME or position.pile(place)[-1] == card


def all_that_follow(start: Position) -> Iterator[tuple[Position, int]]:
    """A plain breadth-first search, with the moves that it takes to reach each position."""
    queue, seen = [(start, 0)], {table_of(start)}
    for position, depth in queue:
        yield position, depth
        for after in map(position.play, position.legal_moves()):
            if (table := table_of(after)) not in seen:
                seen.add(table)
                queue.append((after, depth + 1))


def small_lost_positions(seed: int) -> Iterator[Position]:
    """Endings with little room, under random rules."""
    random = Random(seed)
    while True:
        rules = Rules(
            random.choice([game for game in GAMES if Rules(game).least_cells == 0]),
            supermove=random.choice(SUPERMOVES),
            take_back=random.random() < 0.25,
            cells=random.randint(0, 2),
            columns=4,
        )
        home = [random.randint(7, 10) - rules.cells for _ in range(4)]
        cards = [card for card in DECK if card.rank > home[card.code % 4]]
        random.shuffle(cards)
        held = [cards.pop() for _ in range(random.randint(rules.cells // 2, rules.cells))]
        position = Position([cards[i::4] for i in range(4)], held, home, rules)
        is_lost = solve(position, max_states=2_000).verdict == "unsolvable"
        if is_lost and not any(islice(all_that_follow(position), SMALL, None)):
            yield position


def check_loss(start: Position) -> int:
    """Returns how many cards were said to be trapped."""
    answer = explain(start)
    loss = answer.loss
    assert loss is not None
    positions = [position for position, _ in all_that_follow(start)]
    moved = {card for one in positions for move in one.legal_moves() for card in lifted(one, move)}
    still = {card for card in DECK if card not in moved and start.place_of(card) != HOME}
    assert set(answer.trapped) == still, start

    most_home = max(sum(position.foundations) for position in positions)
    assert sum(start.play_all(answer.furthest).foundations) == most_home, start
    if loss.kind != "tangled":
        assert all(position.place_of(loss.card) != HOME for position in positions), start
    if loss.kind in ("stuck", "buried", "blocked"):
        assert not any(is_exposed(position, loss.card) for position in positions), start
        column = start.pile(start.place_of(loss.card))
        above = column[column.index(loss.card) + 1 :]
        assert len(above) == loss.covering, start
        assert set(above) <= still if loss.kind != "blocked" else loss.blocker in still & set(above)
    assert (loss.kind == "stuck") <= (len(positions) == 1), start

    roomier = replace(start.rules, cells=start.rules.cells + 1)
    with_cell = Position(start.columns, (*start.cells, None), start.foundations, roomier)
    assert bool(loss.with_cell) == (solve(with_cell).verdict == "solved"), start
    return len(answer.trapped)


def losses_in_random_play(first_deal: int) -> Iterator[Position]:
    """From each deal, the first lost position that random moves reach, if they reach one."""

    def is_lost(position: Position) -> bool:
        return solve(position, max_states=200_000).verdict == "unsolvable"

    for number in count(first_deal):
        game, random = [deal(number)], Random(number)
        while len(game) <= RANDOM_MOVES and (moves := game[-1].legal_moves()):
            game.append(play_automatic(game[-1].play(random.choice(moves)))[0])
        if is_lost(game[-1]):
            yield game[bisect_left(game, True, key=is_lost)]


def is_reached(goal: Goal, position: Position) -> bool:
    place = position.place_of(goal.card)
    match goal.kind:
        case "frees":
            can_go = position.is_next_home(goal.card) and is_exposed(position, goal.card)
            return can_go or place == HOME
        case "empties":
            return not position.pile(str(goal.column))
        case "uncovers":
            return is_exposed(position, goal.card)
        case "unparks":
            return place not in CELL_NAMES
        case "returns":
            return place != HOME
    return place == HOME


def _landing(position: Position, move: Move) -> tuple[object, ...]:
    """The card and what it lands on, whichever cell or column that is."""
    if move.target in COLUMN_NAMES:
        return move.card, position.pile(move.target)[-1:]
    return move.card, move.target == HOME


def check_reason(answer: Hint) -> None:
    """The plan reaches the goal, and the rest of it does not without the hinted move."""
    goal, position = answer.goal, answer.start
    assert goal is not None
    assert (answer.plan[0], len(answer.plan)) == (answer.move, goal.moves)
    assert (goal.card.symbol if goal.column is None else f"column {goal.column}") in str(
        answer.reason
    )
    landings = []
    for move in answer.plan:
        assert not is_reached(goal, position), answer
        landings.append(_landing(position, move))
        position = position.play(move)
    assert is_reached(goal, position), answer

    position = answer.start
    for landing in landings[1:]:
        same = [move for move in position.legal_moves() if _landing(position, move) == landing]
        position = position.play_all(same[:1])
        assert not is_reached(goal, position), answer


def follow_hints(start: Position) -> list[Hint]:
    """Wins by hints. Each has a true reason, and the goal of the last until that is reached."""
    hints: list[Hint] = []
    position, seen = start, {start}
    while not position.is_won():
        answer = hint(position)
        check_reason(answer)
        if hints and (last := hints[-1].goal) and last.moves > 1:
            assert answer.goal == replace(last, moves=last.moves - 1), answer
            assert answer.plan == hints[-1].plan[1:], answer
        hints.append(answer)
        position = position.play(answer.plan[0])
        assert position not in seen, "the hints went round in a circle"
        seen.add(position)
    return hints


def check_report_spares_hints(hints: list[Hint]) -> None:
    report = review(hints[0].start, [answer.plan[0] for answer in hints], annotate=True)
    assert not report.key_moves, report.start
    assert {note.grade for note in report.annotations or ()} <= {"best", "good"}, report.start


def check_first_parts(whole: Review, lengths: list[int]) -> None:
    """Reviewing the first moves gives the grades that they have in the whole."""
    for length in lengths:
        moves = [move for step in whole.steps[:length] for move in step]
        part = review(whole.start, moves, annotate=True)
        assert part.annotations == (whole.annotations or ())[:length], (whole.start, length)


def check_puzzle(start: Position, winning: Move) -> None:
    """The auditor agrees on every move, and two wrong ones leave five moves to play."""
    after = {table_of(start.play(move)): start.play(move) for move in start.legal_moves()}
    after.pop(table_of(start), None)
    # A replayed win is its own proof, and the auditor is poor at finding one.
    kept = after.pop(table_of(start.play(winning)))
    assert solve(kept).verdict == "solved", start
    assert audit(kept, max_states=20_000).verdict != "unsolvable", start
    assert len(after) >= 3, start
    assert {audit(position).verdict for position in after.values()} == {"unsolvable"}, start
    leave_play = [any(depth >= 5 for _, depth in all_that_follow(one)) for one in after.values()]
    assert sum(leave_play) >= 2, start
