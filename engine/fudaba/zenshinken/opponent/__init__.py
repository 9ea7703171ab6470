from fudaba.zenshinken.opponent.tactics import BoutTactics
from fudaba.zenshinken.opponent.yardsticks import greedy, rollout

PLAYERS = {"greedy": greedy, "rollout-400": rollout}
TACTICS = BoutTactics()
