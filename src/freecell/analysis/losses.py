"""Why a position is lost."""

from __future__ import annotations

from dataclasses import dataclass, replace

from freecell.analysis.asking import ask
from freecell.analysis.facts import Facts
from freecell.analysis.words import why_lost
from freecell.game import Card, Move, Position
from freecell.game.position import under_rules
from freecell.solver import Budget, Limits, check_win


@dataclass(frozen=True, slots=True)
class Loss:
    """`card` is the one that matters. `covering` cards lie on it, of which `blocker` never moves.

    `trapped` are the cards that are proved never to move. `furthest` gets as far as any line that
    was found, and play can go on for at least `moves_left` moves. `with_cell` and `with_take_back`
    are wins under those easier rules, or empty; the second first takes back `taken_back`.
    """

    kind: str
    reason: str
    card: Card
    blocker: Card | None
    covering: int
    trapped: tuple[Card, ...]
    moves_left: int
    furthest: tuple[Move, ...]
    with_cell: tuple[Move, ...]
    with_take_back: tuple[Move, ...]
    taken_back: Card | None


def loss_of(facts: Facts | None) -> Loss | None:
    return None if facts is None else Loss(reason=why_lost(facts), **facts)


def check_rescues(start: Position, loss: Loss | None) -> None:
    """Replays them, as every win is replayed. `start` is where the lines begin."""
    if loss is None:
        return
    rules = start.rules
    if loss.with_cell:
        check_win(under_rules(start, replace(rules, cells=rules.cells + 1)), loss.with_cell)
    if loss.with_take_back:
        check_win(under_rules(start, replace(rules, take_back=True)), loss.with_take_back)


def reason_for_loss(lost: Position, budget: Budget) -> str:
    """`explain`'s reason for a position that is proved lost already, with no second proof."""
    limits: Limits = {"time": budget.time, "memory": budget.memory}
    return why_lost(ask("explanation", lost, limits, is_lost=True)["loss"])
