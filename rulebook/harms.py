"""The kinds of harm, and the words that a GM may type for each."""

from enum import StrEnum

from rulebook.text import fold


class Harm(StrEnum):
    """What a power can ward off, or give way to."""

    WEAPONS = "weapons"
    MAGIC_WEAPONS = "magic weapons"
    SPELLS = "spells"
    SILVER = "silver"
    COLD_IRON = "cold iron"
    FIRE = "fire"
    WATER = "water"
    EARTH = "earth"
    AIR = "air"
    COLD = "cold"
    SUNLIGHT = "sunlight"
    POISON = "poison"
    GAZE = "gaze"
    FEAR = "fear"
    STUN = "stun"
    CLASS_A = "class A"
    GRIEVOUS_INJURY = "grievous injury"
    CUTTING = "cutting"
    AREA = "area"
    DRAIN = "drain"
    BASILISK = "basilisk"

    @property
    def word(self) -> str:
        """What a GM calls it."""
        return {Harm.MAGIC_WEAPONS: "magic", Harm.SPELLS: "spell"}.get(self, self.value)


SPECIAL_BLOWS = (Harm.FIRE, Harm.MAGIC_WEAPONS, Harm.SILVER, Harm.COLD_IRON)
_HARM_WORDS = {
    **{fold(word): harm for harm in Harm for word in (harm.value, harm.word)},
    **dict.fromkeys(("magical", "enchanted", "magic weapon"), Harm.MAGIC_WEAPONS),
    **dict.fromkeys(("iron", "coldiron"), Harm.COLD_IRON),
    **dict.fromkeys(("burn", "flame", "torch"), Harm.FIRE),
    **dict.fromkeys(("impaling", "piercing", "imp"), Harm.CLASS_A),
    "cut": Harm.CUTTING,
    "silvered": Harm.SILVER,
    "sun": Harm.SUNLIGHT,
    "venom": Harm.POISON,
}


def harm_named(word: str) -> Harm | None:
    return _HARM_WORDS.get(fold(word))
