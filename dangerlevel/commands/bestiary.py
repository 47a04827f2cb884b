"""`dangerlevel bestiary`: the built-in species as CSV."""

import csv
import sys

from rulebook.attacks import Attack
from rulebook.builtin import builtin_species
from rulebook.figures import FIGURES
from rulebook.games.game import Game
from rulebook.groups import own_figures
from rulebook.species import Species

NUMBERS = ("number_min", "number_max", "number_usual")
COLUMNS = ("name", "system", "frequency", *NUMBERS, *FIGURES, "attacks", "menace")


def run() -> None:
    writer = csv.DictWriter(sys.stdout, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(_row, sorted(builtin_species().values(), key=lambda one: one.name)))


def _row(species: Species) -> dict[str, object]:
    """Another game's attacks are in its own units, and at the species' lowest level."""
    own = next((sheet.own for sheet in own_figures(species)), None)
    attacks, game = (own.as_attacks, own.game) if own else (species.attacks, Game.DRAGONQUEST)
    return {
        "name": species.name,
        "system": species.system,
        "frequency": species.frequency,
        "number_min": species.number and species.number.low,
        "number_max": species.number and species.number.high,
        "number_usual": species.usual,
        **{str(name): span for name, span in species.figures.items()},
        "TMR": species.tmr,
        "attacks": "; ".join(_attack(one, game) for one in attacks),
        "menace": species.menace.value,
    }


def _attack(attack: Attack, game: Game) -> str:
    chance = None if attack.chance is None else game.chance_in_words(attack.chance)
    return " ".join(str(part) for part in (attack.name, chance, attack.damage) if part)
