"""The words of the homebrew form. A field that is not listed goes by its own name."""

from rulebook.text import sentence

# By field, or by `Shape.field`: a label, and an example to show while it is empty.
WORDS: dict[str, tuple[str, str]] = {
    "Species.plural": ("Plural", "Only if it is irregular"),
    "Species.number": ("Number", "2-24"),
    "Species.usual": ("Usual number", ""),
    "Species.figures": (
        "Figures: a number or a span such as 12-18. Blank is absent, which is not 0",
        "",
    ),
    "Species.attacks": ("Attacks", ""),
    "system": ("Game", ""),
    "family": ("Group", ""),
    "aloud": ("To read aloud", ""),
    "habitats": ("Terrains", ""),
    "habitat_note": ("More about where it lives", ""),
    "wanders": ("On the Encounter Tables", ""),
    "hours": ("Active by", ""),
    "npc_race": ("An NPC race, which never causes fright", ""),
    "hexes": ("Size in hexes", ""),
    "carries": ("Carries, in lb", ""),
    "mode": ("Way", "running"),
    "yards": ("Yards a minute", "250"),
    "tmr": ("TMR", "5"),
    "Attack.name": ("Name", "bite"),
    "Attack.chance": ("Base Chance", ""),
    "use": ("Used in", ""),
    "damage": ("Damage", "D10+4"),
    "rank": ("Rank", "1-3"),
    "weapon_class": ("Class", ""),
    "unarmed": ("As bare hands", ""),
    "unarmed_bonus": ("Bare-handed bonus", ""),
    "close_chance": ("Chance in Close", ""),
    "close_damage": ("Damage in Close", ""),
    "charge_chance": ("Chance, charging", ""),
    "charge_damage": ("Damage, charging", ""),
    "routines": ("Routines: what it can combine in one Pulse", ""),
    "Routine.attacks": ("Attacks", "bite, claw × 2"),
    "arms": ("Arms, for a weapon user", ""),
    "weapons": ("Weapons", "Spear, Hand axe"),
    "missiles": ("Missile weapons", "Short bow"),
    "armour": ("Armour", "Leather"),
    "shields": ("Shields", "Small round"),
    "armed_chance": ("% armed", ""),
    "missile_chance": ("% with a missile", ""),
    "armour_chance": ("% armoured", ""),
    "shield_chance": ("% with a shield", ""),
    "rank_chance": ("% ranked", ""),
    "missile_rank": ("Missile Rank", ""),
    "chance_bonus": ("Bonus to strike", ""),
    "damage_times": ("Damage ×", ""),
    "text": ("What you will read", "Heals 1 a Pulse, except fire"),
    "Power.attack": ("With the attack", ""),
    "Power.amount": ("Amount", "2, or D10-2"),
    "pulses": ("For Pulses", "D10"),
    "chance": ("Chance, %", ""),
    "test": ("Test", "3×WP"),
    "harms": ("Kinds of harm", ""),
    "Young.name": ("Name", "cubs"),
    "Young.number": ("Number", "1-2, or D10"),
    "in_lair": ("Only in the lair", ""),
    "adults": ("Fewest adults", ""),
    "value": ("Value, sp", "D10×100"),
    "each": ("For each of them", ""),
    "band": ("Smallest band", ""),
    "price": ("Price, sp", "100-200"),
    "spoil": ("Taken from the dead", ""),
    "OtherName.figures": ("Figures that differ", ""),
    "OtherName.attacks": ("Attacks that differ", ""),
    "OtherName.worth": ("Worth, if it differs", ""),
    "rulings": ("Misprints and rulings, one a line", ""),
}
# Each panel begins at its field, and holds those up to the next.
PANELS = {
    "name": "What it is",
    "habitats": "Where it is met",
    "npc_race": "Figures",
    "attacks": "In a fight",
    "young": "Young, treasure and worth",
    "other_names": "Other names and rulings",
}
# A row shows these at once, and folds the rest away.
PLAIN_TO_SEE = {
    "Attack": ("name", "chance", "damage", "rank", "weapon_class", "use"),
    "Power": ("kind", "text"),
    "OtherName": ("name", "plural", "note"),
}


def words_for(owner: type, field: str) -> tuple[str, str]:
    own_name = sentence(field.replace("_", " ")), ""
    return WORDS.get(f"{owner.__name__}.{field}") or WORDS.get(field, own_name)


def is_folded(owner: type, field: str) -> bool:
    return field not in PLAIN_TO_SEE.get(owner.__name__, (field,))
