"""Keeping a mount: what it will carry and wear, how it serves a party, and its tricks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.clock import MINUTE, next_dawn
from rulebook.conditions import Condition
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.figures import ORDINARY_FIGURE
from rulebook.games.woin import Woin, pool_of
from rulebook.house_rules import HouseRules
from rulebook.mounts.quirks import Quirk, Refusal
from rulebook.mounts.steed import DEFENCE, HEALTH, Steed
from rulebook.sheet import Sheet
from rulebook.text import with_article
from rulebook.wounds import Wounds


def fitted(sheet: Sheet, rider: Sheet | None, rules: HouseRules, *, now: int) -> Sheet:
    """A mount's sheet as it is now. It fights by its own game's figures under a rider who does."""
    steed = sheet.steed
    if steed is None or sheet.life or sheet.gurps:
        return sheet
    speed, soak = steed.worked_speed(now).result, steed.worked_soak.result
    armour = max(steed.hide + steed.adds("soak"), soak) if rules.soak_is_armour else steed.hide
    known = sheet.woin or Woin(health=HEALTH, defence=DEFENCE)
    own = replace(known, soak=soak, speed=speed) if rider and rider.woin else None
    now_fit = sheet.with_figures({"NA": armour, "TMR": speed if rules.speed_is_tmr else steed.pace})
    unchanged = (now_fit.figures, own) == (sheet.figures, sheet.woin)
    return sheet if unchanged else replace(now_fit, woin=own)


def burden(steed: Steed, rider: Sheet | None) -> int:
    return steed.bags + (rider.size.pounds + rider.load if rider else 0)


def objections(steed: Steed, rider: Sheet | None) -> dict[str, str]:
    """Why it will not be kept so, by what each objection is to."""
    carry, load, found = steed.worked_carry.result, burden(steed, rider), {}
    for what, has in ((Refusal.BAGS, steed.bags), (Refusal.BARDING, steed.barding)):
        if has and (quirk := steed.that_forbids(what)):
            found[str(what)] = f"It refuses {what} ({quirk.name})"
    if rider and rider.size.rank > steed.size.rank:
        size = with_article(rider.size.label.lower())
        found["rider"] = f"It is {steed.size.label.lower()}, and too small for {size} rider"
    if load > carry:
        found["load"] = f"It carries {carry:,} lb, and that is {load:,}"
    return found


@dataclass(frozen=True, slots=True)
class Cavalcade:
    """How a party's mounts serve it on a journey."""

    mounted: bool = False
    plodding: bool = False
    """It goes at the pace of its slowest, so every mount must be a plodder (ours)."""

    @classmethod
    def of(cls, mounts: Sequence[Steed | None]) -> "Cavalcade":
        """One mount, or None, for each traveller."""
        mounted = bool(mounts) and all(mounts)
        return cls(mounted, mounted and all(one and one.adds("travel_speed") for one in mounts))


def try_trick(
    quirk: Quirk,
    steed: Steed,
    wounds: Wounds,
    rider: Sheet | None,
    roller: Roller,
    rules: HouseRules,
    *,
    now: int,
) -> tuple[str, Wounds]:
    """What came of it, and the mount's wounds, which hold what it has used."""
    trick = quirk.trick
    if trick is None:
        raise RuleError(f"{quirk.name} has nothing to roll.")
    if trick.daily:
        if is_used(quirk, wounds, now=now):
            raise RuleError(f"{quirk.name} has been used today. It comes back at dawn.")
        return "used for today", wounds.with_condition(used_for_today(quirk, now))
    if trick.charisma:
        obeys = persuades(rider, trick.charisma, roller, rules)
        if obeys and trick.minutes:
            held = Condition(name="Under control", benign=True).lasting(
                trick.minutes * MINUTE, now=now
            )
            wounds = wounds.with_condition(held)
        return "it obeys" if obeys else "it will not", wounds
    words = f"it rolls {roller.roll(quirk.name, pool_of(trick.dice)).total}"
    if trick.hurts:
        words += f", for {roller.roll('Damage', steed.blow).total} damage if that hits"
    return words, wounds


def is_used(quirk: Quirk, wounds: Wounds, *, now: int) -> bool:
    return wounds.outlasting(now).has(used_for_today(quirk, now))


def persuades(rider: Sheet | None, difficulty: int, roller: Roller, rules: HouseRules) -> bool:
    """A CHA check. For a rider from another game it is a multiple of Willpower."""
    if rider and rider.woin:
        roll = roller.roll(f"CHA, for {difficulty}", pool_of(rider.woin.charisma))
        return roll.total >= difficulty
    easier = {10: rules.routine_check, 13: rules.challenging_check}
    times = easier.get(difficulty, rules.difficult_check)
    willpower = rider.figures.get("WP", ORDINARY_FIGURE) if rider else ORDINARY_FIGURE
    return roller.check(f"{times} × WP {willpower}:", chance=times * willpower).passed


def used_for_today(quirk: Quirk, now: int) -> Condition:
    return Condition(name=f"{quirk.name}: used", benign=True, until=next_dawn(now))
