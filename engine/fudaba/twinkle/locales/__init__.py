from typing import NamedTuple

from fudaba.core.language import catalog

_, ngettext = catalog(__name__)


class Message(NamedTuple):
    """A message that is translated only when it is called, so that card data can hold it.

    Import it as `_`, or as `ngettext` for one with a plural: those are the names that the catalog is made from.
    """

    one: str
    many: str = ""

    def __call__(self, n: int = 0, **fields: object) -> str:
        return self.agreeing(n, n=n, **fields)

    def agreeing(self, count: int, /, **fields: object) -> str:
        return ngettext(self.one, self.many, count, **fields) if self.many else _(self.one, **fields)
