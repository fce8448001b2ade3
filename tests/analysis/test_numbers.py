import pytest

from freecell import Move, Position, PositionError, Rules, deal, find


@pytest.mark.parametrize(
    ("number", "rules"),
    [
        (1, Rules()),
        (2**31 - 1, Rules(columns=5)),
        (2**31, Rules("eight-off")),
        (2**32, Rules("seahaven")),
        (2**33 - 1, Rules()),
    ],
)
def test_a_layout_gives_back_its_number(number, rules):
    dealt = deal(number, rules)
    assert find(Position(dealt.columns, dealt.cells, rules=rules)) == number


def test_a_layout_one_swap_from_a_deal_has_no_number():
    columns = [list(column) for column in deal(617).columns]
    columns[2][-1], columns[3][-1] = columns[3][-1], columns[2][-1]
    assert find(Position(columns)) is None


def test_only_a_starting_layout_is_looked_up():
    with pytest.raises(PositionError, match="only a starting layout"):
        find(deal(1).play(Move("6S", "1", "a")))
