"""Powers that answer a wound: splitting, lost heads, flight, and blood in the water."""

from dataclasses import replace

from rulebook.clock import PULSE
from rulebook.conditions import DEAD, Condition
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.setbacks import leave
from rulebook.fight.state import Leaving
from rulebook.figures import Figure
from rulebook.groups import Creature
from rulebook.powers import Harm, Power, PowerKind
from rulebook.species import LARGEST_GROUP

MAGIC = frozenset({Harm.SPELLS, Harm.MAGIC_WEAPONS})
HALVED: tuple[Figure, ...] = ("EN", "FT")
STUMP = Condition(name="Stump", passing=True, stacks=True, blows=-1)
SEARED = Condition(name="Seared stump", stacks=True, blows=-1)
NEW_HEADS = Condition(name="Two new heads", stacks=True, blows=1)
SEVERED = Condition(name="A severed part, growing", out=True, helpless=True, note="Fire ends it")


def to_a_wound(fight: Fight, who: Combatant, harms: frozenset[Harm], effective: int) -> None:
    powers = who.powers
    if PowerKind.SPLITTING in powers and who.collapse == DEAD.name and not harms & MAGIC:
        _split(fight, who)
    if PowerKind.HEADS in powers and who.count == 1 and who.collapse != DEAD.name:
        _lose_a_head(fight, who, powers[PowerKind.HEADS], harms, effective)
    if PowerKind.TIMID in powers and who.fights:
        leave(fight, who, Leaving.FLED)
    if SEVERED.name in who.ailments and who.wounds.burnt:
        fight.afflict(who, DEAD)
        fight.say(who, " shrivels")


def to_first_blood(fight: Fight) -> None:
    fight.state.blood_drawn = True
    who = next((one for one in fight.order if PowerKind.FRENZY in one.powers), None)
    if who is None:
        return
    power, kind = who.powers[PowerKind.FRENZY], who.sheet.kind
    if power.amount and fight.roller.check("Blood draws more", chance=power.chance or 0).passed:
        number = min(LARGEST_GROUP, fight.roller.points("Number", power.amount))
        more = Creature(kind.plural if number > 1 else kind.name, who.sheet, number, who.species)
        if fight.bring_forth(more, beside=who):
            fight.say("The blood brings more of them")
            fight.aside(f": {number:,}")


def to_a_severed_part(fight: Fight, who: Combatant) -> None:
    power = who.powers.get(PowerKind.REGROWTH)
    if power and power.pulses and (part := fight.bring_forth(_another(who), beside=who)):
        pulses = fight.roller.points("Pulses to grow", power.pulses)
        fight.afflict(part, SEVERED.lasting(pulses * PULSE, now=fight.now))
        fight.say("The severed part begins to grow into ", part)


def _another(who: Combatant) -> Creature:
    return Creature(who.sheet.kind.name, who.sheet, slug=who.species)


def _split(fight: Fight, who: Combatant) -> None:
    """Halves round down, and there is none at 0 EN (ours)."""
    figures = who.sheet.figures
    half = who.sheet.with_figures({name: figures[name] // 2 for name in HALVED if name in figures})
    if half.figures["EN"]:
        half = replace(half, hexes=max(1, half.hexes // 2))
        halves = [
            fight.bring_forth(replace(_another(who), sheet=half), beside=who) for _ in range(2)
        ]
        if any(halves) and who.count == 1:
            leave(fight, who, Leaving.SPLIT)


def _lose_a_head(
    fight: Fight, who: Combatant, power: Power, harms: frozenset[Harm], effective: int
) -> None:
    if Harm.FIRE in harms and STUMP.name in who.ailments:
        who.bear(who.wounds.without_condition(STUMP.name).with_condition(SEARED))
        fight.say("The fire sears a stump")
    elif (
        power.amount
        and power.pulses
        and effective >= power.amount.flat
        and fight.roller.check("A head", chance=power.chance or 0).passed
    ):
        # They sprout in so many Pulses, and fight in the one after.
        seconds = (power.pulses.flat + 1) * PULSE
        stump = replace(STUMP, then=NEW_HEADS).lasting(seconds, now=fight.now)
        fight.afflict(who, SEARED if Harm.FIRE in harms else stump)
        fight.say(who, " loses a head")
