from fudaba.opponents.twinkle.greedy import greedy

PLAYERS = {"greedy": greedy}
