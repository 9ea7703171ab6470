"""python -m benchmarks.friends [MATCHES]: how many links a match with a friend takes, and how long they are."""

import sys
from collections import Counter
from statistics import mean, median

import fudaba
from fudaba.friend import Side, TurnMessage, read
from fudaba.games import GAMES


def codes_of_a_match(game: str, seed: int) -> list[str]:
    """Between two greedy players. The draws come from fresh secrets, so no two runs are alike."""
    sender, player = Side.invite(game, name="Aki"), fudaba.opponent("greedy", seed)
    receiver, codes = Side.accept(sender.invitation, name="Ben"), [sender.code or ""]
    while True:
        sender, receiver = receiver, sender
        while sender.deciding:
            sender.play(player.choose(sender.match.view(sender.seat)))
        if (code := sender.code) is None:
            return codes
        receiver.receive(read(code))
        codes.append(code)


def main(matches: int) -> None:
    for game in GAMES:
        played = [codes_of_a_match(game, seed) for seed in range(matches)]
        turns = [len(code) for codes in played for code in codes[2:]]
        later = (read(code) for codes in played for code in codes[3:])
        empty = Counter(isinstance(turn, TurnMessage) and not turn.steps and not turn.reveal for turn in later)
        print(
            f"{game}: {mean(map(len, played)):.0f} links a match; a turn waited for a fresh value"
            f" {empty[True] / matches:.2f} times a match; invitation {len(played[0][0])} characters,"
            f" reply {len(played[0][1])}, turns median {median(turns):.0f} and at most {max(turns)}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
