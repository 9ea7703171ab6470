"""Two people in separate browser profiles, who pass links by hand."""

import re

import fudaba
from tests.browser import battles, bouts

STEPS = {"zenshinken": bouts.one_step, "twinkle-master": battles.one_step}
MY_TURN = ".table:not([data-step=wait])"
TO_SEND = "#send, #link"


def invite(host, game, name="Aki", way="#start"):
    host.open(f"{game}/new").tap("#invite")
    host["#field-name"].fill(name)
    host.tap(way)


def accept(guest, link, name="Ben"):
    follow(guest, link)
    guest["#field-name"].fill(name)
    guest.tap("#start")


def follow(visitor, link):
    visitor.page.goto(link)
    visitor.wait_until_playable()


def link_of(visitor):
    return visitor.look(TO_SEND, "found => found.dataset.arg ?? found.value")


def take_turn(visitor, game):
    """Plays until there is a link to send, and gives it; None if the match is over and nothing is owed."""
    while visitor.look(f"{MY_TURN}, {TO_SEND}, #review", "found => found.matches('.table')"):
        STEPS[game](visitor)
    assert not visitor[".table"].count() or visitor.misfits() == []
    return link_of(visitor) if visitor[TO_SEND].count() else None


def exchange(first, second, game, most=400):
    """`first` has the turn. Gives the links that were sent."""
    links = []
    while len(links) < most and (link := take_turn(first, game)):
        links.append(link)
        follow(second, link)
        second.page.wait_for_url(re.compile("#/friends/"))
        first, second = second, first
    return links


def begun(visit, game, links=0, **options):
    host, guest = visit(**options), visit(**options)
    invite(host, game)
    accept(guest, invitation := link_of(host))
    return host, guest, [invitation, *exchange(guest, host, game, links)]


def same_record(*visitors):
    """Each has the match in their history, and it is the same, whole match."""
    records = set()
    for visitor in visitors:
        visitor.open("history").tap("[data-act=more]")
        with visitor.page.expect_download() as download:
            visitor.tap("[data-act=download]")
        records.add(download.value.path().read_text(encoding="utf-8"))
    (record,) = records
    assert fudaba.load_match(record).result is not None
