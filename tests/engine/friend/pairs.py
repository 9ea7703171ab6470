"""Two sides that pass codes to each other, with seeded secrets and random moves."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

from fudaba.friend import Side, read
from fudaba.friend.messages import parse
from tests.engine.contenders import CONTENDERS

ZENSHINKEN, TWINKLE = GAMES = [contender.game for contender in CONTENDERS]


class Pair:
    def __init__(self, game, seed=1, host_seat=None, **setup):
        self.rng = rng = Random(seed)
        setup = CONTENDERS[GAMES.index(game)].setup(rng) | setup
        decks, seat = setup.pop("decks", [None, None]), rng.randrange(2) if host_seat is None else host_seat
        with patch("os.urandom", rng.randbytes):
            self.host = Side.invite(game, seat=seat, name="Aki", deck=decks[0], **setup)
            self.codes = [self.host.code]
            self.guest = Side.accept(
                read(self.host.code), name="ベン", deck=decks[1], find_cards=lambda game, digest: setup["cards"]
            )

    @property
    def sides(self):
        return self.host, self.guest

    @property
    def sender(self):
        """Whose message is next."""
        return self.sides[len(self.codes) % 2]

    @property
    def receiver(self):
        return self.sides[1 - len(self.codes) % 2]

    def move(self):
        """The sender's whole turn, not yet delivered."""
        side = self.sender
        while side.deciding:
            moves = side.match.legal_moves()
            eager = [move for move in moves if move.startswith(("play", "skill"))]
            side.play(self.rng.choice(eager if eager and self.rng.random() < 0.8 else moves))
        return side.latest

    def deliver(self):
        code = self.sender.code
        self.receiver.receive(read(code))
        self.codes.append(code)

    def exchange(self, count=1):
        for _ in range(count):
            self.move()
            self.deliver()
        return self

    def finish(self):
        while self.sender.deciding or self.sender.code:
            self.exchange()
        return self


def altered(turn, **changes):
    """As it would arrive."""
    return parse(replace(turn, **changes).body())
