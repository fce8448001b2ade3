"""Sorts a board's lines into headers, labels, titles and the cards of the tableau."""

from itertools import pairwise, takewhile

from freecell.formats.boards.draft import Draft, Line, Mention
from freecell.formats.boards.headers import (
    headers_of,
    read_displayed_cells,
    read_foundations,
    read_header,
)
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.patterns import pattern
from freecell.formats.text import trim, without_comment
from freecell.formats.tokens import Token, blanked, tokens_of

MAX_LINES = 2_000
MAX_LINE = 5_000
MAX_CHARACTERS = 50_000


def scan(source: list[str]) -> Draft:
    draft = Draft()
    lines = _first_board(draft, source)
    lengths = list(map(len, lines))
    if (
        len(lines) > MAX_LINES
        or sum(lengths) > MAX_CHARACTERS
        or any(n > MAX_LINE for n in lengths)
    ):
        raise BoardError(say("too_much"))
    texts = {
        number: _without_remarks(line)
        for number, line in enumerate(lines, 1)
        if trim(without_comment(line)) or not trim(line)
    }
    draft.is_export = bool(pattern("export").match("\n".join(lines)))
    _take_fc_solve_display(draft, texts)
    _take_headers(draft, texts)
    for number, text in texts.items():
        _take_line(draft, number, text)
    draft.lines = _without_separating_dashes(_without_bare_labels(draft.lines))
    for line in draft.lines:
        for token in line.entries:
            draft.mention(token.text, token.card, line.number)
    return draft


def _first_board(draft: Draft, lines: list[str]) -> list[str]:
    end = len(lines)
    if any(pattern("banner").match(line) for line in lines[:5]):
        end = next((i for i, line in enumerate(lines) if pattern("divider").match(line)), end)
    if end < len(lines):
        draft.notes.append(say("first_board"))
    elif end > MAX_LINES:
        while end and not trim(lines[end - 1]):
            end -= 1
    return lines[:end]


def _without_remarks(line: str) -> str:
    return pattern("remark").sub(lambda remark: " " * len(remark[0]), without_comment(line))


def _take_fc_solve_display(draft: Draft, texts: dict[int, str]) -> None:
    """Its first line holds cells and foundations, unnamed; more cells follow between rulers."""
    for number, text in texts.items():
        found = pattern("bare_foundations").search(text)
        if not found or not all(t.card or t.is_gap for t in tokens_of(text[: found.start()])):
            continue
        read_foundations(draft, found[0], number)
        read_displayed_cells(draft, text[: found.start()], number, 0)
        del texts[number]
        beneath = (texts.get(number + 1, ""), texts.get(number + 3, ""))
        rulers = list(takewhile(pattern("cell_ruler").match, beneath))
        if len(rulers) == 2:
            read_displayed_cells(draft, texts.pop(number + 2, ""), number + 2, 1)
        drawn = sum(len(tokens_of(ruler)) for ruler in rulers)
        draft.cells += [None] * (drawn - len(draft.cells))
        return


def _take_headers(draft: Draft, texts: dict[int, str]) -> None:
    margins = []
    for number in list(texts):
        text = texts.get(number, "")
        for header in headers_of(text):
            texts.pop(number, None)
            draft.header_lines.append(number)
            margins.append(len(text) - len(text.lstrip(" ")))
            if trim(header.text) == ":" and _is_whole_section(texts, number + 1):
                read_header(draft, header._replace(name="", text=texts.pop(number + 1)), number + 1)
            else:
                read_header(draft, header, number)
    draft.margin = min(margins, default=0)


def _is_whole_section(texts: dict[int, str], number: int) -> bool:
    """Whether this line stands alone between the header above it and the next heading."""
    text = texts.get(number, "")
    if not trim(text) or headers_of(text) or pattern("label").match(text):
        return False
    following = next((t for n, t in texts.items() if n > number and trim(t)), "")
    return bool(headers_of(following) or pattern("heading").match(following))


