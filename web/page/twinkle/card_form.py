"""The form for a character: one tab for the card itself, and one for each skill and the ability."""

from functools import partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import ATTRIBUTES
from fudaba.twinkle.cardtext import attribute_name
from fudaba.twinkle.cells import SKILL_NUMBERS
from fudaba.twinkle.editing import ABILITY, Part
from fudaba.twinkle.vocabulary import HP_ALLOWED, STARS_ALLOWED
from page.play.card_sets import NamedSet
from page.twinkle.locales import _
from page.twinkle.pictures import drawing, portrait_names
from page.ui.actions import field, tap
from page.ui.widgets import button, choice, dropdown, icon, icon_button
from page.workshop.design import CardForm
from page.workshop.fields import stepper

_CARD, _PORTRAIT = "card", "portrait"


class CharacterForm(CardForm):
    tab = _CARD

    def start_from(self, cells: Cells, kept: NamedSet) -> None:
        super().start_from(cells, kept)
        self._parts = {name: Part(self.cells, name) for name in (*(f"skill{n}" for n in SKILL_NUMBERS), ABILITY)}

    def render(self) -> Child:
        skills = {f"skill{n}": _("Skill {n}", n=n) for n in SKILL_NUMBERS}
        names = {_CARD: _("Card"), _PORTRAIT: _("Portrait"), **skills, ABILITY: _("Ability")}
        tabs = (
            button("", tap(self.on_tab, tab), name, aria_pressed=tab == self.tab, id=f"tab-{tab}")
            for tab, name in names.items()
        )
        return [tag(".tabs", tabs), {_CARD: self._card, _PORTRAIT: self._portraits}.get(self.tab, self._part)()]

    def _number(self, label: str, column: str, allowed: range) -> Markup:
        cell = self.cells.get(column, "")
        return stepper(label, column, self.on_number, int(cell) if cell.isdecimal() else allowed[0], allowed)

    def _card(self) -> Child:
        return [
            self.name_fields(_("Name"), "name"),
            self.name_fields(_("Title"), "title"),
            self.choice(_("Attribute"), "attribute", {name: attribute_name(name) for name in ATTRIBUTES}),
            self._number("HP", "hp", HP_ALLOWED),
        ]

    def _portraits(self) -> Child:
        chosen, radio = self.cells.get("portrait", ""), field("portrait", partial(self.on_cell, "portrait"))
        options = (
            tag(
                "label",
                tag("input", type="radio", value=name, checked=name == chosen, aria_label=name or _("None"), **radio),
                tag("svg.portrait", drawing(name), aria_hidden=True) if name else icon("x"),
                title=name or _("None"),
            )
            for name in ("", *portrait_names())
        )
        return tag("fieldset.palette", tag("legend.unseen", _("Portrait")), options)

    def _part(self) -> Child:
        part, prefix = self._parts[self.tab], self.tab
        kinds = {kind: (label, "") for kind, label in menu.options.items()} if (menu := part.menu("kind")) else {}
        kind = choice(_("Kind"), f"{prefix}_kind", partial(part.choose, "kind"), kinds, part["kind"], ".keys-row")
        if not part.exists:
            return kind

        def menu_for(label: str, column: str) -> Child:
            menu, choose = part.menu(column), partial(part.choose, column)
            return menu is not None and dropdown(label, f"{prefix}_{column}", choose, menu.options, menu.chosen)

        return [
            kind,
            self.name_fields(_("Name"), prefix),
            tag(
                ".pair",
                menu_for(_("Used from"), "row"),
                self._number(_("Stars needed"), f"{prefix}_stars", STARS_ALLOWED),
            ),
            _clauses(part, _("What it does"), "does"),
            part.can_add_trait and button(".text", part.add_trait, icon("plus"), _("Add a trait"), id="add-trait"),
            menu_for(_("Target"), "target"),
            menu_for(_("Added effect"), "effect"),
            _clauses(part, _("Cost"), "cost"),
        ]

    def on_tab(self, tab: str) -> None:
        self.tab = tab

    def on_number(self, column: str, value: int) -> None:
        self.cells[column] = str(value)


def _clauses(part: Part, label: str, column: str) -> Child:
    def on_amount(name: str, amount: int) -> None:
        part.choose_clause(column, int(name.rpartition("-")[2]), amount=amount)

    menus = part.clause_menus(column)
    return [
        tag(
            ".trait",
            dropdown(label, f"{column}-{place}", partial(part.choose_clause, column, place), menu.options, menu.chosen),
            menu.amounts is not None
            and stepper(_("Amount"), f"{column}-{place}", on_amount, menu.amount, menu.amounts),
            len(menus) > 1 and icon_button("x", tap(part.drop_clause, column, place), _("Remove"), id=f"drop-{place}"),
            when={"lasting": part.lasting},
        )
        for place, menu in enumerate(menus)
    ]
