"""A tour of every screen, for tests and for screenshots."""

from fudaba.friend import Side, read
from fudaba.journey.run import Run
from page.storage.saves import HUMAN
from tests.browser import battles, bouts
from tests.browser.past_matches import finished_save
from tests.browser.visitor import PREFIX, save_of
from tests.engine.journey.walking import at_wayside, before_a_mastery
from tests.page import journeying
from tests.page.storage import Profile
from tests.page.tapping import route

BOUT, FIRST, SECOND = bouts.before_a_chain()


def put(visitor, key, save):
    visitor.page.evaluate("([key, text]) => { localStorage[key] = text }", [PREFIX + key, save.text()])


def tour(visitor):
    """Goes to each in turn, and gives its name."""

    def go(address, ready="#title"):
        visitor.home().open(address)[ready].first.wait_for()

    def sheet(control):
        visitor.tap(control)
        visitor["dialog[open]"].wait_for()

    visitor.open()
    yield "home"

    put(visitor, "match:zenshinken", save_of(BOUT))
    go("zenshinken")
    yield "bout"
    for control in (f"#hand-{FIRST}", f"#hand-{SECOND}", "#main", "#do-hint"):
        visitor.tap(control)
    visitor["#take-hint"].wait_for()
    yield "bout-hint"
    for name in ("unseen", "do-log", "do-menu"):
        sheet(f"#{name}")
        yield name.removeprefix("do-")
        visitor.tap("#do-close_sheet")
    put(visitor, "match:zenshinken", save_of(BOUT, [HUMAN, HUMAN]))
    go("zenshinken")
    yield "curtain"

    battle, moves = battles.turn_that(
        lambda match, moves, _: len(moves) > 4 and moves[-1] == "effect" and match.view(0).round > 1
    )
    put(visitor, "match:twinkle-master", save_of(battle))
    go("twinkle-master")
    for count, gesture in enumerate(route(battle, moves)[:-1]):
        yield f"battle-{count}"
        battles.perform(visitor, gesture)
    yield "battle-confirm"
    sheet("#about")
    yield "character"

    for game in ("zenshinken", "twinkle-master"):
        save = finished_save(game, id=game)
        put(visitor, f"history:{game}", save)
        put(visitor, f"match:{game}", finished_save(game, players=["casual", HUMAN]))
        go(game)
        yield f"{game}-result"
        go(f"replay/{game}", ".dock.replay")
        yield f"{game}-review"
        for screen in ("learn", "new", "rules", "puzzles", "puzzles/daily"):
            go(f"{game}/{screen}")
            yield f"{game}-{screen}".replace("/", "-")

    for screen, game, wins in (
        ("road", "zenshinken", 1),
        ("meeting", "twinkle-master", 0),
        ("ending", "twinkle-master", 6),
    ):
        kept = journeying.advance(journeying.set_out(Profile().store, game, seed=wins), wins)
        put(visitor, f"run:{kept.name}", kept.stored)
        go(f"{kept.address}/{kept.run.ways[0].id}" if screen == "meeting" else kept.address)
        yield screen
    kept = journeying.set_out(Profile().store, seed=2)
    kept.fight(kept.run.ways[0])
    journeying.settle(kept, won=True)
    put(visitor, f"run:{kept.name}", kept.stored)
    go(kept.address)
    yield "run-result"
    visitor.tap("#go-on")
    visitor.tap("#offer-0")
    yield "offer"
    visitor.tap("#next")
    visitor.tap(".droppable")
    yield "swap"
    learner, offer, drop = before_a_mastery(range(300, 400))
    for screen, run in (
        ("starts", Run.begin("zenshinken", 100)),
        ("wayside", at_wayside("spring", seeds=range(200, 300))),
        ("offer-of-a-mastery", learner),
    ):
        kept = journeying.set_out(Profile().store, seed=run.seed)
        kept.step_to(run)
        put(visitor, f"run:{kept.name}", kept.stored)
        go(kept.address)
        yield screen
    for control in (f"#offer-{learner.offers.index(offer)}", "#next", f"[id='drop-{drop}']", "#take"):
        visitor.tap(control)
    visitor[".mastered"].wait_for()
    yield "mastered"

    for address in (
        "history",
        "history/zenshinken/matches",
        "settings",
        "twinkle-master/deck/venom",
        "twinkle-master/decks",
    ):
        go(address, ".history li" if address.startswith("history") else "#title")
        yield address.replace("/", "-")
    visitor.tap("[data-act=new]")
    visitor.tap(".option")
    yield "deck-builder"

    for address in ("about", "twinkle-master/invite"):
        go(address)
        yield address.replace("/", "-")
    visitor.tap("#start")
    visitor.tap("[data-act=qr]")
    yield "invitation-sent"
    host = Side.invite("zenshinken", name="Aki")
    go(f"friend/{host.code}")
    yield "invited"
    visitor.tap("#start")
    host.receive(read(visitor["#link"].input_value()))
    host.play("stance 01")
    go(f"friend/{host.code}", bouts.MY_MOVE)
    while visitor.look(f"{bouts.MY_MOVE}, #errand", "() => !document.querySelector('#errand')"):
        bouts.one_step(visitor)
    yield "friend-bout"
    for name, address in (("refused", f"friend/{host.code[:20]}"), ("friends", "friends")):
        go(address)
        yield name
    visitor.home()["#friends li"].first.wait_for()
    yield "home-with-friends"

    go("workshop")
    yield "workshop"
    for game in ("zenshinken", "twinkle-master"):
        go("workshop", f"#new-{game}")
        visitor.tap(f"#new-{game}")
        yield f"{game}-set"
        visitor.tap("#card-1")
        visitor["#done"].wait_for()
        if game == "twinkle-master":
            visitor.tap("#tab-skill2")
        yield f"{game}-card"
    go("workshop/dojo/print")
    yield "print"
    go("workshop/dojo/balance")
    visitor.tap("#run")
    visitor["progress[value]:not([value='0']):visible"].wait_for()
    visitor.tap("#stop")
    yield "balance"
