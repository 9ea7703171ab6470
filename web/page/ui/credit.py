"""Who drew the portraits. Their licence asks for this wherever they are shown or printed."""

from page.locales import _

ARTISTS = "Delapouite, Lorc, Cathelineau, Carl Olsen, Caro Asercion, DarkZaitzev, Faithtoken, Sbed, Skoll, Willdabeast"


def portrait_credit() -> str:
    return _("Portraits from game-icons.net (CC BY 3.0), by {artists}", artists=ARTISTS)
