"""The house rulings that a battle may change, in words."""

from collections.abc import Mapping
from dataclasses import asdict

from fudaba.twinkle.options import CHOICES, Options
from page.twinkle.locales import _

OURS = {name: value for name, value in asdict(Options()).items() if name != "beginner"}


def wordings() -> dict[str, tuple[str, dict[str, str]]]:
    """Each ruling's label, and the words for its values."""
    allowed = {"True": _("allowed"), "False": _("not allowed")}
    rulings = {
        "opening_cards": (_("Cards each side starts with (TH1)"), {}),
        "fifth_star": (_("A fifth star (TH3)"), {"vanish": _("makes the card vanish"), "cap": _("is not gained")}),
        "summon_stars": (_("Stars on a summoned card (TH5)"), {}),
        "summon_ready": (_("A summoned card (TH5)"), {"True": _("can act at once"), "False": _("acts next round")}),
        "step_cost": (_("Stars for a step (TH6)"), {}),
        "status_lasts": (
            _("Sick and Locked last (TH10)"),
            {"cured": _("until cured"), "round": _("until the round ends")},
        ),
        "trade_places": (_("Trading places with an ally (TH22)"), allowed),
        "make_room": (_("Making room for a new card (TH23)"), allowed),
    }
    return {
        name: (label, words or {str(number): str(number) for number in CHOICES[name]})
        for name, (label, words) in rulings.items()
    }


def changed(values: Mapping[str, object]) -> list[str]:
    """A line for each ruling that is not ours."""
    names = [name for name in OURS if values[name] != OURS[name]]
    words = wordings() if names else {}
    return [_("{ruling}: {value}", ruling=words[name][0], value=words[name][1][str(values[name])]) for name in names]
