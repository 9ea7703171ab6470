from fudaba.opponents.zenshinken.greedy import greedy

PLAYERS = {"casual": greedy}
