"""The figures of a DragonQuest sheet."""

from typing import Literal, get_args

Figure = Literal["PS", "MD", "AG", "MA", "EN", "FT", "WP", "PC", "PB", "TMR", "NA"]
FIGURES: tuple[Figure, ...] = get_args(Figure)
CHARACTERISTICS = FIGURES[:9]
FIGURE_NAMES: dict[Figure, str] = {
    "AG": "Agility",
    "EN": "Endurance",
    "FT": "Fatigue",
    "MA": "Magical Aptitude",
    "MD": "Manual Dexterity",
    "NA": "Natural Armour",
    "PB": "Physical Beauty",
    "PC": "Perception",
    "PS": "Physical Strength",
    "TMR": "Tactical Movement Rate",
    "WP": "Willpower",
}
LARGEST_FIGURE = 9_999
ORDINARY_FIGURE = 12
"""It stands in for a characteristic that another game's sheet lacks (ours)."""
