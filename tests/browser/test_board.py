"""Twinkle Master's board can be read without a tap, at any size."""

from random import Random

from playwright.sync_api import expect

import fudaba
from fudaba.twinkle.outlook import dangers
from page.storage.saves import HUMAN
from tests.browser.battles import kinds, make, turn_that
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE

SMALL, TALL = {"width": 360, "height": 512}, {"width": 390, "height": 844}

OVERPRINTED = """() => [...document.querySelectorAll(".tile")].flatMap((tile) => {
    const parts = [...tile.querySelectorAll(".name, .hp, .best, :scope > .stars, .chip, .labels b")]
        .filter((part) => part.offsetWidth);
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const frame = tile.closest(".square").getBoundingClientRect();
    return parts.flatMap((part, place) => {
        const box = part.getBoundingClientRect();
        const sticksOut = Math.max(
            frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > 1;
        const under = parts.slice(place + 1).filter((other) => shared(box, other.getBoundingClientRect()) > 1);
        return [...under, ...(sticksOut ? [tile] : [])].map((other) => `${part.outerHTML} on .${other.className}`);
    });
})"""


SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".night *")]
    .filter((part) => part.offsetWidth > 1 && [...part.childNodes].some((node) => node.data?.trim()))
    .map((part) => parseFloat(getComputedStyle(part).fontSize) || Infinity))"""
SHORT = {"width": 640, "height": 280}


def crowded_position():
    """Seat 0 is to pick. One of its cards has a status, and is fading and in danger; another is in the wrong row."""
    for seed in range(1, 300):
        match, rng = fudaba.new_match("twinkle-master", seed, decks=["charge", "venom"]), Random(seed)
        while match.result is None:
            view = match.view(match.to_move)
            if view.seat == 0 and view.phase == "pick":
                own = [piece for piece in view.fields[0] if piece]
                beset = any(piece.fading and piece.status and piece.square in dangers(view, 0) for piece in own)
                if beset and any(not view.cards[piece.card].has_skills_at(piece.square) for piece in own):
                    return match
            match.play(rng.choice([move for move in view.moves if move.startswith("skill")] or view.moves))
    raise AssertionError("no such position")


def test_a_crowded_board_is_legible_at_every_size_and_danger_can_be_switched_off(visit):
    match = crowded_position()
    visitor = visit().resume(match)
    for switch in ("日本語", "English"):
        visitor.press(switch)
        for size in (SMALL, PHONE, TALL, SHORT, LANDSCAPE, DESKTOP):
            visitor.page.set_viewport_size(size)
            expect(visitor["#beside"]).to_have_count(int(size is DESKTOP))
            assert visitor.page.evaluate(OVERPRINTED) + visitor.misfits() == []
            assert visitor.page.evaluate(SMALLEST_TEXT) >= 11
    board = visitor[".board"].bounding_box()
    assert abs(board["x"] + board["width"] / 2 - DESKTOP["width"] / 2) < 2
    assert board["width"] >= DESKTOP["width"] / 2

    visitor.sees("Wrong row")
    signs = visitor[".chip.danger-sign:visible"]
    expect(signs).to_have_count(len(dangers(match.view(0), 0)))
    assert "in danger from" in visitor[".board"].aria_snapshot()
    visitor.page.set_viewport_size(SMALL)
    assert visitor[".square"].first.bounding_box()["height"] >= 44
    visitor.press("Hint")
    visitor[".dock.above"].wait_for()
    assert visitor.page.evaluate(OVERPRINTED) + visitor.misfits() == []

    visitor.open("settings")
    visitor["[name=danger][value=off]"].check()
    visitor.open("twinkle-master")
    visitor.sees("Wrong row")
    expect(signs).to_have_count(0)
    assert "danger" not in visitor[".board"].aria_snapshot()

    for address in ("learn", "puzzles/2b0089"):
        visitor.open(f"twinkle-master/{address}")
        visitor[".dock.lesson" if address == "learn" else "#puzzle"].wait_for()
        assert visitor[".square"].first.bounding_box()["height"] >= 44
        assert visitor.page.evaluate(OVERPRINTED) + visitor.misfits() == []
    assert "changed" not in visitor[".bar"].inner_text()


def test_a_blow_is_shown_over_the_board_and_leaves_with_it(visit):
    match, moves = turn_that(lambda _match, _moves, happened: "Defeated" in kinds(happened))
    visitor = visit(reduced_motion="no-preference").resume(match, players=(HUMAN, HUMAN))
    visitor.page.wait_for_function("() => document.querySelector('.tile .star-chart use').getBBox().width > 0")
    make(visitor, match, moves)
    visitor.page.evaluate("""() => {
        window.sprites = new Set();
        addEventListener("animationstart", ({ animationName }) => sprites.add(animationName));
        Element.prototype.remove = new Proxy(Element.prototype.remove, {
            apply: (remove, element) => element.matches(".effects") && !window.over || remove.call(element),
        });
    }""")
    visitor.tap("#main")
    visitor.page.wait_for_function("() => ['fx-ribbon', 'fx-word', 'fx-break'].every((name) => sprites.has(name))")
    expect(visitor[".square.striker"]).to_have_count(1)
    visitor.page.evaluate("window.over = true")
    visitor.tap("#back")
    expect(visitor[".effects"]).to_have_count(0)
