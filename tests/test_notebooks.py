"""Answers draw themselves in a notebook."""

from xml.etree.ElementTree import fromstring

from freecell import Rules, analyse, deal, describe_move, hint, solve
from freecell.analysis.move_tables import distinct

START = deal(1, Rules(title="<i>&"))


def drawn(answer):
    page = fromstring(answer._repr_html_())
    assert len(page.findall(".//*[@data-card]")) == 52
    return page, "".join(page.itertext())


def test_a_result_lists_its_moves():
    result = solve(START)
    page, text = drawn(result)
    assert 'Winnable under the rules of "<i>&": FreeCell.' in text
    assert len(page.findall(".//li")) == len(result.moves)
    assert "Undecided" in drawn(solve(START, max_states=1))[1]


def test_a_hint_gives_its_move_and_reason():
    answer = hint(START)
    assert f"{describe_move(START, answer.move)}. {answer.reason}." in drawn(answer)[1]


def test_a_move_table_has_a_row_for_each_move():
    answer = analyse(START, max_states=300)
    rows = drawn(answer)[0].findall(".//tbody/tr")
    assert [row[0].text for row in rows] == [describe_move(START, o.move) for o in distinct(answer)]
