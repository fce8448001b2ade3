"""Asks Python's readers and the page's the same questions, and gives answers of one shape."""

import json
import subprocess
from pathlib import Path

from freecell.formats import BoardError, IllegalLineError, parse_board, read_moves
from freecell.game import FreeCellError, Position, Rules


def board_question(text, rules=None, layout=None, reverse=False):
    return {"text": text, "rules": rules and rules.to_json(), "layout": layout, "reverse": reverse}


def moves_question(text, start, notation=None):
    return start.to_json() | {"text": text, "notation": notation}


def python_answer(question):
    try:
        if "start" in question:
            start = Position.from_json(question)
            read = read_moves(start, question["text"], notation=question["notation"])
            steps = [[move.to_json() for move in step] for step in read.steps]
            return {"notation": read.notation, "steps": steps, "notes": list(read.notes)}
        rules = question["rules"] and Rules.from_json(question["rules"])
        options = {name: question[name] for name in ("layout", "reverse")}
        position, notes = parse_board(question["text"], rules, **options)
        data = position.to_json()
        assumed = {"notes": list(notes), "takenHome": list(position.taken_home)}
        return {"start": data["start"], "rules": data["rules"], **assumed}
    except BoardError as error:
        return {"error": str(error), "problems": list(error.problems)}
    except IllegalLineError as error:
        return {
            "error": str(error),
            "number": error.number,
            "position": error.position.to_json()["start"],
        }
    except FreeCellError as error:
        return {"error": str(error)}


def page_answers(site, questions):
    command = ["node", Path(__file__).with_name("answer.mjs"), site]
    done = subprocess.run(command, input=json.dumps(questions).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)
