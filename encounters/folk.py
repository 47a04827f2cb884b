"""Finds the species, or the class of humans, that a GM has typed the name of."""

import re
from difflib import get_close_matches
from itertools import islice

from bestiary.catalogue import Catalogue
from rulebook.dice import Dice, looks_like_dice
from rulebook.dice.odds import chances_of
from rulebook.encounter import Folk
from rulebook.errors import RuleError
from rulebook.humans import HUMAN_CLASSES, HumanClass
from rulebook.species import LARGEST_GROUP
from rulebook.text import fold, listed, plain_signs

_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_COUNTING.split(), 1)}
_HUMANS: dict[str, tuple[str, Folk]] = {
    fold(name): ("", people)
    for people in HUMAN_CLASSES.values()
    for name in (people.name, people.plural, people.alone)
    if name
}


def number_dice_in(text: str) -> Dice:
    dice = Dice.parse(text)
    if max(chances_of(dice.tree)) > LARGEST_GROUP:
        raise RuleError(
            f"A group met is at most {LARGEST_GROUP:,}, and {dice.printed} can be more."
        )
    return dice


def evenly_between(low: int, high: int) -> str:
    """`2-8` as a die. There is none for a span that runs backwards, or that would be a D66."""
    sides = high - low + 1
    return f"D{sides}" + f"{low - 1:+}" * (low != 1) if sides > 0 and sides != 66 else ""


def split_number(typed: str) -> tuple[str, str]:
    """The number or dice, if any, and the name."""
    if after := re.fullmatch(r"(.+?)\s+[x×]\s*([0-9][0-9,]*)", typed, re.IGNORECASE):
        return after[2], after[1]
    first, _, name = typed.partition(" ")
    first = str(_NUMBER_WORDS.get(first.lower(), first)).rstrip("xX×")
    if (span := re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", plain_signs(first))) and name:
        first = evenly_between(int(span[1]), int(span[2])) or first
    is_number = first.replace(",", "").isdecimal() or looks_like_dice(first)
    return (first, name.strip().removeprefix("x ")) if name and is_number else ("", typed)


def human_class(typed: str) -> HumanClass | None:
    _, people = _HUMANS.get(fold(typed), ("", None))
    return people if isinstance(people, HumanClass) else None


def is_folk(catalogue: Catalogue, typed: str) -> bool:
    name = fold(typed)
    return name in catalogue.by_name or name in _HUMANS


def find_folk(catalogue: Catalogue, typed: str) -> tuple[str, Folk]:
    """A whole name or plural, or a part that fits only one. Humans have no slug."""
    wanted = fold(typed)
    if found := catalogue.by_name.get(wanted) or _HUMANS.get(wanted):
        return found
    names = suggest_folk(catalogue, typed)
    if len(names) == 1:
        return find_folk(catalogue, names[0])
    if wanted in {"human", "humans"}:
        raise RuleError(
            f"Which humans? Try {listed((p.plural for p in HUMAN_CLASSES.values()), 'or')}."
        )
    near = names[:4] or get_close_matches(wanted, [*_HUMANS, *catalogue.by_name], n=1)
    hint = f"Did you mean {listed(near, 'or')}?" if near else "Pick a name from the list."
    raise RuleError(f"The bestiary has no “{typed}”. {hint}")


def suggest_folk(catalogue: Catalogue, typed: str) -> list[str]:
    wanted = fold(typed)
    fitting = (
        folk.name
        for names in (_HUMANS, catalogue.by_name)
        for name, (_, folk) in names.items()
        if wanted in name
    )
    return sorted(set(islice(fitting, 60)))
