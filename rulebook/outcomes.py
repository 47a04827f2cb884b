"""What a row of an encounter table, or of the GM's own, can hold."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from rulebook.clock import Season
from rulebook.dice import Dice


class Holds(StrEnum):
    SPECIES = "species"
    HUMANS = "humans"
    """Of the class that it names, or else by the Humans column."""
    CARD = "card"
    DECK = "deck"
    TABLE = "table"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class Part:
    holds: Holds
    name: str = ""
    """The name that it was written under, or the text itself."""
    slugs: tuple[str, ...] = ()
    """One species, or several for a further die to pick among."""
    pk: int = 0
    number: Dice | None = None


@dataclass(frozen=True, slots=True)
class Moment:
    night: bool
    season: Season


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """With no parts, nothing happens."""

    parts: tuple[Part, ...] = ()
    light: Literal["day", "night"] | None = None
    seasons: tuple[Season, ...] = ()
    once: str = ""
    """If it happens only once: what it is remembered by."""

    @property
    def only(self) -> str:
        """`night, winter, once`."""
        return ", ".join(filter(None, [self.light, *self.seasons, self.once and "once"]))

    def suits(self, moment: Moment) -> bool:
        in_its_light = self.light in {None, "night" if moment.night else "day"}
        return in_its_light and (not self.seasons or moment.season in self.seasons)

    def never_with(self, other: "Outcome") -> bool:
        moments = (Moment(night, season) for night in (False, True) for season in Season)
        return not any(self.suits(moment) and other.suits(moment) for moment in moments)


HUMANS = Outcome(parts=(Part(Holds.HUMANS),))


def meeting(*slugs: str) -> Outcome:
    return Outcome(parts=(Part(Holds.SPECIES, slugs=slugs),))
