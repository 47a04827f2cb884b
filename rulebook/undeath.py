"""A dead character rises (rule 142)."""

from dataclasses import replace

from rulebook.dice import Roller
from rulebook.figures import CHARACTERISTICS
from rulebook.groups import Method, roll_sheet
from rulebook.sheet import Sheet
from rulebook.species import Species


def rise_as(species: Species, living: Sheet, roller: Roller) -> Sheet:
    """Each characteristic moves the least distance into its new span. Gear needs a body."""
    undead = roll_sheet(replace(species, arms=None), roller, Method.MIDDLE)
    kept = [name for name in CHARACTERISTICS if name in living.figures and name in species.figures]
    undead = undead.with_figures(
        {name: species.figures[name].nearest(living.figures[name]) for name in kept}
    )
    if "PS" not in undead.figures:
        return undead
    return replace(
        undead,
        weapons=living.weapons,
        armour=living.armour,
        shield=living.shield,
        shield_rank=living.shield_rank,
    )
