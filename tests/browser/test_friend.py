"""Matches by link between separate browser profiles."""

import json
import pkgutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.friend import Side, read, wire
from page.storage.friends import StoredFriendMatch
from tests.browser.friends import (
    MY_TURN,
    accept,
    begun,
    exchange,
    follow,
    link_of,
    same_record,
    take_turn,
)
from tests.browser.test_access import AXE, FINDINGS, SMALL_TARGETS
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE
from tests.engine.friend.pairs import TWINKLE, ZENSHINKEN, Pair, altered

SHARE = "navigator.share = async (data) => { window.shared = data }"
# The friend's moves are shown only for a moment, which a test could miss.
COUNT_WAITING_TABLES = """() => {
    window.waitingTables = 0;
    const count = () => (waitingTables += document.querySelectorAll(".table[data-step=wait]").length);
    new MutationObserver(count).observe(document.querySelector("#screen"), { childList: true });
}"""


def holding(visitor, side):
    kept = StoredFriendMatch(
        side=side.text(), game=side.terms.game.name, friend=side.friend, seen=len(side.match.steps)
    )
    return visitor.keep(f"friend:{side.id}", kept.text()).open(f"friends/{side.id}")


def link(visitor, code):
    return f"{visitor.host.address}#/friend/{code}"


def stored(visitor):
    return visitor.page.evaluate("() => Object.entries(localStorage).filter(([key]) => key.includes(':friend:'))")


def test_a_whole_match_by_link_ends_in_a_record_that_the_review_opens(visit):
    host, guest, links = begun(visit, ZENSHINKEN, 400)
    assert max(map(len, links)) < 300
    assert all("/?openExternalBrowser=1#/" in sent for sent in links)
    assert host["#do-hint"].count() == 0
    same_record(host, guest)
    guest.sees("Aki")
    guest.tap(".history a")
    expect(guest[".table.watching"]).to_be_visible()


def test_a_turn_is_played_out_saved_shared_and_listed(visit):
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(4)
    visitor = visit()
    visitor.context.add_init_script(SHARE)
    holding(visitor, pair.receiver)
    pair.move()
    visitor.page.evaluate(COUNT_WAITING_TABLES)
    follow(visitor, link(visitor, pair.sender.code))
    expect(visitor[MY_TURN]).to_be_visible()
    assert visitor.page.evaluate("waitingTables") > 0
    hidden = pair.sender.match.view(pair.sender.seat).hand
    assert not any(f"{pair.sender.seat}-{card}" in visitor["#screen"].inner_html() for card in hidden)

    visitor.home().sees("Your turn")
    visitor.tap("#friends a")
    sent = take_turn(visitor, ZENSHINKEN)
    table = visitor[".table"].aria_snapshot()
    expect(visitor["#do-undo"]).to_be_disabled()
    visitor.reload()
    assert (link_of(visitor), visitor[".table"].aria_snapshot()) == (sent, table)
    visitor.home().sees("Send your link")
    visitor.tap("#friends a")
    visitor.press("Send")
    visitor.sees("Waiting for a link from ベン.")
    assert visitor.page.evaluate("shared") == {"url": sent}
    visitor.home().sees("Their turn")


def test_each_bad_link_says_what_is_wrong_and_changes_nothing(visit):
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(4)
    turn, code = pair.move(), pair.guest.code
    visitor = holding(visit(), pair.host)
    before, other = stored(visitor), Pair(ZENSHINKEN, seed=2).exchange(3)
    for text, message in {
        code[:-9]: "cut short",
        code[:40] + "ab"[code[40] == "a"] + code[41:]: "altered on the way",
        pair.codes[3]: "already opened",
        pair.codes[1]: "old link",
        pair.codes[4]: "your own link",
        wire.wrap(replace(turn, number=7).body()): "follows a turn",
        wire.wrap(replace(turn, steps=(0,)).body()): "rules do not allow",
        wire.wrap(replace(other.host.invitation, cards=bytes(8)).body()): "card set that you do not have",
        wire.wrap(replace(other.host.invitation, game=9).body()): "newer Fudaba",
        other.codes[3]: "Messaging apps often open links in their own browser",
    }.items():
        follow(visitor, link(visitor, text))
        visitor.sees(message)
    visitor.open(f"friends/{pair.host.id}").tap("#do-exchange")
    visitor["#field-paste"].fill(other.codes[3])
    visitor.sees("belongs to another match")
    assert stored(visitor) == before
    visitor["#field-paste"].fill(f"ほら！ {link(visitor, code[:50])}\n{code[50:].upper()}")
    expect(visitor[MY_TURN]).to_be_visible()
    for name in ("Menu", "Resign", "Resign", "Menu", "Remove", "Remove"):
        visitor.press(name)
    follow(visitor, link(visitor, code))
    visitor.sees("You have removed that match")


