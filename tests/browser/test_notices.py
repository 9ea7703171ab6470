"""The licence notices in the one-file edition, which has no licences.txt beside it."""

from tools.site.paths import DIST


def test_the_one_file_edition_shows_the_notices_from_its_about_screen(visit, host):
    host.address = (DIST / "fudaba.html").as_uri()
    visitor = visit().open("about")
    visitor.press("Licences")
    visitor.tap("summary:has-text('Zstandard')")
    visitor.sees("Copyright (c) Meta Platforms")
    assert visitor["#screen"].evaluate("screen => screen.scrollWidth <= screen.clientWidth")
