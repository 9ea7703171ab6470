from fudaba.opponents.zenshinken.tactics import BoutTactics
from fudaba.opponents.zenshinken.yardsticks import greedy, rollout

PLAYERS = {"greedy": greedy, "rollout-400": rollout}
TACTICS = BoutTactics()
