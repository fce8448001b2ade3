"""Seeded games, ordinary ways to write them, and damaged copies of the test cases."""

import re

from freecell.formats import NOTATIONS, NotationError, write_moves
from freecell.game import GAMES, SUPERMOVES, Rules, deal
from freecell.game.rules import BUILDS, DEALINGS, SHAPED_DEALINGS, SPACES
from tests.formats.answers import board_question, moves_question
from tests.formats.boards.cases import BOARD_CASES, columns, rows, spelled, symbol, ten
from tests.formats.moves.cases import MOVE_CASES

SCRAPS = [
    *"\n\n\t ,;|:-_#/[]{}()\"'.0123456789TAKQcdhsvk♥é\x00\ufe0f\u2028\U0001f0a1\U0001f600\u0130",
    *("10", "  ", "\r\n", "AS", "2h", "--", "empty", "null", "1e999", "true", "[]", "{}", " to "),
    *("FC:", "Freecells:", "Foundations: ", "H-K", "Column 3", "Row 2:", "1 2 3 4\n", "Move "),
]
TITLES = [
    *("My Game", "42", "=1+1", "Klondike (2 cells)", "Move 5H to home, AS KD # 3a", "Żółw & <b>"),
    *('a": Fan, "b', "$x^$ | 'y' \\", "Foundations: H-5", "(Baker's Game)"),
    *("Jo’s → “game” ½ 🂡",),
]


def random_rules(random):
    game = random.choice([*GAMES, "freecell", "freecell"])
    cells = random.randint(Rules(game).least_cells, 8)
    columns, supermove = random.randint(4, 10), random.choice(SUPERMOVES)
    build, spaces = (random.choice([None, None, *names]) for names in (BUILDS, SPACES))
    rules = Rules(game, cells, columns, supermove, random.random() < 0.3, build, spaces)
    return invented(random, rules) if random.random() < 0.3 else rules


def invented(random, rules):
    """The same play, with any title and any way of dealing."""
    dealing = random.choice(DEALINGS)
    rules = Rules(
        rules,
        title=random.choice([None, *TITLES]),
        heights=random.choice(["even", "stairs"]) if dealing in SHAPED_DEALINGS else "even",
        dealing=dealing,
        dealt_cells=random.sample(range(rules.cells), random.randint(0, rules.cells)),
        reserve=random.choice([0, random.randint(0, rules.cells)]),
    )
    if dealing in SHAPED_DEALINGS and random.random() < 0.5:
        places = [random.randrange(1, rules.columns) for _ in range(rules.cards_in_columns)]
        rules = Rules(rules, heights=[places.count(i) for i in range(rules.columns)])
    return rules


def random_line(random, rules, length):
    """A deal and legal moves that lean towards clearing columns, so that runs and gaps appear."""
    position = start = deal(random.randint(1, 10**6), rules)
    moves = []
    while len(moves) < length and (legal := position.legal_moves()):
        weights = [
            (50 if m.target == "home" else 6 * m.count if m.target.isdigit() else 1) for m in legal
        ]
        moves += random.choices(legal, weights)
        position = position.play(moves[-1])
    return start, moves


def ordinary_text(random, position):
    """The position as someone might type it, and whether each line is a column or a row."""
    between = random.choice([" ", "  ", ",", ", ", ";", "\t", " | "])
    layout = random.choice(["columns", "rows"])
    if layout == "columns":
        tableau = columns(position, between, random.choice(["", "", ": ", "{}. ", "Col {}: "]))
    else:
        gap = random.choice(["--", "  "] if between.isspace() else ["", "-"])
        tableau = rows(position, between, gap)
    homes = " ".join(f"{s}-{r}" for s, r in zip("CDHS", position.foundations, strict=True))
    headers = f"Cells: {' '.join(card or '-' for card in position.cells)}\n"
    headers += random.choice([f"Foundations: {homes}\n", ""]) if any(position.columns) else homes
    text = random.choice([headers + tableau, tableau + headers])
    spell = random.choice([str.__add__, lambda r, s: ten(r) + symbol(s), lambda r, s: s + r])
    text = random.choice(["", "My game\n", "# stuck\n"]) + spelled(text, spell)
    text = random.choice([str, str.lower])(text)
    return text.replace("\n", random.choice(["\n", "\r\n", " \n"])), layout


def damaged(random, text):
    parts = re.split(random.choice([r"(\n)", r"(\W)", r"(\W)", ""]), text)
    for _ in range(random.choice([1, 1, 2, 5])):
        i, j = random.randrange(len(parts)), random.randrange(len(parts))
        change = random.randrange(5)
        if change == 0:
            parts[i], parts[j] = parts[j], parts[i]
        else:
            scrap = random.choice(SCRAPS)
            parts[i] = ["", scrap, parts[i] + scrap, parts[j]][change - 1]
    return "".join(parts)


def fuzzed_questions(random, count):
    boards = [case for case in BOARD_CASES.values() if len(case.text) < 5000]
    lines = [case for case in MOVE_CASES.values() if len(case.text) < 5000]
    for _ in range(count // 2):
        case = random.choice(boards)
        rules = random_rules(random) if random.random() < 0.1 else case.rules
        layout = random.choice([case.layout] * 6 + ["rows", "columns"])
        yield board_question(damaged(random, case.text), rules, layout, random.random() < 0.1)
        line = random.choice(lines)
        yield moves_question(damaged(random, line.text), line.start, line.notation)


def played_questions(random, count):
    """Boards and moves from real play under any rules, whole and damaged."""
    for _ in range(count // 4):
        start, moves = random_line(random, random_rules(random), random.randrange(60))
        text, _ = ordinary_text(random, start.play_all(moves))
        yield from (board_question(t, start.rules) for t in (text, damaged(random, text)))
        try:
            text = write_moves(start, moves, random.choice(NOTATIONS))
        except NotationError:
            text = write_moves(start, moves)
        yield from (moves_question(t, start) for t in (text, damaged(random, text)))
