"""Money. Sums are held in farthings, so that nothing is ever rounded."""

import re
from decimal import Decimal

from rulebook.errors import RuleError
from rulebook.text import NUMBER, counted, plain_signs

PENNY = 4
SHILLING = 12 * PENNY
GUINEA = 21 * SHILLING
LARGEST_SUM = 10**12 * PENNY

COINS = (
    (GUINEA, "guinea", "guineas"),
    (SHILLING, "shilling", "shillings"),
    (PENNY, "penny", "pennies"),
    (1, "farthing", "farthings"),
)
UNITS = {
    **{name: worth for worth, *names in COINS for name in names},
    **dict.fromkeys(("gn", "tg"), GUINEA),
    **dict.fromkeys(("gs", "gold shilling", "gold shillings"), SHILLING),
    **dict.fromkeys(("sp", "p", "pence", "silver", "silver penny", "silver pennies"), PENNY),
    "cf": 1,
}
UNCLEAR = ("g", "gp", "gold", "s")
_UNIT = "|".join(sorted([*UNITS, *UNCLEAR], key=len, reverse=True))
_SUM = re.compile(rf"\s*((?:{NUMBER})(?:\.[0-9]+)?)\s*({_UNIT})\b[.,:;]?", re.IGNORECASE)


def in_coins(farthings: int) -> str:
    """`1 guinea 3 shillings 4 pennies`."""
    left, parts = abs(farthings), []
    for worth, one, many in COINS:
        number, left = divmod(left, worth)
        if number:
            parts.append(counted(number, one, many))
    return ("−" if farthings < 0 else "") + (" ".join(parts) or "nothing")


def in_pennies(farthings: int) -> str:
    return f"{Decimal(farthings) / PENNY:,} sp".replace("-", "−")


def read_payment(text: str) -> tuple[int, str] | None:
    """The sum and the reason in `-40sp a mule` or `+2 guineas 5 sp`. Other text is no payment."""
    sign, rest = plain_signs(text[:1]), text[1:]
    if sign not in {"+", "-"} or not _SUM.match(rest):
        return None
    total = Decimal()
    while match := _SUM.match(rest):
        if match[2].lower() in UNCLEAR:
            raise RuleError(
                f"“{match[2]}” could be more than one coin. Use sp, gs (12 sp) or guineas."
            )
        total += Decimal(match[1].replace(",", "")) * UNITS[match[2].lower()]
        rest = rest[match.end() :]
    if total > LARGEST_SUM or total % 1:
        raise RuleError(f"A sum is a whole number of farthings, up to {in_pennies(LARGEST_SUM)}.")
    return int(total) * (-1 if sign == "-" else 1), rest.strip()
