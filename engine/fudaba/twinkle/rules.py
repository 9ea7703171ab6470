"""The state of a battle, with all its rules: `turns` has the order of play, and `view` what each seat knows."""

from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import Battle

__all__ = ["FALLEN_TO_WIN", "Battle"]
