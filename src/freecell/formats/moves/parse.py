"""Finds the moves in a text, as they are written and before any is played."""

from freecell.formats.errors import NotationError
from freecell.formats.messages import quoted, say
from freecell.formats.patterns import pattern
from freecell.formats.text import trim, without_comment, without_own_title
from freecell.game import DECK
from freecell.game.moves import PLACES
from freecell.game.notation.spelling import card_of
from freecell.game.notation.written import (
    MAX_LINE,
    Written,
    in_our_words,
    in_pair,
    in_sentence,
    in_words,
    without_arrows,
)

MAX_MOVES = 10_000


Lines = list[tuple[int, str]]


def numbered_lines(lines: list[str]) -> Lines:
    """The lines that say something, with their numbers and with single spaces."""
    return [
        (number, in_our_words(text))
        for number, line in enumerate(without_own_title(lines)[1], 1)
        if line and (text := trim(pattern("blanks").sub(" ", without_comment(line))))
    ]


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise NotationError(say("too_many_moves", count=MAX_MOVES))


def _not_a_move(text: str, line: int) -> NotationError:
    return NotationError(say("not_a_move", text=quoted(text), line=line))


def from_json(items: object) -> list[Written]:
    if not isinstance(items, list):
        raise NotationError(say("json_moves"))
    check_length(len(items))
    return [_in_json(item, number) for number, item in enumerate(items, 1)]


def _in_json(item: object, number: int) -> Written:
    fields = item if isinstance(item, dict) else {}
    name, source, target = (
        trim(str(value)).lower() if type(value) in (str, int) else ""
        for value in map(fields.get, ("card", "from", "to"))
    )
    card, count, auto = card_of(name), fields.get("count", 1), fields.get("auto", False)
    checks = {
        "card": card,
        "from": source in PLACES,
        "to": target in PLACES,
        "count": type(count) is int and 1 <= count <= len(DECK),
        "auto": isinstance(auto, bool),
    }
    for key, is_valid in checks.items():
        if not is_valid:
            raise NotationError(say("json_move", number=number, key=key))
    text = f"{card} from {source} to {target}"
    return Written(text, None, source, target, count, (str(card),), auto=auto)


def move_column(lines: list[str]) -> list[str]:
    """Of a spreadsheet with a column headed "move" that holds pairs, that column alone."""
    for index, line in enumerate(lines[:10]):
        names = [name.lower() for name in _fields(line)]
        if len(names) > 1 and "move" in names:
            column = names.index("move")
            moves = ["".join(_fields(row)[column : column + 1]) for row in lines[index + 1 :]]
            if pattern("pair").match(next(filter(None, moves), "")):
                return [""] * (index + 1) + moves
    return lines


def _fields(line: str) -> list[str]:
    return [trim(field.replace('"', "")) for field in pattern("delimiter").split(line)]


def from_sentences(lines: Lines) -> list[Written]:
    written = []
    for number, text in lines:
        if move := in_sentence(text, number):
            written.append(move)
        elif pattern("sentence_start").match(text):
            raise _not_a_move(text, number)
    return written


def has_words(lines: Lines) -> bool:
    return any(pattern("words").match(text) for _, text in lines)


def from_words(lines: Lines) -> list[Written]:
    written = []
    for number, text in lines:
        if not pattern("words").match(text) and not pattern("words_start").match(text):
            continue
        if len(text) > MAX_LINE:
            raise _not_a_move(text, number)
        for clause in pattern("clause_end").split(text):
            if move := in_words(clause, number):
                written.append(move)
            elif pattern("word_card").search(clause) or clause == text:
                raise _not_a_move(clause, number)
    return written


def from_pairs(lines: Lines) -> list[Written]:
    """Source then target, as in "3a 32 7h 24v2", among titles, boards and closing remarks."""
    if any(pattern("display").search(text) for _, text in lines):
        lines = [(number, text) for number, text in lines if not _is_board(text)]
    rows = [(number, words) for number, text in lines if (words := _pair_words(text))]
    if len(rows) > 1 and all(words[0] == str(i) for i, (_, words) in enumerate(rows, 1)):
        rows = [(number, words[1:]) for number, words in rows]
    written: list[Written] = []
    for number, words in rows:
        if not written and not any(map(_is_like_pair, words)):
            continue
        check_length(len(written) + len(words))
        for word in words:
            move = in_pair(word, number)
            if not move:
                raise _not_a_move(word, number)
            written.append(move)
    return written


def _is_board(text: str) -> bool:
    if pattern("display").search(text) or pattern("column_numbers").match(text):
        return True
    return text == text.upper() and bool(pattern("word_card").search(text))


def _is_like_pair(word: str) -> bool:
    return bool(pattern("pair").match(word) or pattern("near_pair").match(word))


def _pair_words(text: str) -> list[str]:
    """The words of a line that should all be moves; none if it is a title or a remark."""
    if pattern("tally").match(text):
        return []
    is_move = pattern("pair_start").match(text)
    text = without_arrows(pattern("remark").sub(" ", text))
    if pattern("pair_number").match(text):
        text = pattern("pair_number").sub(" ", text)
    if title := pattern("pair_title").match(text):
        rest = _words(text[title.end() :])
        if pattern("pair_label").match(text) or (rest[1:] and all(map(_is_like_pair, rest))):
            text = text[title.end() :]
    words = _words(text)
    is_prose = any(pattern("long_word").search(w) and not pattern("pair").match(w) for w in words)
    if is_move or not is_prose:
        return words
    pairs = sum(bool(pattern("pair").match(word)) for word in words)
    opens_with_move = pattern("pair").match(words[0]) and not words[0].isalpha()
    return words if opens_with_move or 2 * pairs > len(words) else []


def _words(text: str) -> list[str]:
    words = [w for w in pattern("pair_token").findall(text) if not pattern("decoration").match(w)]
    return [part for word in words for part in _unjoined(word)]


def _unjoined(word: str) -> list[str]:
    if not pattern("joined_pairs").match(word):
        return [word]
    return [word[i : i + 2] for i in range(0, len(word), 2)]
