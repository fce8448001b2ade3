"""Turns a file, however it was saved or pasted, into tidy lines."""

import json
import re
import unicodedata
from collections.abc import Callable
from typing import NoReturn

from freecell.formats.messages import say
from freecell.formats.patterns import pattern

MAX_BYTES = 1_000_000
MAX_JSON_DEPTH = 20

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def _lookalikes() -> dict[str, str]:
    table = dict(zip("♧♢♡♤❤", "♣♦♥♠♥", strict=True))
    for characters, plain in {"‐‑‒–—―−─━═┼": "-", "│┃║": "|", "“”„«»": '"', "‘’": "'"}.items():  # noqa: RUF001
        table |= dict.fromkeys(characters, plain)
    for row, suit in enumerate("SHDC"):  # Unicode's playing cards, whose twelfth is a knight
        for column, rank in enumerate("A23456789TJ QK", 1):
            if rank != " ":
                table[chr(0x1F0A0 + 16 * row + column)] = f"{rank}{suit} "
    return table


LOOKALIKES = _lookalikes()


def tidy_lines(source: str | bytes, what: str, error: Callable[[str], Exception]) -> list[str]:
    """The lines of `source`, without colour codes, invisible characters or typographic forms."""
    if not isinstance(source, str | bytes | bytearray):
        raise error(say("wrong_type", what=what, kind=type(source).__name__))
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise error(say("too_large", what=what))
    text = source if isinstance(source, str) else decode(bytes(source))
    if text is None:
        raise error(say("not_text", what=what))
    text = pattern("escape").sub("", text)
    text = pattern("invisible").sub("", pattern("line_end").sub("\n", text))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(str.maketrans(LOOKALIKES)))
        # JavaScript counts these as two characters, which would shift the cards after them.
        text = re.sub(r"[\U00010000-\U0010ffff\ud800-\udfff]", "\ufffd", text)
    return text.removesuffix("\n").split("\n")


def encoding_of(data: bytes) -> str | None:
    """Any that an editor or a spreadsheet saves in. None if this is not text."""
    import chardet

    # The library takes the codes of terminal colours for a sign of a binary file.
    data = data.replace(b"\x1b", b" ").replace(b"\x0f", b" ")
    return chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]


def decode(data: bytes) -> str | None:
    return (encoding := encoding_of(data)) and data.decode(encoding, errors="replace")


def trim(text: str) -> str:
    return text.strip()


def without_comment(line: str) -> str:
    comment = pattern("comment").search(line)
    return line[: comment.start()] if comment else line


def without_own_title(lines: list[str]) -> tuple[str | None, list[str]]:
    """The title that someone gave a game, and the lines without it: it may say anything at all."""
    title, kept = None, []
    for line in lines:
        if found := pattern("own_title").search(line):
            is_csv = line.startswith('"')
            title = title or (found[2][1:-1].replace('""', '"') if is_csv else found[2])
        kept.append(line.replace(found[0], found[1]) if found else line)
    return title, kept


def title_as_typed(source: str | bytes) -> str | None:
    """That title again, with none of the tidying that suits cards."""
    text = source if isinstance(source, str) else decode(bytes(source)) or ""
    title, _ = without_own_title(pattern("line_end").split(text))
    return title and pattern("escaped").sub(lambda code: chr(int(code[0][2:], 16)), title)


def json_values(lines: list[str], what: str, error: Callable[[str], Exception]) -> list[object]:
    """The JSON document in `lines`, or one from each line; nothing if they are not JSON."""
    kept = [line for line in map(trim, lines) if line and not pattern("json_aside").match(line)]
    if not kept or not pattern("json_start").match(kept[0]):
        return []
    for documents in (["\n".join(kept)], kept):
        try:
            return [_load(document) for document in documents]
        except ValueError:
            continue
    if "{" in "".join(kept[:2]):
        raise error(say("bad_json", what=what))
    return []  # brackets round a list of cards


def _load(document: str) -> object:
    depth = 0
    for bracket in pattern("json_bracket").findall(document):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_JSON_DEPTH:
            _refuse(bracket)
    document = pattern("json_last_comma").sub("", document)
    return json.loads(document, parse_constant=_refuse, parse_int=_number, parse_float=_number)


def _number(text: str) -> float:
    """As in JavaScript, 2.0 is the whole number 2."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _refuse(text: str) -> NoReturn:
    raise ValueError(text)
