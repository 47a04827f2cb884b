"""What the GM says of a strike, since there is no map, and what each thing said is worth."""

from dataclasses import dataclass

from rulebook.attacks import Combat
from rulebook.dice import Modifier
from rulebook.fight.state import Light
from rulebook.harms import Harm
from rulebook.reading import read_data

DARKNESS = {Light.DIM: -10, Light.OVERCAST: -20, Light.UNLIT: -30, Light.DARK: -40}


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstance:
    name: str
    label: str = ""
    melee: int = 0
    close: int = 0
    ranged: int = 0


CIRCUMSTANCES = read_data("situations.toml", dict[str, Circumstance])
MODIFIERS = {
    combat: {key: Modifier(getattr(one, combat), one.name) for key, one in CIRCUMSTANCES.items()}
    for combat in Combat
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What the GM says of a strike, since there is no map."""

    combat: Combat = Combat.MELEE
    ticked: frozenset[str] = frozenset()
    modifier: int = 0
    made_of: Harm | None = None


PLAIN = {combat: Situation(combat=combat) for combat in Combat}