def _take_line(draft: Draft, number: int, text: str) -> None:
    tokens = tokens_of(text)
    started = any(line.entries for line in draft.lines)
    ruler = ruler_of(tokens)
    if ruler and all(token.is_gap for token in tokens) and not pattern("rule").match(text):
        draft.empty_rows.append(Line(number, text, tokens))
    if started and (ruler or pattern("rule").match(text)):  # as good as a blank line
        draft.lines.append(Line(number, "", []))
        return
    if ruler:
        if not pattern("cell_ruler").match(text) and not _is_border(text, draft):
            draft.ruler = Line(number, text, ruler)
            draft.lines = [line for line in draft.lines if line.marked]
        return
    if pattern("rule").match(text) or pattern("banner").match(text):
        return
    label = pattern("label").match(text)
    if prefix := label or pattern("heading").match(text):
        text = blanked(text, 0, prefix.end())
        tokens = tokens_of(text)
    is_move = pattern("move_line").match(text)  # that of a long run is mostly cards
    if is_move or _is_prose(tokens) or (prefix and not label and not tokens):
        draft.skipped += [Mention(token.card, number) for token in tokens if token.card]
        if not started:
            draft.lines = [line for line in draft.lines if line.marked]
        return
    if label and (label[1] or label[2] or label[5] or label[6]):
        draft.layout = "rows" if label[2] else "columns"
        draft.has_colons = bool(label[6])
    index = label and (label[3] or label[4])
    marked = bool(label or tokens)
    is_named = bool(label and not index and not label[6])
    lettered = label and pattern("label_letter").match(label[0])
    letter = lettered[1].upper() if lettered else ""
    place = int(index) if index else None
    draft.lines.append(Line(number, text, tokens, marked, place, is_named, letter))


def _is_border(text: str, draft: Draft) -> bool:
    """Dashes under a row of labels only underline it."""
    return draft.ruler is not None and bool(pattern("rule").match(text))


def ruler_of(tokens: list[Token]) -> list[Token]:
    """The labels of a line such as "1 2 3 4", "C1 C2 C3 C4", "A B C D" or "-- -- -- --"."""
    marks = [token for token in tokens if not pattern("label_word").match(token.text)]
    if len(marks) < 4:
        return []
    if all(mark.is_gap for mark in marks):
        return marks
    if "".join(mark.text for mark in marks).upper() == "ABCDEFGHIJ"[: len(marks)]:
        return marks
    for labels in (marks, marks[1:]):  # the first may head a column of row numbers
        parts = [found for t in labels if (found := pattern("label_number").match(t.text))]
        if (
            len(parts) == len(labels) >= 4
            and int(parts[0][2]) <= 1
            and all(a[1] == b[1] and int(a[2]) + 1 == int(b[2]) for a, b in pairwise(parts))
        ):
            return labels
    return []


def _is_prose(tokens: list[Token]) -> bool:
    """Whether a line is a title or a remark, though it may name a card or hold a word like "as"."""
    entries = [token for token in tokens if not token.is_gap]
    if entries and pattern("number").match(entries[0].text) and len(tokens) > 1:
        entries = entries[1:]
    words = [t.text for t in entries if not t.card and not pattern("near_card").match(t.text)]
    cards = len(entries) - len(words)
    if len(words) == cards:
        return any(len(word) > 3 for word in words)
    return len(words) > cards


def _without_bare_labels(lines: list[Line]) -> list[Line]:
    """Takes off the numbers, if every line starts with one, as in a spreadsheet."""
    marked = [line for line in lines if line.tokens]
    if len(marked) < 2 or not all(pattern("number").match(m.tokens[0].text) for m in marked):
        return lines
    return [
        line._replace(
            text=blanked(line.text, 0, line.tokens[0].end),
            tokens=line.tokens[1:],
            label=int(line.tokens[0].text),
        )
        if line.tokens
        else line
        for line in lines
    ]


def _without_separating_dashes(lines: list[Line]) -> list[Line]:
    """In "4C - 2C - 9C" the dashes are not gaps, provided that every line is written so."""
    filled = [line.tokens for line in lines if line.entries]
    if all(len(t) % 2 and all(x.is_gap == i % 2 for i, x in enumerate(t)) for t in filled):
        return [line._replace(tokens=line.entries) for line in lines]
    return lines
