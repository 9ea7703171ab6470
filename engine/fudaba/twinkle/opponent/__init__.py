from fudaba.twinkle.opponent.greedy import greedy
from fudaba.twinkle.opponent.tactics import BattleTactics

PLAYERS = {"greedy": greedy}
TACTICS = BattleTactics()
