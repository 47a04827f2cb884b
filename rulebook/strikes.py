"""Strike chances and damage, worked out from a sheet."""

from dataclasses import dataclass

from rulebook.attacks import Attack
from rulebook.dice import Dice, Modifier
from rulebook.gear import SHIELDS, WEAPONS
from rulebook.sheet import Sheet, Wielded


@dataclass(frozen=True, slots=True)
class Strike:
    name: str
    base: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    damage: Dice | None = None

    @property
    def chance(self) -> int | None:
        return None if self.base is None else self.base + sum(m.amount for m in self.modifiers)

    @property
    def working(self) -> str:
        if self.base is None:
            return "No strike chance"
        return " ".join([f"{self.base} base", *(str(m) for m in self.modifiers if m.amount)])

    def __str__(self) -> str:
        chance = "" if self.chance is None else f"{self.chance}%"
        return ", ".join(filter(None, (chance, self.damage.printed if self.damage else "")))


def strikes(sheet: Sheet) -> list[Strike]:
    return [
        *(weapon_strike(sheet, wielded) for wielded in sheet.weapons),
        *(natural_strike(sheet, attack) for attack in sheet.attacks),
    ]


def natural_strike(sheet: Sheet, attack: Attack) -> Strike:
    """Rule 133: a natural weapon always adds MD, ranked or not."""
    base, damage = attack.chance, attack.damage
    if attack.unarmed:
        brawn = max(0, sheet.figures.get("PS", 0) - 15)
        base = 2 * sheet.figures.get("AG", 0) + brawn
        damage = Dice.d10(brawn // 3 - 4 + attack.unarmed_bonus)
    rank = attack.rank.low if attack.rank else 0
    modifiers = (Modifier(sheet.figures.get("MD", 0), "MD"), _for_rank(rank))
    return Strike(attack.name, base, modifiers, damage)


def weapon_strike(sheet: Sheet, wielded: Wielded) -> Strike:
    """An unranked weapon uses its Base Chance alone. One off the table has no figures."""
    weapon = WEAPONS.get(wielded.name)
    if weapon is None:
        return Strike(str(wielded))
    modifiers = [Modifier(sheet.chance_bonus, "for its kind")]
    if "MD" in sheet.figures:
        carried = sheet.shield and not weapon.two_handed
        dexterity = sheet.figures["MD"] + (SHIELDS[sheet.shield].dexterity if carried else 0)
        modifiers.append(Modifier(-5 * max(0, weapon.min_md - dexterity), "too little MD"))
        if wielded.rank is not None:
            modifiers.append(Modifier(dexterity, "MD"))
    modifiers.append(_for_rank(wielded.rank or 0))
    damage = None
    if weapon.damage is not None:
        too_weak = max(0, weapon.min_ps - sheet.figures.get("PS", weapon.min_ps))
        damage = Dice.d10(weapon.damage - too_weak)
        if sheet.damage_times > 1:
            damage = Dice.parse(f"[{damage}]×{sheet.damage_times}")
    return Strike(wielded.name, weapon.chance, tuple(modifiers), damage)


def _for_rank(rank: int) -> Modifier:
    return Modifier(4 * rank, f"for Rank {rank}")
