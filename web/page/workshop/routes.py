import re
from functools import partial

from page.play.screen import Opener, Shell
from page.storage.merging import is_name
from page.workshop.balance import BalanceScreen
from page.workshop.card_editor import CardEditor
from page.workshop.design import Designs
from page.workshop.printing import PrintScreen
from page.workshop.set_editor import SetEditor
from page.workshop.set_list import SetList

_CARD_NUMBER = re.compile("[0-9]{1,4}")


def opener_for(shell: Shell, designs: Designs, path: list[str]) -> Opener | None:
    """`path` is what follows `workshop`."""
    match path:
        case []:
            return partial(SetList, shell, designs)
        case [set_id, *_] if not is_name(set_id):
            return None
        case [set_id]:
            return partial(SetEditor, shell, designs, set_id)
        case [set_id, "balance"]:
            return partial(BalanceScreen, shell, designs, set_id)
        case [set_id, "print"]:
            return partial(PrintScreen, shell, designs, set_id)
        case [set_id, number] if _CARD_NUMBER.fullmatch(number):
            return partial(SetEditor, shell, designs, set_id, int(number))
        case [set_id, "card", number] if _CARD_NUMBER.fullmatch(number):
            return partial(CardEditor, shell, designs, set_id, int(number))
    return None
