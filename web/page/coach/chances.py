"""How a winning chance is written."""


def percent(chance: float) -> str:
    """An estimate never claims certainty that it does not have."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"
