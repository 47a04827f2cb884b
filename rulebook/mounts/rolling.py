"""Rolling a mount, or a dealer's whole stock."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.coins import PENNY
from rulebook.dice import D6, Dice, Roller
from rulebook.groups import roll_sheet
from rulebook.house_rules import HouseRules
from rulebook.mounts.quirks import QUIRKS
from rulebook.mounts.steed import BREEDS, Steed
from rulebook.sheet import Sheet
from rulebook.species import Species

D66 = Dice.parse("D66")
QUIRKS_EACH = 2
STOCK = 6  # ours


def in_farthings(gold_coins: float, rules: HouseRules) -> int:
    return round(gold_coins * rules.pennies_a_coin * PENNY)


def dealers_breeds(roller: Roller) -> list[str]:
    weighted = [name for name, breed in BREEDS.items() for _ in range(breed.in_stock)]
    return [roller.pick(weighted) for _ in range(STOCK)]


def roll_steed(name: str, roller: Roller, *, quirks: int = QUIRKS_EACH) -> Steed:
    """Every 1 and 6 of its figures is rolled again. Its quirks' dice stand as they fall (ours)."""
    breed, middling = BREEDS[name], roller.rerolling(1, 6)
    carry = middling.roll("Carry", breed.carry).total
    speed = middling.roll("Speed", breed.speed).total
    jumps = zip(("Long jump", "High jump"), breed.jumps or (), strict=False)
    long, high = [middling.roll(purpose, dice).total for purpose, dice in jumps] or (0, 0)
    numbers: list[int] = []
    while len(numbers) < quirks:
        number = roller.roll("Quirk", D66).total
        if number not in numbers:
            numbers.append(number)
    steed = Steed(breed=name, carry=carry, speed=speed, long_jump=long, high_jump=min(long, high))
    return replace(with_quirks(steed, numbers, roller), rolls=roller.peek())


def with_quirks(steed: Steed, numbers: Sequence[int], roller: Roller) -> Steed:
    """Those that it has already keep their dice."""

    def dice_of(number: int) -> tuple[int, ...]:
        quirk, can_jump = QUIRKS[number], BREEDS[steed.breed].jumps is not None
        dice = abs(quirk.speed_dice) + 2 * quirk.jump_dice * can_jump
        return tuple(roller.roll(quirk.name, D6).total for _ in range(dice))

    return replace(
        steed, quirks={n: steed.quirks[n] if n in steed.quirks else dice_of(n) for n in numbers}
    )


def roll_mount(breed: str, species: Species, roller: Roller, rules: HouseRules) -> Sheet:
    """With the figures of `species` too. One that has levels has no quirks (ours)."""
    steed = roll_steed(breed, roller, quirks=0 if species.levels else QUIRKS_EACH)
    sheet = roll_sheet(replace(species, arms=None), roller)
    name = species.name if species.levels else breed
    return replace(
        sheet,
        kind=replace(sheet.kind, name=name, plural=f"{name}s", aloud="", mount=True),
        flies=False,
        steed=replace(
            steed,
            price=in_farthings(BREEDS[breed].cost, rules),
            hide=sheet.figures.get("NA", 0),
            pace=sheet.figures.get("TMR", 0),
        ),
    )
