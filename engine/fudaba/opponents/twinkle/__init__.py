from fudaba.opponents.twinkle.greedy import greedy
from fudaba.opponents.twinkle.tactics import BattleTactics

PLAYERS = {"greedy": greedy}
TACTICS = BattleTactics()
