"""Playing Twinkle Master from what the page shows, and positions to start from."""

import fudaba
from tests.page.tapping import route, whole_turn

MY_MOVE = ".night:not([data-step=wait]), #result"
CLICK_MILLISECONDS = 60
"""Any sooner after a drag, a tap would be taken for the click that ends it."""
CONTROLS = {
    "act": ".skill.usable, .night:not(:has(.skill.usable)) #wait",
    "target": ".square.aim",
    "confirm": "#main",
}


def step_of(visitor):
    """What the table asks for, once it is the visitor's move. None once the battle is over."""
    return visitor.look(MY_MOVE, "found => found.dataset.step")


def one_step(visitor):
    """Do the next thing that is lit. False once the battle is over."""
    step = step_of(visitor)
    if step:
        visitor.tap_quickly(CONTROLS.get(step, ".square.lit"))
    return bool(step)


def play_out(visitor):
    while one_step(visitor):
        assert visitor.misfits() == []


def turn_that(wanted, **setup):
    """A match at the start of a turn of seat 0, and the moves of that turn, whose events `wanted` accepts."""
    for seed in range(1, 301):
        decks = [("charge", "venom", "overflow", "meteors")[(seed + seat) % 4] for seat in (0, 1)]
        match, greedy = fudaba.new_match("twinkle-master", seed, decks=decks, **setup), fudaba.opponent("greedy", 1)
        while match.result is None:
            moves = whole_turn(match, greedy)
            seen = match.preview(moves)
            if match.to_move == 0 and seen.view.result is None and wanted(match, moves, seen.events):
                return match, moves
            for move in moves:
                match.play(move)
    raise AssertionError("no such turn")


def kinds(events):
    return {type(event).__name__ for event in events}


def make(visitor, match, moves):
    """Tap out a whole turn of the match on screen, short of confirming it."""
    for gesture in route(match, moves)[:-1]:
        perform(visitor, gesture)


def perform(visitor, gesture, touch=False):
    if gesture.onto is None:
        visitor.tap_quickly(gesture.control)
        return
    boxes = [visitor[selector].bounding_box() for selector in gesture]
    start, end = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
    if touch:
        screen, halfway = visitor.context.new_cdp_session(visitor.page), {xy: (start[xy] + end[xy]) / 2 for xy in "xy"}
        for kind, points in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        mouse = visitor.page.mouse
        mouse.move(**start)
        mouse.down()
        mouse.move(**end, steps=2)
        mouse.up()
    visitor.page.wait_for_timeout(CLICK_MILLISECONDS)
