from argparse import ArgumentParser, Namespace
from typing import Any

from fudaba import IllegalMove, Match, new_match, opponent
from fudaba.cli.locales import _
from fudaba.core.game import SEATS
from fudaba.core.text import folded
from fudaba.games import GAMES
from fudaba.opponents import LEVELS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, default=next(iter(GAMES)))
    parser.add_argument("--level", choices=LEVELS, default="casual", help=_("how well the computer plays"))
    parser.add_argument("--seat", type=int, choices=SEATS, default=0, help=_("your seat"))
    parser.add_argument("--seed", type=int, help=_("the same seed gives the same deal"))


def run(arguments: Namespace) -> None:
    match, seat = new_match(arguments.game, arguments.seed), arguments.seat
    rival = opponent(arguments.level, arguments.seed)
    names = [_("You") if each == seat else _("Computer") for each in SEATS]
    told = 0
    while True:
        view, events = match.view(seat), match.events(seat)
        for event in events[told:]:
            print(match.game.tell(event, view, names))
        told = len(events)
        if match.result is not None:
            return
        if view.moves:
            print(f"\n{match.game.describe(view)}")
            _ask(match)
        else:
            match.play(rival.choose(match.view(1 - seat)))


def _ask(match: Match[Any]) -> None:
    numbered = {str(number): move for number, move in enumerate([*match.legal_moves(), "resign"], 1)}
    print(*(f"{number}) {move}" for number, move in numbered.items()), sep="   ")
    while True:
        answer = folded(input("> "))
        move = numbered.get(answer, answer)
        try:
            return match.resign(match.to_move) if move == "resign" else match.play(move)
        except IllegalMove as error:
            print(error)
