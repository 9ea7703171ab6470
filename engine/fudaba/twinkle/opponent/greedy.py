"""Greedy: takes the whole action that leaves it furthest ahead in material, and never looks at the reply."""

from random import Random

from fudaba.twinkle import moves
from fudaba.twinkle.cards import Character
from fudaba.twinkle.opponent.actions import actions
from fudaba.twinkle.opponent.material import material, threat
from fudaba.twinkle.squares import FRONT_ROW, PER_SIDE, ROW_OF
from fudaba.twinkle.view import Battle, BattleView


def greedy(view: BattleView, rng: Random) -> str:
    if len(view.moves) == 1:
        return view.moves[0]
    battle = view.deal(rng)
    if battle.phase == "place":
        return max(view.moves, key=lambda move: _worth_of_placing(battle, move) + rng.random())
    line, _reached = max(actions(battle), key=lambda found: material(found[1], view.seat) + rng.random() / 100)
    return line[0]


def _worth_of_placing(battle: Battle, move: str) -> float:
    square = battle.to_move * PER_SIDE + moves.SQUARE_OF[move]
    row = ROW_OF[square]
    worth = _worth_in_row(battle.summoned, row, battle.options.summon_stars if battle.round else 1)
    if battle.occupied >> square & 1:  # The ally that makes room gains or loses by it too.
        ally, stars = battle.at[square], battle.stars[square]
        worth += _worth_in_row(ally, 1 - row, stars) - _worth_in_row(ally, row, stars)
    return worth


def _worth_in_row(card: Character, row: int, stars: int) -> float:
    toughness = card.hp / 10 - 4 if row == FRONT_ROW else 0
    return threat(card, row, stars) + threat(card, row, stars + 1) + toughness
