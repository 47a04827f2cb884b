"""Strike chances and damage, worked out from a sheet."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from rulebook.attacks import Attack, Combat
from rulebook.dice import Dice, Modifier
from rulebook.games.game import Game
from rulebook.gear import WEAPONS, Weapon
from rulebook.harms import Harm
from rulebook.powers import Power, PowerKind
from rulebook.sheet import Sheet, Wielded
from rulebook.text import sentence

HEX = 5  # feet
_FOULING = re.compile("bite|claw|talon|teeth|fang|beak|rend", re.IGNORECASE)
_HARM_OF = {PowerKind.GAZE: Harm.GAZE, PowerKind.DRAIN: Harm.DRAIN, PowerKind.TERROR: Harm.FEAR}


@dataclass(frozen=True)
class Strike:
    """One attack as its owner makes it. A weapon is put in a natural attack's terms."""

    attack: Attack
    modifiers: tuple[Modifier, ...] = ()
    rank: int | None = None
    weapon: Weapon | None = None
    made_of: Harm | None = None
    powers: dict[PowerKind, Power] = field(default_factory=dict, hash=False)
    """Those that go with it."""
    game: Game = Game.DRAGONQUEST

    @cached_property
    def name(self) -> str:
        return self.attack.name

    @cached_property
    def title(self) -> str:
        return sentence(self.name)

    @cached_property
    def fouls(self) -> bool:
        """Whether its wounds are a bite's or a claw's, which fester more readily."""
        return self.weapon is None and bool(_FOULING.search(self.name))

    @cached_property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    @property
    def chance(self) -> int | None:
        return None if self.attack.chance is None else self.attack.chance + self.bonus

    @cached_property
    def in_hand(self) -> bool:
        """Whether it can be dropped or broken."""
        return self.weapon is not None and not self.weapon.unarmed

    @property
    def school(self) -> int:
        """How many make it as one. It is 0 for any other strike."""
        power = self.powers.get(PowerKind.SCHOOL)
        return max(1, power.flat) if power else 0

    @cached_property
    def harms(self) -> frozenset[Harm]:
        rolled = self.attack.chance is not None or self.game is not Game.DRAGONQUEST
        bodily = rolled and PowerKind.GAZE not in self.powers
        harms = [
            Harm.WEAPONS if bodily else None,
            Harm.CLASS_A if self.attack.weapon_class == "A" else None,
            Harm.CUTTING if self.attack.weapon_class == "B" else None,
            Harm.AREA if PowerKind.BREATH in self.powers else None,
            self.made_of,
            self.weapon.harm if self.weapon else None,
            *(_HARM_OF.get(kind) for kind in self.powers),
        ]
        for kind in (PowerKind.BREATH, PowerKind.GAZE, PowerKind.STING):
            harms += self.powers[kind].harms if kind in self.powers else ()
        return frozenset(filter(None, harms))

    @property
    def working(self) -> str:
        if self.attack.chance is None:
            return "No strike chance"
        return " ".join([f"{self.attack.chance} base", *(str(m) for m in self.modifiers)])

    def __str__(self) -> str:
        chance = "" if self.chance is None else self.game.chance_in_words(self.chance)
        damage = self.attack.damage
        return ", ".join(filter(None, (chance, damage.printed if damage else "")))


@lru_cache(maxsize=512)
def strikes(sheet: Sheet) -> tuple[Strike, ...]:
    if sheet.own:
        attacks = sheet.own.as_attacks
        return tuple(Strike(one, powers=_powers_of(one, sheet), game=sheet.game) for one in attacks)
    return (
        *(weapon_strike(sheet, wielded) for wielded in sheet.weapons),
        *(natural_strike(sheet, attack) for attack in sheet.attacks),
    )


def natural_strike(sheet: Sheet, attack: Attack) -> Strike:
    """Rule 133: a natural weapon always adds MD, ranked or not."""
    if attack.unarmed:
        chance, damage = _bare_hands(sheet, attack.unarmed_bonus)
        attack = replace(attack, chance=chance, damage=attack.damage or damage)
    if sheet.summoner_rank and attack.damage:
        close = attack.close_damage.plus(sheet.summoner_rank) if attack.close_damage else None
        attack = replace(attack, damage=attack.damage.plus(sheet.summoner_rank), close_damage=close)
    rank = attack.rank.low if attack.rank else None
    return Strike(
        attack,
        _those_that_count(Modifier(sheet.figures.get("MD", 0), "MD"), _for_rank(rank)),
        rank,
        powers=_powers_of(attack, sheet),
    )


def weapon_strike(sheet: Sheet, wielded: Wielded) -> Strike:
    """An unranked weapon uses its Base Chance alone. One off the table has no figures."""
    weapon = WEAPONS.get(wielded.name)
    if weapon is None or (weapon.unarmed and "AG" not in sheet.figures):
        return Strike(Attack(name=str(wielded), use=()))
    modifiers = [Modifier(sheet.chance_bonus, "for its kind")]
    if "MD" in sheet.figures:
        dexterity = sheet.figures["MD"] if weapon.two_handed else sheet.dexterity
        modifiers.append(Modifier(-5 * max(0, weapon.min_md - dexterity), "too little MD"))
        if wielded.rank is not None:
            modifiers.append(Modifier(dexterity, "MD"))
    chance, damage = (
        _bare_hands(sheet) if weapon.unarmed else (weapon.chance, _damage_of(weapon, sheet))
    )
    attack = Attack(
        name=wielded.title,
        use=weapon.use,
        chance=chance,
        damage=damage,
        weapon_class=weapon.weapon_class,
        reach=weapon.hexes and weapon.hexes * HEX,
        thrown=Combat.RANGED in weapon.use and not weapon.missile,
    )
    counted = _those_that_count(*modifiers, _for_rank(wielded.rank))
    return Strike(attack, counted, wielded.rank, weapon, wielded.harm)


def _powers_of(attack: Attack, sheet: Sheet) -> dict[PowerKind, Power]:
    return {power.kind: power for power in sheet.powers if power.attack == attack.name}


def _damage_of(weapon: Weapon, sheet: Sheet) -> Dice | None:
    if weapon.damage is None:
        return None
    too_weak = max(0, weapon.min_ps - sheet.figures.get("PS", weapon.min_ps))
    damage = Dice.d10(weapon.damage - too_weak)
    return Dice.parse(f"[{damage}]×{sheet.damage_times}") if sheet.damage_times > 1 else damage


def _bare_hands(sheet: Sheet, bonus: int = 0) -> tuple[int, Dice]:
    brawn = max(0, sheet.figures.get("PS", 0) - 15)
    return 2 * sheet.agility + brawn, Dice.d10(brawn // 3 - 4 + bonus)


def _for_rank(rank: int | None) -> Modifier:
    return Modifier(4 * (rank or 0), f"for Rank {rank}")


def _those_that_count(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.amount)
