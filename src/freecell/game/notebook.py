"""The HTML that answers show in a notebook. Each function escapes the text that it is given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from freecell.game.drawing.svg import draw_svg
from freecell.game.moves import Move
from freecell.game.position import Position
from freecell.game.words import describe_game, describe_move

_VERDICTS = {"solved": "Winnable", "unsolvable": "Lost", "undecided": "Undecided"}
_CELL = 'style="text-align: left"'


def answer_html(start: Position, verdict: str, *parts: str) -> str:
    """The position and its verdict, then `parts`, which the functions below have made."""
    sentence = f"<p><b>{_VERDICTS[verdict]}</b> {escape(describe_game(start))}.</p>"
    return f"<div>{draw_svg(start)}{sentence}{paragraphs(*start.notes)}{''.join(parts)}</div>"


def paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


def folded_moves(summary: str, position: Position, moves: Sequence[Move]) -> str:
    items = []
    for move in moves:
        items.append(f"<li>{escape(describe_move(position, move))}</li>")
        position = position.play(move)
    listing = f"<details><summary>{escape(summary)}</summary><ol>{''.join(items)}</ol></details>"
    return listing if moves else ""


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A value of None leaves its cell blank."""

    def row(tag: str, values: Sequence[object]) -> str:
        texts = ("" if value is None else escape(str(value)) for value in values)
        return f"<tr>{''.join(f'<{tag} {_CELL}>{text}</{tag}>' for text in texts)}</tr>"

    body = "".join(row("td", values) for values in rows)
    return f"<table><thead>{row('th', headings)}</thead><tbody>{body}</tbody></table>"
