"""The two fighters. Their poses follow from the scene alone, and the styles move them from one to the next."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.core.events import Ended
from fudaba.core.markup import Child, tag
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import LANE_BITS
from fudaba.zenshinken.rules import NOVICE, PASSES_TO_DRAW
from fudaba.zenshinken.view import BoutView
from page.browser import dom
from page.play.players import Role, own_seat
from page.play.scene import Scene
from page.zenshinken.cards import lane_letter
from page.zenshinken.locales import _
from page.zenshinken.poses import block_of, stagger_of, strike_of
from page.zenshinken.turn import BoutTurn, latest_chain

PARTS = (
    *("sash", "l-hand", "l-sleeve", "r-foot", "r-shin", "r-thigh", "l-foot", "l-shin", "l-thigh"),
    *("trunk", "r-hand", "r-sleeve", "head"),
)
"""From the back to the front. The lead side is "l" and the rear side "r"."""
_BOX = "-90 -114 180 120"


def costume(scene: Scene[BoutView], seat: int) -> str:
    """The player is always the stray child. Two people at one device are the child and the Master."""
    player, own = scene.players[seat], own_seat(scene.players)
    if seat == (NOVICE if own is None else own):
        return "stray"
    if rival := player.rival:
        return rival.id
    return player.choice or ("pupil" if player.role is Role.FRIEND else "master")


def blow_in_sight(scene: Scene[BoutView]) -> events.Played | None:
    """A strike is held until its player does something else, so that a chain goes from blow to blow."""
    for event in reversed(scene.events):
        if isinstance(event, events.Played):
            return event
        drawn_unseen = isinstance(event, events.Drew) and not scene.deciding
        if not (drawn_unseen or (isinstance(event, Ended) and event.ending == events.PLAYED_OUT)):
            break
    return None


def pose(scene: Scene[BoutView], turn: BoutTurn, seat: int) -> str:
    """The winning blow lands, whatever the marks say."""
    view, blow = scene.view, blow_in_sight(scene)
    if blow and blow.seat == seat:
        return strike_of(view.cards[blow.card])
    if blow and (through := _landed(view, blow)):
        return stagger_of(through)
    if blow and blow.against:
        return block_of(view.cards[blow.card].marks)
    stance = turn.stance if seat == view.seat else view.stances[seat]
    return "bow" if stance is None else f"stance-{stance}"


def _landed(view: BoutView, blow: events.Played) -> int:
    return view.cards[blow.card].marks if view.ending == events.PLAYED_OUT else blow.through


def ring(scene: Scene[BoutView], turn: BoutTurn) -> Markup:
    view, blow = scene.view, blow_in_sight(scene)
    over = view.result is not None and not scene.deciding
    beat = sum(isinstance(event, events.Played) for event in scene.events) % 2
    fighters = []
    for seat in (view.seat, 1 - view.seat):
        side, worn, posed = "near" if seat == view.seat else "far", costume(scene, seat), pose(scene, turn, seat)
        doing = "striking" if blow and blow.seat == seat else posed.partition("-")[0]
        if blow and doing == "stance":
            doing = "wary"
        if blow or not over:
            fighters.append(_fighter(side, worn, posed, f"{doing}.beat-{beat}"))
        if over:
            ending = "bow" if view.result == "draw" else "won" if view.result == seat else "lost"
            fighters.append(_fighter(f"{side}-after", worn, ending, f"{side}.{ending}.after"))
    overlay = _blow(scene, blow) if blow else not over and _outer_lanes(view.cards.lanes)
    return tag(
        f".ring.as-{costume(scene, view.seat)}",
        tag(f".bout.as-{costume(scene, 1 - view.seat)}", _floor(), fighters, overlay, aria_hidden=True),
        _call(scene, blow),
        when={"finished": over and blow},
    )


def _drawing(name: str, classes: str = "") -> Markup:
    return tag(f"g.{classes or name}", tag("use", href=f"{dom.asset('fighters.svg')}#f-{name}"))


@lru_cache(maxsize=1)
def _floor() -> Markup:
    return tag("svg.ground", _drawing("floor", "wash"), viewBox=_BOX)


@lru_cache(maxsize=8)
def _body(worn: str) -> Markup:
    drawings = (f"{part}-{worn}" if part in ("head", "trunk") else part.split("-")[-1] for part in PARTS)
    return tag("g.body", _drawing("shadow"), map(_drawing, drawings, PARTS))


def _fighter(side: str, worn: str, posed: str, doing: str) -> Markup:
    return tag(f"svg.fighter.{side}.as-{worn}.in-{posed}.{doing}", _body(worn), viewBox=_BOX, id=f"fighter-{side}")


def _blow(scene: Scene[BoutView], blow: events.Played) -> Markup:
    """A streak along each lane that is struck, which ends in a splash or on a guard."""
    view = scene.view
    marks, landed = view.cards[blow.card].marks, _landed(view, blow)
    lanes = (
        tag(
            f"g.at-{lane}",
            _drawing("streak"),
            _drawing("splash") if landed & bit else blow.against and [_drawing("guard"), _drawing("spark")],
            when={"landed": landed & bit},
        )
        for lane, bit in LANE_BITS.items()
        if marks & bit
    )
    side = "near" if blow.seat == view.seat else "far"
    return tag(f"svg.blow.{side}", lanes, viewBox=_BOX, id=f"blow-{blow.seat}-{blow.card}")


def _outer_lanes(lanes: int) -> Child:
    """No lesson teaches these, so each is named at its height wherever the cards use it."""
    names = {"top": _("Top lane"), "bottom": _("Bottom lane")}
    return [
        tag(f"small.outer-lane.{lane}-lane", tag("b", lane_letter(LANE_BITS[lane])), name)
        for lane, name in names.items()
        if lanes & LANE_BITS[lane]
    ]


def _call(scene: Scene[BoutView], blow: events.Played | None) -> Child:
    """The referee's word."""
    view = scene.view
    if blow is None:
        return view.passes > 1 and tag("p.call.passes", _("Passes {n}/{limit}", n=view.passes, limit=PASSES_TO_DRAW))
    if view.ending == events.PLAYED_OUT:
        word = _("Final blow!")
    elif blow.against:
        word = _("Clean hit!") if blow.through else _("Blocked")
    else:
        return None
    length = len(latest_chain(scene))
    return tag(
        "p.call",
        tag("b", word, when={"hit": _landed(view, blow)}),
        length > 1 and tag("span.chain-count", _("{n}-card chain!", n=length)),
        when={"far": blow.seat != view.seat},
        id=f"call-{blow.seat}-{blow.card}",
    )
