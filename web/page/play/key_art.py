"""A game's picture and its line of introduction, borrowed from its card on the first screen."""

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from page.browser import dom


def key_art(game: str) -> Markup:
    return tag(f"svg.key-art.of-{game}", tag("use", href=f"#{game}-art"), aria_hidden=True)


def pitch(game: str) -> str:
    """Without the length of a match, which holds only against the computer."""
    return dom.text_of(f"#{game} .pitch .{language()} > span")


def game_plate(game: str, *words: Child) -> Markup:
    """The picture, beside the game's name and these words."""
    return tag("section.game-plate", key_art(game), tag("", tag("h2", game_named(game).title()), words))
