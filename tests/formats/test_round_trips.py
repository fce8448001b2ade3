"""What is written reads back, under every rule set."""

from contextlib import redirect_stdout, suppress
from io import BytesIO, StringIO, TextIOWrapper
from itertools import zip_longest
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings, strategies as st

from freecell import solve
from freecell.cli import main
from freecell.formats import (
    BOARD_FORMATS,
    NOTATIONS,
    BoardError,
    NotationError,
    parse_board,
    read_board,
    read_moves,
    verify,
    write_board,
    write_moves,
)
from freecell.game import DECK, GAMES, RANKS, SUITS, Position, Rules, deal
from tests.formats.generated import ordinary_text, random_line, random_rules

seeds = st.integers(0, 2**32).map(Random)


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def scattered(random, rules):
    """Any position at all, whether or not a deal leads to it."""
    homes = [random.choice([0, 13, random.randint(0, 13)]) for _ in range(4)]
    cards = [card for card in DECK if card.rank > homes[card.code % 4]]
    random.shuffle(cards)
    cells = [cards.pop() if cards and random.random() < 0.5 else None for _ in range(rules.cells)]
    columns = [[] for _ in range(rules.columns)]
    used = random.sample(columns, random.randint(1, rules.columns))
    for card in cards:
        random.choice(used).append(card)
    return Position(columns, cells, homes, rules)


@quick(80)
@given(seeds)
def test_every_board_format_reads_back_with_nothing_assumed(random):
    rules = random_rules(random)
    for position in (scattered(random, rules), deal(random.randint(1, 10**6), rules)):
        for name in sorted(set(BOARD_FORMATS) - {"svg"}):
            if name == "solvitaire" and any(position.cells):
                with pytest.raises(BoardError, match="no free cells"):
                    write_board(position, name)
                continue
            text = write_board(position, name)
            asked = rules if name in ("fc-solve", "solvitaire") else None  # these name no rules
            assert parse_board(text, asked) == (position, ()), text
            assert read_board(text, asked).rules.title == rules.title


@quick(40)
@given(seeds)
def test_what_the_commands_print_reads_back_as_the_same_game(random):
    def printed(*arguments, given):
        stdin = TextIOWrapper(BytesIO(given.encode()))
        with patch("sys.stdin", stdin), redirect_stdout(StringIO()) as out:
            assert main(list(arguments)) != 2
        return out.getvalue()

    start, moves = random_line(random, random_rules(random), 12)
    end = start.play_all(moves)
    for command in (["show"], ["show", "--json"], ["solve", "--fast", "--max-states", "300"]):
        assert read_board(printed(*command, "-", given=write_board(end, "json"))) == end
    for flags in [[], ["--json"]][end.is_won() :]:
        link = write_board(start, "link").strip()
        assert (
            read_board(printed("verify", link, "-", *flags, given=write_moves(start, moves))) == end
        )


@quick(150)
@given(seeds)
def test_an_ordinary_board_is_never_misread_in_silence(random):
    start, moves = random_line(random, random_rules(random), random.randrange(50))
    position = start.play_all(moves)
    text, layout = ordinary_text(random, position)
    if sum(position.foundations) == 1:  # left out, a lone ace would be asked about
        text = f"{text}Home: A{SUITS[position.foundations.index(1)]}"
    told = parse_board(text, start.rules, layout=layout)
    # Where only spacing shows an empty column at the edge, a note says which was assumed.
    assert told.position == position or "to be empty" in " ".join(told.notes), text
    assert sorted(told.position.columns) == sorted(position.columns), text
    try:
        untold, doubt = parse_board(text, start.rules)
    except BoardError as error:
        untold, doubt = None, error.problems
    assert untold == told.position or "--layout" in " ".join(doubt), text


