"""The form for a character: one tab for the card itself, and one for each skill and the ability."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import ATTRIBUTES, BOOST, DAMAGE, HEAL, MOST_STARS, SELF, STARS
from fudaba.twinkle.cardtext import attribute_name, effect_text, row_name, trait_text, whom_text
from fudaba.twinkle.editing import ABILITY, Part
from fudaba.twinkle.powers import Trait
from fudaba.twinkle.squares import ROW_NAMES
from fudaba.twinkle.vocabulary import SKILL_NUMBERS, amounts
from page.play.card_sets import NamedSet
from page.twinkle.cards import drawing, portrait_names
from page.twinkle.locales import _
from page.ui.actions import tap
from page.ui.markup import Child, tag
from page.ui.widgets import button, dropdown, icon, icon_button
from page.workshop.design import CardForm
from page.workshop.fields import name_fields, stepper

MOST_TRAITS = 4
_CARD, _PORTRAIT = "card", "portrait"


class CharacterForm(CardForm):
    def __init__(self, cells: Cells, kept: NamedSet) -> None:
        super().__init__(cells, kept)
        self.tab = _CARD
        self._displaced: dict[str, tuple[str, str]] = {}
        """By column: a cell that did not fit a choice, and what took its place."""

    def start_from(self, cells: Cells, kept: NamedSet) -> None:
        super().start_from(cells, kept)
        self._displaced = {}

    @property
    def part(self) -> Part:
        return Part(self.cells, self.tab)

    def render(self) -> Child:
        skills = {f"skill{n}": _("Skill {n}", n=n) for n in SKILL_NUMBERS}
        tabs = {_CARD: _("Card"), _PORTRAIT: _("Portrait"), **skills, ABILITY: _("Ability")}
        return [
            tag(
                ".tabs",
                (
                    button("", tap(self.on_tab, tab), name, aria_pressed=tab == self.tab, id=f"tab-{tab}")
                    for tab, name in tabs.items()
                ),
            ),
            {_CARD: self._card, _PORTRAIT: self._portraits}.get(self.tab, self._part)(),
        ]

    def _number(self, label: str, column: str, allowed: range) -> Markup:
        cell = self.cells.get(column, "")
        return stepper(label, "number", column, int(cell) if cell.isdecimal() else allowed[0], allowed)

    def _card(self) -> Child:
        return [
            name_fields(_("Name"), "name", self.cells),
            name_fields(_("Title"), "title", self.cells),
            self.choice(_("Attribute"), "attribute", {name: attribute_name(name) for name in ATTRIBUTES}),
            self._number("HP", "hp", amounts("hp #")),
        ]

    def _portraits(self) -> Child:
        chosen = self.cells.get("portrait", "")
        options = (_portrait_option(name, name == chosen, name or _("None")) for name in ("", *portrait_names()))
        return tag("fieldset.palette", tag("legend.unseen", _("Portrait")), options)

    def _part(self) -> Child:
        part, prefix = self.part, self.tab
        names = {"normal": _("Normal"), "spend": _("Spend"), "round": _("Round")}
        names |= {"automatic": _("Automatic"), "optional": _("Optional")}
        kind = self.choice(_("Kind"), f"{prefix}_kind", {"": _("None"), **{kind: names[kind] for kind in part.kinds}})
        if part["kind"] not in part.kinds:
            return kind
        targets = {reach.phrase: whom_text(reach) for reach in part.reaches}
        rows = {name: row_name(row) for row, name in enumerate(ROW_NAMES)}
        effects = {"": _("None"), **{effect: _effect_label(effect) for effect in part.effects}}
        return [
            kind,
            name_fields(_("Name"), prefix, self.cells),
            tag(
                ".pair",
                prefix != ABILITY and dropdown(_("Used from"), "cell", rows, part["row"], f"{prefix}_row"),
                self._number(_("Stars needed"), f"{prefix}_stars", range(MOST_STARS + 1)),
            ),
            self._traits(_("What it does"), "does"),
            part.lasting
            and len(part.traits("does")) < MOST_TRAITS
            and button(".text", self.on_add_trait, icon("plus"), _("Add a trait"), id="add-trait"),
            len(targets) > 1
            and dropdown(_("Target"), "cell", targets, part["target"] or SELF.phrase, f"{prefix}_target"),
            len(effects) > 1 and dropdown(_("Added effect"), "cell", effects, part["effect"], f"{prefix}_effect"),
            part["kind"] == "optional" and self._traits(_("Cost"), "cost"),
        ]

    def _traits(self, label: str, column: str) -> Child:
        part, lines = self.part, []
        traits = part.traits(column)
        for place, (phrase, amount) in enumerate(traits):
            name = f"{column}-{place}"
            options = {each: _phrase_label(part, column, each, amount) for each in part.phrases(column)}
            lines.append(
                tag(
                    ".trait",
                    dropdown(label, "phrase", options, phrase, name),
                    "#" in phrase and stepper(_("Amount"), "amount", name, amount, amounts(phrase)),
                    len(traits) > 1
                    and icon_button("x", tap(self.on_drop_trait, place), _("Remove"), id=f"drop-{place}"),
                    when={"lasting": part.lasting},
                )
            )
        return lines

    def on_tab(self, tab: str) -> None:
        self.tab = tab

    def on_cell(self, value: str, column: str) -> None:
        super().on_cell(value, column)
        if self.tab not in (_CARD, _PORTRAIT):
            self._tidy()

    def _tidy(self) -> None:
        """What one choice displaces comes back with the next that it fits, unless the player has since changed it."""
        for column in [column for column in self._displaced if column.startswith(self.tab)]:
            displaced, replacement = self._displaced.pop(column)
            if self.cells.get(column, "") == replacement:
                self.cells[column] = displaced
        before = dict(self.cells)
        self.part.tidy()
        for column, cell in before.items():
            if cell and (replacement := self.cells.get(column, "")) != cell:
                self._displaced[column] = cell, replacement

    def on_number(self, setting: str) -> None:
        column, value = setting.split("=")
        self.cells[column] = value

    def on_phrase(self, phrase: str, name: str) -> None:
        self._change_trait(name, phrase, None)

    def on_amount(self, setting: str) -> None:
        name, amount = setting.split("=")
        self._change_trait(name, None, int(amount))

    def _change_trait(self, name: str, phrase: str | None, amount: int | None) -> None:
        column, place = name.split("-")
        traits = self.part.traits(column)
        old = traits[int(place)]
        traits[int(place)] = Trait(old.phrase if phrase is None else phrase, old.amount if amount is None else amount)
        self.part.set_traits(column, traits)
        self._tidy()

    def on_add_trait(self) -> None:
        self.part.set_traits("does", [*self.part.traits("does"), Trait("guard #")])

    def on_drop_trait(self, place: str) -> None:
        traits = self.part.traits("does")
        del traits[int(place)]
        self.part.set_traits("does", traits)


def _phrase_label(part: Part, column: str, phrase: str, amount: int) -> str:
    if column == "cost":
        return {"": _("None"), STARS: _("Stars")}.get(phrase, "HP")
    if part.lasting:
        return trait_text(Trait(phrase, amount or amounts(phrase)[0]), _("Each target"))
    return {DAMAGE: _("Damage"), HEAL: _("Heal"), STARS: _("Give stars"), BOOST: _("Boost an attack")}[phrase]


def _effect_label(phrase: str) -> str:
    colour, _space, effect = phrase.partition(" ")
    text = effect_text(effect)
    return _("{effect} (red, 1 star)", effect=text) if colour == "red" else _("{effect} (blue, free)", effect=text)


@lru_cache(maxsize=256)
def _portrait_option(name: str, chosen: bool, label: str) -> Markup:
    field = tag("input", type="radio", name="portrait", value=name, checked=chosen, data_input="cell", aria_label=label)
    return tag("label", field, tag("svg.portrait", drawing(name), aria_hidden=True) if name else icon("x"), title=label)
