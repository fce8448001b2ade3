"""Reads a line of moves in any notation, and checks it."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from freecell.formats.errors import AmbiguousMovesError, IllegalLineError, NotationError
from freecell.formats.messages import quoted, say
from freecell.formats.moves import parse as texts
from freecell.formats.moves.resolve import Playback, Step, play_back
from freecell.formats.patterns import pattern
from freecell.formats.text import json_values, tidy_lines
from freecell.game import HOME, Move, Position
from freecell.game.errors import is_one_of, listed
from freecell.game.layout import check_position
from freecell.game.moves import checked_moves
from freecell.game.notation.meanings import with_h_for_home
from freecell.game.notation.written import Written

STANDARD, SN, SNX = "standard", "fc-solve-sn", "fc-solve-snx"
NOTATIONS = ("words", "json", STANDARD, "fc-solve", SN, SNX)


class MoveList(NamedTuple):
    """Legal moves. Each step is one written move, then the automatic moves that it implies."""

    notation: str
    steps: tuple[Step, ...]
    position: Position  # after the last of them
    notes: tuple[str, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step)


class Verification(NamedTuple):
    """What replaying a line showed. It stops before the first illegal move."""

    outcome: str  # "won", "unfinished" or "illegal"
    notation: str
    steps: tuple[Step, ...]
    position: Position  # where the line ends, or where the illegal move was tried
    illegal_move: int | None = None  # counted from 1 among the moves as written
    error: str | None = None
    notes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.outcome == "won"

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step)

    def to_json(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome,
            "notation": self.notation,
            "moves": [move.to_json() for move in self.moves],
            "illegal_move": self.illegal_move,
            "error": self.error,
            "end": self.position.to_json()["start"],
        }


def check_notation(notation: object) -> None:
    if not is_one_of(notation, NOTATIONS):
        text = quoted(ascii(notation).strip("'"))
        raise NotationError(say("bad_notation", choices=listed(NOTATIONS, "or"), text=text))


def read_moves(start: Position, text: str | bytes, *, notation: str | None = None) -> MoveList:
    """The moves in `text`, played from `start`. They must be legal, but need not win.

    Raises IllegalLineError for a move that breaks a rule, and AmbiguousMovesError where two
    notations fit and mean different things.
    """
    result, rival = _best_reading(start, text, notation)
    if result.illegal_move and result.error:
        raise IllegalLineError(result.error, result.illegal_move, result.position, result.notation)
    if rival:
        raise AmbiguousMovesError(say("ambiguous", first=result.notation, second=rival))
    return MoveList(result.notation, result.steps, result.position, result.notes)


def verify(
    start: Position, text: str | bytes | Iterable[Move], *, notation: str | None = None
) -> Verification:
    """Replays Move objects, or text, from `start`. The result is true for a win."""
    if not isinstance(text, str | bytes | bytearray):
        text, notation = json.dumps([move.to_json() for move in checked_moves(text)]), "json"
    result, rival = _best_reading(start, text, notation)
    if rival:
        return result._replace(notes=(*result.notes, say("also_legal", notation=rival)))
    return result


def _best_reading(
    start: Position, text: str | bytes, notation: str | None
) -> tuple[Verification, str | None]:
    """The reading that gets furthest, and any notation that is as legal but differs."""
    check_position(start)
    if notation is not None:
        check_notation(notation)
    written, candidates = _find_moves(start, tidy_lines(text, "move list", NotationError), notation)
    texts.check_length(len(written))
    written = [with_h_for_home(start, move) for move in written]
    best, rivals, notes = _play(start, written, candidates)
    targets = {move.target for move in written}
    for letter in "fh" if candidates == ("words",) else "f":
        if not best.fault or letter not in targets or HOME in targets:
            continue
        homing = [m._replace(target=HOME) if m.target == letter else m for m in written]
        other, other_rivals, other_notes = _play(start, homing, candidates)
        if len(other.steps) > len(best.steps):
            best, rivals = other, other_rivals
            notes = (say("letter_for_home", letter=letter), *other_notes)
    name = best.notation
    if name == SNX and notation is None and not any(move.length for move in written):
        name = name if rivals else SN  # with no count written, the two are the same text
    if best.fault:
        number, move = len(best.steps) + 1, written[len(best.steps)]
        message = "illegal" if move.line is None else "illegal_on_line"
        error = say(message, number=number, text=move.text, line=move.line, reason=best.fault)
        return Verification("illegal", name, best.steps, best.position, number, error, notes), None
    outcome = "won" if best.position.is_won() else "unfinished"
    notes += (say("longest_runs"),) if best.has_rivals else ()
    result = Verification(outcome, name, best.steps, best.position, notes=notes)
    return result, next(iter(rivals), None)


def _play(
    start: Position, written: list[Written], candidates: tuple[str, ...]
) -> tuple[Playback, list[str], tuple[str, ...]]:
    """The best reading, the notations of its rivals, and what it assumes."""
    readings: list[Playback] = []
    for candidate in candidates:
        readings.append(play_back(start, written, candidate))
        if _wins(readings[-1]):
            return readings[-1], [], ()
    best = max(readings, key=lambda r: (len(r.steps), r.notation == STANDARD))
    rivals = [r.notation for r in readings if not r.fault and r.steps != best.steps]
    notes: tuple[str, ...] = ()
    for name in ("site_safe", "site_all") if STANDARD in candidates and candidates[1:] else ():
        typed = play_back(start, written, name)
        if best.fault and not typed.fault:
            return typed._replace(notation=STANDARD), [], (say(name),)
        if name == "site_safe" and not typed.fault and best.notation == STANDARD:
            differs = typed.steps[:-1] != best.steps[:-1]
            notes = (say("also_on_site"),) if differs else ()
    return best, rivals, notes


def _wins(reading: Playback) -> bool:
    return reading.position.is_won() and not reading.fault


def _find_moves(
    start: Position, source: list[str], notation: str | None
) -> tuple[list[Written], tuple[str, ...]]:
    """The written moves, and the notations that they could be in."""
    lines = texts.numbered_lines(texts.move_column(source))
    if not lines:
        return [], (notation or "words",)
    if notation in (None, "json"):
        documents = json_values(source, "move list", NotationError)
        if documents and not _is_list_of_text(documents[0]):
            return texts.from_json(_json_moves(start, documents)), ("json",)
    from_fc_solve = any(pattern("banner").match(text) for _, text in lines)
    written: list[Written] = []
    candidates: tuple[str, ...] = ("words",)
    if notation in (None, "fc-solve"):
        written, candidates = texts.from_sentences(lines), ("fc-solve",)
    if not written and notation in (None, "words") and texts.has_words(lines):
        written, candidates = texts.from_words(lines), ("words",)
    if not written and notation in (None, STANDARD, SN, SNX):
        written = texts.from_pairs(lines)
        candidates = (SNX, SN) if from_fc_solve else (SNX, SN, STANDARD)
        if any(move.length for move in written):
            candidates = (SNX,)
    if written or start.is_won():
        return written, (notation,) if notation else candidates
    if notation:
        raise NotationError(say("no_moves_in", notation=notation))
    raise NotationError(say("only_boards" if from_fc_solve else "no_moves"))


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, str) for v in value)


def _json_moves(start: Position, documents: list[object]) -> object:
    """The list of moves, whether it stands alone, in a result, or in one of several results."""
    if len(documents) == 1 and isinstance(documents[0], list):
        documents = documents[0]
    objects = [document for document in documents if isinstance(document, dict)]
    if not objects or not {"moves", "start"} & objects[0].keys():
        return documents
    board = start.to_json()["start"]
    columns = board["columns"]
    if len(documents) == 1:
        if objects[0].get("end") == board != objects[0].get("start"):
            raise NotationError(say("moves_lead_here"))
        return objects[0].get("moves")
    for result in objects:
        if isinstance(result.get("start"), dict) and result["start"].get("columns") == columns:
            return result.get("moves")
    raise NotationError(say("several_results", count=len(documents)))
