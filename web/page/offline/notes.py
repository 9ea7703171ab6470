"""What the page says about offline play and updates."""

from markupsafe import Markup

from fudaba.core.markup import join, tag
from page.browser.offline_cache import Readiness
from page.offline.locales import _


def readiness_line(readiness: Readiness) -> str:
    return {
        Readiness.SAVING: _("Getting ready for offline play…"),
        Readiness.INTERRUPTED: _("Not ready for offline play: waiting for a connection."),
        Readiness.READY: _("Ready for offline play."),
        Readiness.UNAVAILABLE: _("Offline play is not available in this browser."),
    }[readiness]


def update_offer() -> Markup:
    return join(_("A new version is ready."), " ", tag("button", _("Update"), type="button"))


def reload_offer() -> Markup:
    return tag("p", _("This version is out of date."), tag("button", _("Reload"), type="button"))


def offline_note() -> Markup:
    """For the About screen. offline.css shows the first sentence only once it is true."""
    return tag(
        "p",
        tag("span.once-offline-ready", _("This page already works offline."), " "),
        _("For a computer with no connection, all of Fudaba fits in one file."),
    )
