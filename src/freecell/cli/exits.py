"""Exit codes. A crash or an interruption never reads as a verdict."""

from collections.abc import Iterable

OK = 0
NO = 1  # unsolvable, or not a win
BAD_INPUT = 2
UNDECIDED = 3
INTERNAL_ERROR = 4
INTERRUPTED = 130
CLOSED_PIPE = 141  # what a shell reports for a program ended by SIGPIPE

FOR_VERDICT = {"solved": OK, "unsolvable": NO, "undecided": UNDECIDED}
_PRECEDENCE = (OK, NO, UNDECIDED, BAD_INPUT, INTERNAL_ERROR, INTERRUPTED)


def gravest(codes: Iterable[int]) -> int:
    """The exit code for several boards."""
    return max(codes, key=_PRECEDENCE.index, default=OK)
