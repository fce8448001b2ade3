"""Holds Python's readers and the page's to one set of cases, and to each other."""

from random import Random

import pytest

from freecell.formats import NOTATIONS
from tests.formats.answers import board_question, moves_question, python_answer
from tests.formats.boards.cases import BOARD_CASES
from tests.formats.generated import fuzzed_questions, played_questions
from tests.formats.moves.cases import MOVE_CASES, brief


@pytest.fixture(scope="module")
def board_answers(ask_page):
    questions = [board_question(c.text, c.rules, c.layout, c.reverse) for c in BOARD_CASES.values()]
    return dict(zip(BOARD_CASES, zip(questions, ask_page(questions), strict=True), strict=True))


@pytest.fixture(scope="module")
def move_answers(ask_page):
    questions = [moves_question(c.text, c.start, c.notation) for c in MOVE_CASES.values()]
    return dict(zip(MOVE_CASES, zip(questions, ask_page(questions), strict=True), strict=True))


@pytest.mark.parametrize("name", BOARD_CASES)
def test_board(name, board_answers):
    case, (question, on_page) = BOARD_CASES[name], board_answers[name]
    answer = python_answer(question)
    if isinstance(case.want, str):
        assert case.want in answer["error"]
    else:
        assert answer.get("error") is None
        assert answer["start"] == case.want.to_json()["start"]
        assert answer["rules"] == case.want.rules.to_json()
        assert case.note in " ".join(answer["notes"])
        assert bool(answer["notes"]) == bool(case.note)
    assert on_page == answer


@pytest.mark.parametrize("name", MOVE_CASES)
def test_moves(name, move_answers):
    case, (question, on_page) = MOVE_CASES[name], move_answers[name]
    answer = python_answer(question)
    if case.want.split(": ")[0] in NOTATIONS:
        assert answer.get("error") is None
        assert brief(answer["notation"], answer["steps"]) == case.want
    else:
        assert case.want in answer["error"]
    assert on_page == answer


@pytest.mark.parametrize(("make", "count"), [(fuzzed_questions, 1500), (played_questions, 200)])
def test_generated_input_gets_the_same_answer_or_the_same_clean_error(make, count, ask_page):
    questions = list(make(Random(1), count))
    answers = ask_page(questions)
    for question, on_page in zip(questions, answers, strict=True):
        assert on_page == python_answer(question), question
        assert on_page.get("error", "").replace("\t", " ").isprintable()
    assert count / 10 < sum("error" in answer for answer in answers) < count * 0.9
