"""Words and signs as people type and read them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣", "-"))
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")

NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"


def plain_signs(text: str) -> str:
    """Any dash becomes a hyphen, and wide digits and odd spaces become plain ones."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip()


def fold(text: str) -> str:
    """The words of `text` without case, accents or punctuation, for matching."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(_WORD.findall(text.casefold().replace("'", "").replace("’", "")))


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def number(amount: float) -> str:
    """`1,500` and `17.5`."""
    return f"{amount:,.2f}".rstrip("0").rstrip(".")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def with_times(counts: Mapping[str, int]) -> list[str]:
    """`bite`, `claw × 2`."""
    return [name if times == 1 else f"{name} × {times}" for name, times in counts.items()]


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(names) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def sentence(text: str) -> str:
    """A capital first letter, leaving the rest alone."""
    return text[:1].upper() + text[1:]


def mid_sentence(name: str) -> str:
    """`Dire wolf` loses its capital. A name with another capital in it is left as written."""
    return name.lower() if name[1:] == name[1:].lower() else name


def with_article(name: str) -> str:
    return f"{'an' if re.match('(?!uni|eu)[aeiou]', fold(name)) else 'a'} {name}"


def percent(chance: float) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    share = round(100 * chance, 6)
    return "<1%" if 0 < share < 1 else ">99%" if 99 < share < 100 else f"{abs(share):.0f}%"


_PLURALS = (
    ("(?<=l|r)f$", "ves"),
    ("(?<!hu)(?<!sha)man$", "men"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(s|x|z|ch|sh)$", r"\1es"),
)


def plural_of(name: str) -> str:
    ending, plural = next((rule for rule in _PLURALS if re.search(rule[0], name)), ("$", "s"))
    return re.sub(ending, plural, name)
