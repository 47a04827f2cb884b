"""What an animal's build and temper mean: its tactics, and whether it will fight at all."""

from enum import StrEnum


class BodyPlan(StrEnum):
    HUNTER = "four-legged hunter"
    SNAKE = "snake"
    CONSTRICTOR = "constrictor"
    BIRD = "bird"
    FISH = "fish"


class Temper(StrEnum):
    TIMID = "timid"
    PREDATOR = "predator"
    ORNERY = "ornery"
    FEARLESS = "fearless"
    NESTING = "nesting"


class Provocation(StrEnum):
    """The exceptions to an animal's fear of people."""

    MOTHER = "With young"
    NEST = "At its nest"
    MAN_EATER = "Man-eater"
    UNAFRAID = "Too dull or strong to fear"
    TEMPER = "In a temper"


_WHEN_HOSTILE = {
    Temper.TIMID: "It flees, and fights only if cornered.",
    Temper.PREDATOR: "It threatens and draws off, unless it is hungry and sees a straggler.",
    Temper.ORNERY: "It charges.",
    Temper.FEARLESS: "It attacks: it has no fear of people.",
    Temper.NESTING: "It attacks near its nest, and otherwise keeps away.",
}
_OTHERWISE = {
    Temper.ORNERY: "It stands its ground, and goes on grazing.",
    Temper.FEARLESS: "It ignores the party.",
}


def will_it_fight(temper: Temper, *, hostile: bool, provoked: bool) -> str:
    """Most animals run from people, whatever their mood."""
    if not hostile:
        return _OTHERWISE.get(temper, "It keeps its distance.")
    return "It stands and fights." if provoked else _WHEN_HOSTILE[temper]
