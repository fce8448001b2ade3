from collections import Counter
from itertools import islice

import pytest

from freecell import DealError, Rules, RulesError, deal
from freecell.game.shuffles import splitmix64, uniform


def first_row(position):
    return " ".join(column[0] for column in position.columns)


@pytest.mark.parametrize(
    ("number", "row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (11982, "AH AS 4H AC 2D 6S TS JS"),
        (1_000_000, "2D 6H 6S TH JC 3C 4D TD"),
        (2**31 - 1, "9S 2H 7C 5H 4C 6D 3D 4S"),
        (2**31, "QH QC 2H 6S 2S 3D KS 8C"),
        (2**32 - 1, "JS 9C JH 2D QC 8H 7D 6S"),
        (2**32, "TS 5S 2S TD 3C AD JC 6D"),
        (2**33 - 1, "TC 2S JS 5S 4D 6H 3H 7C"),
    ],
)
def test_microsoft_deals(number, row):
    assert first_row(deal(number)) == row


def test_a_whole_deal_lists_its_buried_cards_first():
    assert [" ".join(column) for column in deal(1).columns] == [
        "JD KD 2S 4C 3S 6D 6S",
        "2D KC KS 5C TD 8S 9C",
        "9H 9S 9D TS 4S 8D 2H",
        "JC 5S QD QH TH QS 6H",
        "5D AD JS 4H 8H 6C",
        "7H QC AS AC 2C 3D",
        "7C KH AH 4D JH 8C",
        "5H 3H 3C 7S 7D TC",
    ]


@pytest.mark.parametrize(
    ("game", "cells"),
    [
        ("eight-off", ("6S", None, "9C", None, "2H", None, "6H", None)),
        ("seahaven", (None, "2H", "6H", None)),
        ("forecell", ("6S", "9C", "2H", "6H")),
    ],
)
def test_the_last_cards_go_to_the_games_cells(game, cells):
    assert deal(1, Rules(game)).cells == cells


def test_splitmix64_gives_its_reference_values():
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert list(islice(splitmix64(0), 3)) == expected


@pytest.mark.parametrize(
    ("seed", "row"),
    [
        (0, "9S 4C 8D 5H JS 9C AS KS"),
        (739, "QH 6H 5D 9C TS 4H 6S 3S"),
        (2**53 - 1, "KS QS QC TH 6S 9H 6C JD"),
    ],
)
def test_our_shuffle_never_changes(seed, row):
    assert first_row(deal(seed, numbering="seeded")) == row


def test_a_draw_that_would_bias_the_shuffle_is_thrown_away():
    assert uniform(iter([2**64 - 16, 2**64 - 17]), 52) == 51


def test_our_shuffle_spreads_cards_evenly():
    last = Counter(deal(seed, numbering="seeded").columns[3][-1] for seed in range(2600))
    chi_squared = sum((count - 50) ** 2 / 50 for count in last.values())
    assert len(last) == 52
    assert chi_squared < 88  # the 99.9th percentile with 51 degrees of freedom


@pytest.mark.parametrize("number", [0, -1, 2**33, 1.0, "1", True, None, 1 << 100_000], ids=type)
def test_a_bad_number_gets_the_valid_range(number):
    with pytest.raises(DealError, match="from 1 to 8,589,934,591"):
        deal(number)


def test_other_bad_arguments_are_named():
    with pytest.raises(DealError, match="seed is a whole number from 0"):
        deal(2**53, numbering="seeded")
    with pytest.raises(DealError, match="microsoft, seeded or pysol"):
        deal(1, numbering="kpat")
    with pytest.raises(RulesError, match="must be a Rules"):
        deal(1, "seahaven")
