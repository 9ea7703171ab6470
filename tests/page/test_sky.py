"""Twinkle Master's portraits and constellations."""

import re
from dataclasses import replace

from fudaba.twinkle.cards import Name
from fudaba.twinkle.journey.characters import pool
from page.twinkle import pictures
from page.twinkle.sounds import SOUNDS
from tools.site import art, sky

CARDS = {card.id: card for card in pool()}


def test_every_picture_that_the_page_names_is_in_one_of_the_sheets_once():
    sheets = "".join(art.sky_pictures())
    drawn = re.findall(r' id="([^"]+)"', sheets)
    named = [pictures.portrait(card) + pictures.star_chart(card) for card in CARDS.values()]
    named += [pictures.drawing(name) for name in pictures.elements()]
    wanted = set(re.findall(r'(?:href="|url\()#([^")]+)', "".join([sheets, *named])))
    wanted |= {f"c-{number}" for number in range(pictures.UNNAMED_SKIES)}
    wanted |= {f"fx-{element}" for element in pictures.elements().values()}
    assert wanted <= set(drawn)
    assert len(drawn) == len(set(drawn))
    assert pictures.UNNAMED_SKIES == sky.UNNAMED_SKIES
    assert set(pictures.elements().values()) <= set(SOUNDS)


def test_every_character_has_a_portrait_and_a_place_in_the_sky():
    assert all(card.portrait in pictures.elements() and pictures.star_of(card) for card in CARDS.values())
    homes = {name: pictures.star_of(CARDS[name]).constellation.en for name in ("regulus", "subaru", "mira", "gemma")}
    assert homes == {"regulus": "Leo", "subaru": "Taurus", "mira": "Cetus", "gemma": "Corona Borealis"}


def test_orion_stands_as_in_the_sky():
    betelgeuse, rigel = (pictures.star_of(CARDS[name]) for name in ("betelgeuse", "rigel"))
    assert betelgeuse.x < rigel.x
    assert betelgeuse.y < rigel.y


def test_anyones_character_has_a_constellation_only_if_it_is_named_after_a_star():
    def called(**name):
        return replace(CARDS["regulus"], name=Name(**name))

    assert pictures.star_of(called(ja="ミモザ")).figure == pictures.star_of(called(en="ACRUX")).figure == "Cru"
    assert pictures.star_of(called(en="Bob")) is pictures.star_of(called(en="Spark")) is None
    assert (
        pictures.star_of(called(en="Mira+")) == pictures.star_of(called(ja="ミラ↓")) == pictures.star_of(CARDS["mira"])
    )
    assert "own-star" not in pictures.star_chart(called(en="Bob"))


def test_the_editor_offers_no_portrait_of_the_journey():
    offered = pictures.portrait_names()
    assert len(set(offered)) == len(offered) == 72
    assert CARDS["pollux"].portrait not in offered
