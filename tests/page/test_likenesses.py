"""The journeys' own sheet of pictures."""

import re

from fudaba.journey.run import journey_of
from page.journey import parts
from page.twinkle.journey.look import LOOK as NIGHT
from page.zenshinken.journey.look import LOOK as ROAD
from tools.site import art

SHEET = art.journey_pictures().decode()
DRAWN = re.findall(r' id="([^"]+)"', SHEET)


def test_every_rival_has_a_face_and_every_picture_is_drawn_once(monkeypatch):
    monkeypatch.setattr(parts.dom, "asset", lambda name: name)
    shown = [ROAD.traveller(), ROAD.party("cleared"), ROAD.party("failed")]
    for look in (ROAD, NIGHT):
        for rival in journey_of(look.game).rivals.values():
            assert f"#j-rival-{rival.id}" in parts.medallion(rival)
            shown += [parts.medallion(rival), parts.medallion(rival, known=False), look.in_full(rival) or ""]
    assert set(re.findall(r'(?:href="[a-z.]*|url\()#([^")]+)', "".join([SHEET, *shown]))) <= set(DRAWN)
    assert len(DRAWN) == len(set(DRAWN))


def test_a_gradient_has_a_plain_colour_to_fall_back_on():
    fills = re.findall(r'fill="url\([^)]+\)([^"]*)"', SHEET)
    assert fills
    assert all(re.fullmatch(" #[0-9a-f]{6}", fallback) for fallback in fills)


def test_it_shares_no_name_with_the_sheets_beside_it_in_the_one_file_edition():
    assert not set(DRAWN) & set(re.findall(r' id="([^"]+)"', "".join(art.sky_pictures())))
