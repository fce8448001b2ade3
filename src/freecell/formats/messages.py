"""Everything that the readers say, in Python and on the page alike."""

from freecell.game.notation import meanings

MESSAGES = {
    **meanings.MESSAGES,
    "too_large": "the {what} is over 1 MB, which is more than any {what} needs",
    "not_text": "the {what} is not plain text: save it as text, CSV or JSON",
    "wrong_type": "the {what} must be given as its text, not as a value of type {kind}",
    "bad_json": "the {what} starts like JSON but is not valid JSON",
    # Boards: what is wrong
    "empty": "the board is empty: it should list the cards, one column or one row a line",
    "no_cards": "no cards were found: write each as a rank and a suit, such as 7D or 10S",
    "too_much": "there is far more text here than one board: keep only the board itself",
    "too_many": "there are {count} cards here and a deck has 52: keep only one board",
    "several_boards": "there are {count} JSON objects here: keep only one board",
    "bad_layout": "the layout must be rows or columns, not {text}",
    "json_shape": 'the JSON must have "columns" or "tableau piles", as lists of cards',
    "json_rules": 'the "rules" in the JSON have a name or a value that is not allowed: {key}',
    "json_foundations": 'the "foundations" in the JSON must list cards, '
    "or give each of C, D, H and S a rank from 0 to 13",
    "unknown": "{text} {where} is not a card",
    "unknown_more": "{count} more words are not cards",
    "repeated": "{card} is {where}",
    "missing_one": "{cards} is missing",
    "missing": "{cards} are missing",
    "skipped": "line {line} was skipped as a remark because most of its words are not cards",
    "on_line": "on line {line}",
    "on_lines": "on lines {lines}",
    "in_place": "in {place}",
    "twice": "{where} twice",
    "times": "{where} {count} times",
    "also_home": "{where} and also on its foundation",
    "full_cells": "the free cells hold {cards} but the rules have only {cells} "
    "(see --cells and --game)",
    "drawn_cells": "the board shows {drawn} but the rules have {cells}: say which is right with "
    "--cells {count} or --cells {cells}, or see --game",
    "lone_card": "{card} is missing from an otherwise untouched deal: put it in its column or, "
    "if it is home, add the line Foundations: {card}",
    "unseen": "the board has {cards} that cannot be seen. If it is of a numbered deal, "
    "freecell find may work out the whole board",
    "json_game": "this JSON is a game with moves played, not one board: "
    "use Game.from_json(data).position in Python",
    "column_count": "there are {count} columns but the rules have {columns} "
    "(see --columns and --game)",
    "other_deal": "the cards lie like a deal to {count} columns but the rules have {columns} "
    "(see --columns and --game)",
    "long_row": "line {line} has more cards than the {columns} columns of a row",
    "unaligned": "the cards on line {line} do not line up under the row above "
    "(write - for each gap)",
    "no_reading": "the cards are neither columns nor rows: as columns, {columns}; as rows, {rows}",
    "crooked_rows": "{rows}; if each line is a column, use --layout columns",
    "odd_line": "line {line} does not seem to be one of the columns: start it with Freecells: or "
    "Foundations: if it is those, or else use --layout columns or --layout rows",
    "lost_gaps": "the short rows seem to have lost their gaps, as no deal leads to the columns "
    "they make: write - for each gap, or use --layout rows to take them as they stand",
    "either_way": "the cards could be one column a line or one row a line: "
    "say which with --layout columns or --layout rows",
    "flat_game": "a plain list of cards does not show this game's columns: write one a line",
    "other_game": "line {line} names {game}, a game that is not played here",
    "other_title": "line {line} names {game}: choose its rules with {flag}, or remove that line",
    "two_titles": "line {line} names other rules than the title above it: remove one of them",
    "other_counts": "the numbers on line {line} are not the rules' {columns} columns and {cells} "
    "cells: remove that line, and see --columns and --cells",
    # Boards: what was assumed
    "title_overruled": "Line {line} speaks of other rules than the ones asked for, which are used.",
    "unnamed_cells": "Took line {line} to be the free cells.",
    "top_row": "Took line {line} to be the free cells and, on the {side}, the foundations.",
    "inferred": "Took the cards that are not listed to be on the foundations: {cards}.",
    "card_range": "{first} to {last}",
    "chose": "Read each line as a {chosen}; use --layout {other}s if each is a {other}.",
    "flat_rows": "Read the cards in the order they are dealt, row by row; "
    "use --layout columns if they are listed column by column.",
    "unreachable": "No deal leads to this position, as a column is too long for its order: "
    "check it, and see --layout and --reverse.",
    "unclear_gaps": "The short rows do not show clearly which columns they skip, so each card was "
    "put in the nearest one: check the board, and write - for each gap.",
    "assumed_empty": "Took {columns} to be empty.",
    "took_cells": "Took the game to have the {cells} that the board shows: --cells changes that.",
    "more_cells": "Took the game to have {cells} cells, though the board shows only {count}: "
    "use --cells {count} if it has no more.",
    "moved_cells": "Moved the cards in the free cells to the left, to fit in {cells}.",
    "other_rules": "The board names other rules than the ones asked for, which are used instead.",
    "first_board": "Read the first of the boards that fc-solve printed.",
    # Moves
    "unsafe_standard": "Microsoft's automatic moves can lose a game that builds on any suit: "
    "use fc-solve-snx or words",
    "needs_lengths": "fc-solve-sn notation leaves out the lengths of runs, and these moves would "
    "be read another way without them: use fc-solve-snx",
    "cannot_take_back": "{notation} notation cannot take a card back from the foundations, "
    "as move {number} does with {card}: use words or json",
    "needs_a_cell": "standard notation always moves the longest run to an empty column, but move "
    "{number} needs {card} to go alone, which takes a cell: use fc-solve-snx or words",
    "bad_notation": "the notation must be {choices}, not {text}",
    "no_moves": "no moves were found: write them like 3a 32 7h, or as freecell solve prints them",
    "no_moves_in": "no moves in {notation} notation were found",
    "only_boards": "these are boards with no moves between them: run fc-solve with -m",
    "too_many_moves": "there are more than {count} moves, which is more than any game needs",
    "not_a_move": "{text} on line {line} is not a move",
    "json_moves": 'the JSON must be a list of moves, or an object with one under "moves"',
    "json_move": 'move {number} in the JSON lacks a valid "{key}"',
    "moves_lead_here": 'the moves in this JSON lead to the board, its "end": '
    'give its "start" as the board',
    "several_results": "there are {count} results here and none starts from this board",
    "too_many_readings": "the moves leave too many run lengths open: write them as in 24v2",
    "ambiguous": "the moves are legal as {first} and as {second} notation, with different "
    "results: say which with --notation {first} or --notation {second}",
    "longest_runs": "Run lengths are not written and more than one is legal: took the longest. "
    "To choose, write them as in 24v2 (--notation fc-solve-snx).",
    "letter_for_home": "Took {letter} to mean the foundation.",
    "site_safe": "Took cards to go home as they do on our site, where every safe move is made.",
    "site_all": "Took every card to go home as soon as it could.",
    "also_on_site": "Took cards to go home by Microsoft's rule. Our site sends more, so the same "
    "moves lead to another position there.",
    "also_legal": "The moves are also legal as {notation} notation, but do not win that way.",
    "illegal": "move {number} ({text}) is illegal: {reason}",
    "illegal_on_line": "move {number} ({text}, line {line}) is illegal: {reason}",
    "already_won": "the game is already won",
}


def say(message: str, /, **values: object) -> str:
    return MESSAGES[message].format(**values)


def quoted(text: str) -> str:
    """Someone's tidied text, short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
