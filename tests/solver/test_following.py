"""Lines for a player in another app, held to an app that is written here."""

import random

import pytest

from freecell import GAMES, Move, Position, Rules, RulesError, deal, solve
from freecell.game import automatic_move
from freecell.game.following import as_in_app


def microsoft_sends(position):
    """Microsoft's rule, from its description and with none of the package's code for it."""
    home = dict(zip("CDHS", position.foundations, strict=True))
    exposed = [column[-1] for column in position.columns if column] + list(position.cells)
    for card in filter(None, exposed):
        opposite = [home[suit] for suit in ("CS" if card.suit in "DH" else "DH")]
        if card.rank == home[card.suit] + 1 and (card.rank <= 2 or min(opposite) >= card.rank - 1):
            return Move(card, position.place_of(card), "home")
    return None


APPS = {"microsoft": microsoft_sends, "safe": automatic_move, "none": lambda position: None}


def play_in_app(start, line, app):
    """Gives the app only the player's moves, and checks that it makes just the marked ones."""

    def settle(position):
        sent = set()
        while move := APPS[app](position):
            position = position.play(move)
            sent.add(move)
        return position, sent

    position, sent = settle(start) if app == "safe" else (start, set())
    for move in line:
        if move.auto:
            sent.remove(move)
        else:
            assert not sent
            position, sent = settle(position.play(move))
    assert not sent
    assert position.is_won()


# Without these cells, a game is seldom won so soon.
SPARE_CELLS = dict.fromkeys(["delta-star", "alpha-star", "american-canister"], 4)
SPARE_CELLS |= {"streets-and-alleys": 2, "british-canister": 8, "raglan": 8}


def apps_for(rules):
    is_harmless = rules.build == "suit" or (rules.build == "alternate" and not rules.take_back)
    return APPS if is_harmless else ("safe", "none")


@pytest.mark.parametrize("game", GAMES)
def test_an_app_that_is_given_only_the_players_moves_wins(game):
    solved = 0
    for number, take_back in [(1, False), (2, True), (3, False), (4, True)]:
        cells = SPARE_CELLS.get(game)
        start = deal(number, Rules(game, cells, take_back=take_back))
        for app in apps_for(start.rules):
            result = solve(start, automatic=app, max_states=4000)
            if result.verdict == "solved":
                play_in_app(start, result.moves, app)
                solved += 1
    assert solved


@pytest.mark.parametrize("mode", ["short", "optimal"])
def test_the_shortest_win_is_as_short_in_every_app(mode):
    first = solve(deal(5))
    start = first.start.play_all(first.moves[:30])
    results = {app: solve(start, mode=mode, automatic=app, max_states=20_000) for app in APPS}
    for app, result in results.items():
        play_in_app(start, result.moves, app)
    assert {(len(one.moves), one.optimal) for one in results.values()} == {
        (len(results["none"].moves), mode == "optimal")
    }


@pytest.mark.parametrize("build", ["alternate", "suit", "any"])
@pytest.mark.parametrize("take_back", [False, True])
def test_any_win_can_be_followed_however_it_wanders(build, take_back):
    """Random moves leave safe cards out, build on them and take them back, as no search does."""
    rules, chance = Rules(build=build, take_back=take_back), random.Random(1)
    for number in range(1, 7):
        first = solve(deal(number, rules), automatic="none", max_states=4000)
        start = position = first.start.play_all(first.moves[:-25])
        line = []
        while len(line) < 25 and (moves := position.legal_moves()):
            line.append(chance.choice(moves))
            position = position.play(line[-1])
        rest = solve(position, automatic="none", max_states=4000)
        for app in apps_for(rules) if rest.verdict == "solved" else ():
            followed = as_in_app(start, [*line, *rest.moves], app)
            play_in_app(start, followed, app)
            assert len(followed) <= len(line) + len(rest.moves)


def test_microsofts_game_waits_for_the_first_move():
    start = Position(["KS", "KH", "", ""], (), (13, 13, 12, 12), Rules(columns=4))
    marks = {app: [move.auto for move in solve(start, automatic=app).moves] for app in APPS}
    assert marks == {"microsoft": [False, True], "safe": [True, True], "none": [False, False]}


@pytest.mark.parametrize(
    ("rules", "automatic", "words"),
    [
        (Rules("bakers-dozen"), "microsoft", "builds on any suit"),
        (Rules(take_back=True), "microsoft", "allows taking back"),
        (Rules(), "all", "safe, microsoft or none"),
    ],
)
def test_an_app_that_plays_another_game_is_refused(rules, automatic, words):
    with pytest.raises(RulesError, match=words):
        solve(deal(1, rules), automatic=automatic)
