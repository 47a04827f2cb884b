"""Arms a weapon user as its entry describes, with only what its PS and MD allow."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.dice import Roller
from rulebook.gear import SHIELDS, WEAPONS, Arms
from rulebook.sheet import Sheet, Wielded
from rulebook.span import Span


def arm(sheet: Sheet, arms: Arms, roller: Roller) -> Sheet:
    strength, dexterity = sheet.figures.get("PS", 0), sheet.figures.get("MD", 0)

    def wield(names: tuple[str, ...], chance: int, ranks: Span | None) -> Wielded | None:
        usable = [
            n for n in names if WEAPONS[n].min_ps <= strength and WEAPONS[n].min_md <= dexterity
        ]
        if not usable or not roller.happens(chance):
            return None
        name = roller.pick(usable)
        highest = WEAPONS[name].max_rank
        if ranks is None or highest is None or not roller.happens(arms.rank_chance):
            return Wielded(name)
        return Wielded(name, min(highest, roller.figure(ranks)))

    def wear(names: Sequence[str], chance: int) -> str:
        return roller.pick(names) if names and roller.happens(chance) else ""

    in_hand = wield(arms.weapons, arms.armed_chance, arms.rank)
    missile = wield(arms.missiles, arms.missile_chance, arms.missile_rank or arms.rank)
    shields = list(arms.shields)
    if in_hand:
        weapon = WEAPONS[in_hand.name]
        spare_dexterity = -1 if weapon.two_handed else dexterity - weapon.min_md
        shields = [name for name in shields if spare_dexterity + SHIELDS[name].dexterity >= 0]
    shield = wear(shields, arms.shield_chance)
    armour = wear(arms.armour, arms.armour_chance)
    shield_rank = roller.figure(arms.rank) if shield and arms.rank else 0
    return replace(
        sheet,
        weapons=tuple(filter(None, (in_hand, missile))),
        armour=armour,
        shield=shield,
        shield_rank=min(WEAPONS["Shield"].max_rank or 0, shield_rank),
        chance_bonus=arms.chance_bonus,
        damage_times=arms.damage_times,
    )