def test_a_second_tab_takes_over_and_the_first_follows_it(visit):
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(4)
    visitor = holding(visit(), pair.host)
    pair.move()
    first, visitor.page = visitor.page, visitor.context.new_page()
    follow(visitor, link(visitor, pair.guest.code))
    sent = take_turn(visitor, ZENSHINKEN)
    visitor.page = first
    visitor.sees("in another tab")
    expect(visitor["#send"]).to_have_attribute("data-arg", sent)


def test_a_battle_by_link_ends_in_a_resignation_that_is_verified_on_both_sides(visit):
    host, guest, links = begun(visit, TWINKLE, 8)
    assert max(map(len, links)) < 300
    winner, loser = guest, host  # The host sent the last link.
    for name in ("Menu", "Resign", "Resign"):
        loser.press(name)
    assert loser["#review"].count() == 0
    assert len(exchange(loser, winner, TWINKLE)) == 2
    winner.sees("You win!")
    loser.sees("played fairly")
    same_record(loser, winner)


def test_an_invitation_with_custom_cards_is_played_with_the_guests_copy_of_them(visit):
    file = pkgutil.get_data("fudaba.twinkle", "starlight.csv")
    rows = [row | {"id": f"my-{row['id']}"} for row in fudaba.read_cards(TWINKLE, file)]
    host, kept = Side.invite(TWINKLE, cards=rows), {"format": 1, "game": TWINKLE, "name": "Mine", "cards": rows}
    guest = visit().keep("set:1", json.dumps(kept))
    accept(guest, link(guest, host.code))
    host.receive(read(link_of(guest)))
    host.resign()
    follow(guest, link(guest, host.code))
    host.receive(read(link_of(guest)))
    assert all(card.startswith("my-") for deck in host.verified.setup["decks"] for card in deck)


def test_a_cheat_is_named_and_voids_the_match(visit):
    pair = Pair(ZENSHINKEN).exchange(5)
    visitor = holding(visit(), pair.receiver)
    pair.sender.resign()
    turn = pair.sender.latest
    follow(visitor, link(visitor, wire.wrap(altered(turn, reveal=replace(turn.reveal, key=bytes(16))).body())))
    visitor.sees("revealed a secret or a deck other than the one it began with")
    visitor.open("history").sees("Your finished matches will be here.")


@pytest.mark.parametrize(("size", "language", "theme"), [(PHONE, "ja", "light"), (DESKTOP, "en", "dark")])
def test_the_screens_are_accessible_and_names_stay_text(visit, size, language, theme):
    visitor, found, name = visit(size, language, color_scheme=theme), {}, "<img src=x>&lt;"
    visitor.context.add_init_script(AXE)

    def look(screen):
        found[screen] = visitor.page.evaluate(FINDINGS) + visitor.page.evaluate(SMALL_TARGETS)
        found[screen] += ["too wide"] * visitor["#screen"].evaluate("all => all.scrollWidth > all.clientWidth")

    pair = Pair(ZENSHINKEN).exchange(6)
    pair.move()
    holding(visitor, pair.sender)
    look("table")
    for other in (LANDSCAPE, size):
        visitor.page.set_viewport_size(other)
        found["table"] += visitor.misfits()
    for control in ("#do-exchange", "[data-act=qr]"):
        visitor.tap(control)
    look("links")
    host = Side.invite(TWINKLE, name=name, step_cost=2)
    follow(visitor, link(visitor, host.code))
    visitor.sees(name)
    look("invitation")
    visitor.tap("#start")
    look("lobby")
    host.receive(read(link_of(visitor)))
    for address in ("zenshinken/invite", "friend/6e", "friends", ""):
        visitor.open(address)
        look(address)
    visitor.sees(name)
    assert {screen: problems for screen, problems in found.items() if problems} == {}
