"""Playing Zenshinken from what the page shows, and positions to start from."""

import fudaba

MY_MOVE = ".dojo:not([data-step=wait], :has(.countdown)), #result, #uncover"
NEXT_CONTROLS = """() => {
    const shown = (...selectors) => selectors.find((selector) => document.querySelector(selector));
    if (shown("#result")) return [];
    const alone = shown("#uncover", ".card.playable");
    if (alone) return [alone];
    const flip = shown(".stance.live") && !shown(".card.ready") && shown(".card:is(.by-upper, .by-lower)", "#upper");
    let unasked = true; // As it is where storage is blocked.
    try { unasked = !Object.keys(localStorage).some((key) => key.endsWith(":confirm")) } catch {}
    if (!flip) return ["#main"];
    return unasked && shown("[data-step=flip]") ? [flip] : [flip, "#main"];
}"""


def one_step(visitor):
    """Do the next sensible thing. False once the bout is over."""
    controls = visitor.look(MY_MOVE, NEXT_CONTROLS)
    for control in controls:
        visitor.tap_quickly(control)
    return bool(controls)


def play_out(visitor):
    while one_step(visitor):
        assert visitor.misfits() == []


def before_a_chain():
    """The Novice is to open, and holds a chain of at least two. Gives the match and the chain's first two cards."""
    for seed in range(1, 100):
        match, greedy = fudaba.new_match("zenshinken", seed), fudaba.opponent("greedy", 1)
        while match.result is None and match.view(0).deck_sizes[0] > 4:
            if match.to_move == 0 and match.view(0).phase == "open":
                for first in match.legal_moves()[:-1]:
                    view = match.preview([first]).view
                    if view.phase == "link" and len(view.moves) > 1:
                        return match, first.split()[1], view.moves[0].split()[1]
            match.play(greedy.choose(match.view(match.to_move)))
    raise AssertionError("no such position")
