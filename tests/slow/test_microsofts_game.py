"""Deals 1 to 1,000 in an imitation of Microsoft's game, which shares no code with the package."""

import json
import subprocess
import sys

RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0]) + 1


def fits(card, onto):
    return rank(card) + 1 == rank(onto) and (card[1] in "DH") != (onto[1] in "DH")


class MicrosoftsGame:
    def __init__(self, columns):
        self.columns = {str(number): list(cards) for number, cards in enumerate(columns, 1)}
        self.cells = {name: [] for name in "abcd"}
        self.piles = self.columns | self.cells
        self.home = dict.fromkeys("CDHS", 0)

    def play(self, move):
        source, target, count = self.piles[move["from"]], move["to"], move["count"]
        run = source[-count:]
        assert (run[0], len(run)) == (move["card"], count)
        assert all(map(fits, run[1:], run))
        if target == "home":
            assert (count, rank(run[0])) == (1, self.home[run[0][1]] + 1)
            self.home[run[0][1]] += 1
        elif target in self.cells:
            assert (count, self.cells[target]) == (1, [])
            self.cells[target] += run
        else:
            free = sum(not cell for cell in self.cells.values())
            empty = sum(not cards for name, cards in self.columns.items() if name != target)
            assert count <= (free + 1) * 2**empty
            assert not self.columns[target] or fits(run[0], self.columns[target][-1])
            self.columns[target] += run
        del source[-count:]
        while pile := next(filter(self._goes_home, self.piles.values()), None):
            self.home[pile.pop()[1]] += 1

    def _goes_home(self, pile):
        if not pile or rank(pile[-1]) != self.home[pile[-1][1]] + 1:
            return False
        opposite = "CS" if pile[-1][1] in "DH" else "DH"
        return rank(pile[-1]) <= max(2, min(self.home[suit] for suit in opposite) + 1)


def test_the_players_moves_alone_win_every_deal():
    command = [sys.executable, "-m", "freecell", "solve", "--automatic", "microsoft", "--json"]
    printed = subprocess.check_output([*command, *map(str, range(1, 1001))], text=True)
    answers = [json.loads(line) for line in printed.splitlines()]
    assert len(answers) == 1000
    for answer in answers:
        game = MicrosoftsGame(answer["start"]["columns"])
        for move in answer["moves"]:
            if not move["auto"]:
                game.play(move)
        assert sum(game.home.values()) == 52, answer["deal"]