def with_unnamed_piles(random, position):
    """One column a line, with the cells and foundations above or below them under no name."""
    tops = [
        f"-{RANKS}"[rank] + suit for rank, suit in zip(position.foundations, SUITS, strict=True)
    ]
    rows = [[card or "-" for card in position.cells], [t if t[0] != "-" else "-" for t in tops]]
    random.shuffle(rows)
    marks = random.random() < 0.5
    parts = [" ".join(word for word in row if marks or word != "-") for row in rows]
    piles = random.choice(["\n", "   "]).join(filter(None, parts))
    empty = random.choice(["-", ":"])
    blocks = [piles, "\n".join(" ".join(column) or empty for column in position.columns)]
    random.shuffle(blocks)
    return random.choice(["\n", "\n\n"]).join(blocks)


def test_unnamed_cells_and_foundations_are_read_as_those_or_refused():
    read = 0
    for random in map(Random, range(60)):
        start, moves = random_line(random, Rules(), random.randrange(5, 50))
        position = start.play_all(moves)
        for text in (with_unnamed_piles(random, position) for _ in range(8)):
            with suppress(BoardError):
                found = read_board(text)
                assert (found.columns, found.foundations) == (
                    position.columns,
                    position.foundations,
                ), text
                read += 1
    assert read > 100


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_a_title_survives_an_output_that_lacks_its_characters(encoding):
    rules = Rules(cells=3, title="Jo’s é 🂡" + "→" * 52)
    printed = write_board(deal(1, rules)).encode(encoding, errors="backslashreplace")
    assert read_board(printed).rules.to_json() == rules.to_json()


@quick(60)
@given(seeds)
def test_lossless_notations_read_back(random):
    start, moves = random_line(random, random_rules(random), 40)
    takes_back = any(move.source == "home" for move in moves)
    for notation in ("words", "json", "fc-solve", "fc-solve-snx"):
        if takes_back and notation.startswith("fc-solve"):
            with pytest.raises(NotationError, match="cannot take a card back"):
                write_moves(start, moves, notation)
        else:
            text = write_moves(start, moves, notation)
            assert list(read_moves(start, text, notation=notation).moves) == moves


@pytest.mark.parametrize("single_cards", [False, True])
@pytest.mark.parametrize(
    "rules",
    [*map(Rules, list(GAMES)[:13]), Rules(cells=1, columns=10), Rules("raglan", cells=7)],
    ids=str,
)
def test_a_win_is_still_a_win_in_every_notation(rules, single_cards):
    results = (solve(deal(number, rules), max_states=50_000) for number in range(1, 30))
    result = next(result for result in results if result.verdict == "solved")
    single_cards &= rules.supermove != "unlimited"
    for notation in NOTATIONS:
        if notation == "standard" and rules.build == "any":
            with pytest.raises(NotationError, match="builds on any suit"):
                write_moves(result.start, result.moves, notation)
            continue
        text = write_moves(result.start, result.moves, notation, single_cards=single_cards)
        read = verify(result.start, text)
        assert read.outcome == "won"
        assert read.notation == (notation if "v" in text else notation.replace("snx", "sn"))
        assert not single_cards or {move.count for move in read.moves} == {1}


@pytest.mark.parametrize("notation", ["words", "json"])
def test_automatic_moves_stay_marked(notation):
    result = solve(deal(7007))
    read = read_moves(result.start, write_moves(result.start, result.moves, notation))
    assert [move.auto for move in read.moves] == [move.auto for move in result.moves]


@pytest.mark.parametrize("labels", ["", "1 2 3 4 5 6 7 8\n"])
@pytest.mark.parametrize("between", [" ", ", ", "\t"])
def test_rows_with_their_gaps_squeezed_out_are_never_misread_in_silence(labels, between):
    position, misread = deal(1), 0
    for move in solve(position).moves:
        position = position.play(move)
        headers = str(position).partition("\n\n")[0]
        rows = (between.join(filter(None, row)) for row in zip_longest(*position.columns))
        try:
            board = parse_board(f"{headers}\n{labels}" + "\n".join(rows), layout="rows")
        except BoardError:
            continue
        if sorted(board.position.columns) != sorted(position.columns) and any(position.cells):
            misread += 1
            assert "- for each gap" in " ".join(board.notes), position
    assert misread
