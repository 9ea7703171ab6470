"""Playing Twinkle Master from what the page shows, and positions to start from."""

import fudaba

MY_MOVE = ".night:not([data-step=wait]), #result"
CONTROLS = {
    "act": ".skill.usable, #main",
    "confirm": "#main",
}


def one_step(visitor):
    """Do the next thing that is lit. False once the battle is over."""
    step = visitor[MY_MOVE].first.evaluate("found => found.dataset.step")
    if step:
        visitor.tap(CONTROLS.get(step, ".square.lit"))
    return bool(step)


def play_out(visitor):
    while one_step(visitor):
        assert visitor.misfits() == []


def turn_that(wanted, **setup):
    """A match at the start of a turn of seat 0, and the moves of that turn, whose events `wanted` accepts."""
    for seed in range(1, 300):
        decks = [("charge", "venom", "overflow", "meteors")[(seed + seat) % 4] for seat in (0, 1)]
        match, greedy = fudaba.new_match("twinkle-master", seed, decks=decks, **setup), fudaba.opponent("greedy", 1)
        while match.result is None:
            seat, moves = match.to_move, []
            while (seen := match.preview(moves)).view.moves and "ActionEnded" not in kinds(seen.events):
                moves.append(greedy.choose(seen.view))
            if seat == 0 and seen.view.result is None and wanted(match, moves, seen.events):
                return match, moves
            for move in moves:
                match.play(move)
    raise AssertionError("no such turn")


def kinds(events):
    return {type(event).__name__ for event in events}


def make(visitor, moves, seat=0):
    """Tap out moves of the seat."""
    for move in moves:
        match move.split():
            case ["place" | "pick" | "step", square]:
                visitor.tap(f"#square-{seat}-{square}")
            case ["target", square]:
                visitor.tap(f".square.lit[id$={square}]")
            case ["move", _, square]:
                visitor.tap(f"#square-{1 - seat}-{square}")
            case ["skill", *_]:
                if move.endswith("ability"):
                    visitor.tap("#ability")
                visitor.tap(f".skill[data-arg='{move}']")
            case ["effect" | "decline"]:
                if (switch := visitor[f"#effect[data-arg={move}]"]).count():
                    switch.click()
            case _:
                visitor.tap(f"[data-arg='{move}']")
