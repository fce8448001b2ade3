from random import Random

import pytest

from freecell import GAMES, BoardError, Position, Rules, deal, find, match_deal, read_board, solve

LAST = 2**33 - 1


def written(position, spell=lambda card, depth: card, foundations=True):
    columns = [[spell(card, i) for i, card in enumerate(column)] for column in position.columns]
    tops = zip("CDHS", position.foundations, strict=True)
    home = " ".join(f"{suit}-{'0A23456789TJQK'[rank]}" for suit, rank in tops)
    lines = [f"Foundations: {home}"] if foundations else []
    lines.append("Freecells: " + " ".join(card or "-" for card in position.cells))
    return "\n".join(lines + [": " + " ".join(column) for column in columns])


def after(number, moves, rules=None):
    start = deal(number, rules)
    return start.play_all(solve(start).moves[:moves])


@pytest.mark.parametrize(
    ("number", "rules"),
    [
        (1, Rules()),
        (2**31 - 1, Rules(columns=5)),
        (2**31, Rules("eight-off")),
        (2**32, Rules("seahaven")),
        (LAST, Rules()),
        *((617, Rules(game)) for game in GAMES),
    ],
)
def test_a_layout_gives_back_its_number(number, rules):
    dealt = deal(number, rules)
    assert find(Position(dealt.columns, dealt.cells, dealt.foundations, rules)) == number


def test_a_layout_one_swap_from_a_deal_has_no_number():
    columns = [list(column) for column in deal(617).columns]
    columns[2][-1], columns[3][-1] = columns[3][-1], columns[2][-1]
    match = match_deal(Position(columns))
    assert (match.number, match.searched) == (None, LAST)


def test_a_game_in_progress_gives_its_number_and_its_hidden_cards():
    random = Random(1)
    settled = 0
    for _ in range(12):
        number = random.choice([random.randint(1, 32_000), random.randint(1, LAST)])
        played = random.randint(0, 20)
        position = after(number, played)

        def spell(card, depth):
            return (
                random.choice([card, card, "??", f"{card[0]}?", f"?{card[1]}"])
                if depth < 4
                else card
            )

        assert find(position) == number
        # A fresh deal that only lacks its aces is taken for a slip, unless it says they are home.
        shown = random.random() < 0.5 or played <= 4
        match = match_deal(written(position, spell, foundations=shown))
        assert (match.number, match.is_sure) == (number, True)
        assert match.position in (position, None)
        settled += match.position == position
    assert settled >= 8


def test_ranks_alone_name_a_deal():
    match = match_deal(written(deal(5_000_000), lambda card, _: f"{card[0]}?"))
    assert (match.number, match.position) == (5_000_000, deal(5_000_000))


def test_a_match_that_could_be_chance_is_no_answer():
    text = written(deal(7_000_000_000), lambda card, depth: card if card in "AS KD QH" else "??")
    match = match_deal(text)
    assert match.chance > 0.001
    assert (match.is_sure, match.position, find(text)) == (False, None, None)


def test_another_shuffle_is_never_named_at_any_stage():
    start = deal(1, numbering="seeded")
    line = solve(start).moves
    assert all(find(start.play_all(line[:played])) is None for played in range(0, len(line), 12))


def test_numbers_that_were_not_searched_are_not_ruled_out():
    match = match_deal(deal(2_000_000, Rules("beleaguered-castle")))
    assert (match.number, match.searched) == (None, 1_000_000)


def test_only_find_takes_unseen_cards():
    with pytest.raises(BoardError, match="8 cards that cannot be seen"):
        read_board(written(deal(1), lambda card, depth: card if depth else "??"))
