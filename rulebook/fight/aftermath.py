"""When the fighting stops: infection, disease, and what the dead are worth."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook.clock import DAY, MINUTE, next_dawn
from rulebook.coins import PENNY
from rulebook.conditions import DEAD, INFECTED, Condition
from rulebook.dice import Modifier, Roller
from rulebook.fight.account import Aside
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import Checked, Leaving, Side
from rulebook.finds import Find
from rulebook.powers import PowerKind
from rulebook.species import Species
from rulebook.text import listed, mid_sentence, sentence
from rulebook.wounds import Taint

BASE_INFECTION = 10
FOR_ENDURANCE = 20


def wind_up(fight: Fight) -> None:
    """Whatever belonged to the fight ends with it, and the clock goes to the next minute (ours).

    Venom that is still at work waits out that jump, so that the GM can deal with it.
    """
    jump = MINUTE - fight.now % MINUTE
    fight.state.over, fight.state.turn, fight.now = True, None, fight.now + jump
    for one in fight.order:
        one.footing.grapples = ()
        conditions = tuple(
            replace(ill, turn_of=None, until=ill.until and ill.until + jump * bool(ill.loses))
            for ill in one.wounds.conditions
            if not ill.passing
        )
        if one.ailments:
            one.bear(replace(one.wounds, conditions=conditions).outlasting(fight.now))
            fight.account.watch(one)
    for one in fight.order:
        if one.footing.side is Side.PARTY and one.collapse != DEAD.name and not one.sheet.own:
            check_for_sickness(fight, one)


def check_for_sickness(fight: Fight, who: Combatant) -> None:
    """Each cause counts once. Checking again replaces the earlier result."""
    state, taints = fight.state, list(dict.fromkeys(who.wounds.taints))
    modifiers = _infection_modifiers(who, taints)
    if modifiers is None and not any(one.disease for one in taints):
        return
    for name in (name for one in state.checked if one.id == who.id for name in one.caught):
        fight.relieve(who, name)
    caught = _roll_for_sickness(fight, taints, modifiers)
    new = [one for one in caught if not who.wounds.has(one)]
    for condition in new:
        fight.afflict(who, condition)
    if caught:
        fight.say(who, " sickens", Aside(f": {listed(one.name.lower() for one in caught)}"))
    else:
        fight.say(who, " escapes infection")
    others = (one for one in state.checked if one.id != who.id)
    state.checked = (*others, Checked(who.id, tuple(map(str, new)), fight.roller.peek()))
    fight.end_line()


def fallen_of(who: Combatant) -> int:
    """How many of the row have died in this fight."""
    footing = who.footing
    died = who.wounds.is_dead(who.sheet) and not footing.was_dead
    return footing.fallen + (died and footing.left is not Leaving.SPLIT)


def fates(fight: Fight) -> dict[str, list[str]]:
    """Who did not end it on their feet, by what became of them."""
    names: dict[str, list[str]] = {}
    for one in fight.order:
        left, dead = one.footing.left, fallen_of(one)
        if dead:
            of_a_horde = one.footing.fallen > 0
            names.setdefault("Dispersed" if one.sheet.swarm else "Dead", []).append(
                f"{dead:,} of the {mid_sentence(one.name)}" if of_a_horde else one.name
            )
        if left in {Leaving.FLED, Leaving.SURRENDERED, Leaving.DISPERSED, Leaving.GAVE_UP}:
            names.setdefault(left, []).append(one.name)
        elif (one.collapse or not (one.fights or left)) and not (one.wounds.is_dead(one.sheet)):
            names.setdefault("Down", []).append(one.name)
    return names


def spoils(
    fight: Fight, species_of: Callable[[Combatant], Species | None], roller: Roller
) -> Iterator[Find]:
    """One price is rolled for all the hides, or horns, of a kind."""
    dead: Counter[str] = Counter()
    kinds = {}
    for one in fight.order:
        if one.footing.side is not Side.PARTY and (species := species_of(one)):
            dead[species.name] += fallen_of(one)
            kinds[species.name] = species
    for name, bodies in (+dead).items():
        for worth in (one for one in kinds[name].worth if one.spoil):
            pieces, price = bodies * worth.pieces, worth.price
            each = (
                price.low if price.width == 1 else roller.between(sentence(worth.name), price).total
            )
            text = f"{name}, {worth.name} × {pieces:,}" if pieces > 1 else f"{name}, {worth.name}"
            yield Find(of=name, text=text, farthings=pieces * each * PENNY)


def _roll_for_sickness(
    fight: Fight, taints: list[Taint], modifiers: list[Modifier] | None
) -> list[Condition]:
    infected = False
    if modifiers is not None:
        chance = BASE_INFECTION + sum(modifier.amount for modifier in modifiers)
        infected = fight.roller.check("Infection", chance=chance).passed
        fight.roller.add_up("Chance", BASE_INFECTION, modifiers, chance)
    caught = [_infection(taints, fight.now)] if infected else []
    for taint in taints:
        if taint.disease and (infected or not taint.only_if_infected):
            if fight.roller.check(f"Disease, {taint.cause}", chance=taint.disease).passed:
                caught.append(Condition(name=f"Diseased ({taint.cause})", note="The GM says how"))
    return caught


def _infection_modifiers(who: Combatant, taints: list[Taint]) -> list[Modifier] | None:
    """None, if it bears no wound from this fight."""
    lost, (had_fatigue, had_endurance) = who.wounds.lost, who.footing.had_lost
    endurance = max(0, lost.get("EN", 0) - had_endurance)
    if not who.footing.wounded or (not endurance and lost.get("FT", 0) <= had_fatigue):
        return None
    own = (one for one in who.sheet.powers if one.kind is PowerKind.INFECTION and not one.attack)
    return [
        Modifier(FOR_ENDURANCE + endurance if endurance else 0, f"for {endurance} EN"),
        *(Modifier(one.infection, one.cause) for one in taints),
        *(Modifier(one.flat, "for its kind") for one in own),
    ]


def _infection(taints: list[Taint], now: int) -> Condition:
    """A contagion cannot be thrown off. It kills by the second dawn (the day is ours)."""
    rises_as = next((one.rises_as for one in taints if one.rises_as), "")
    if not rises_as:
        return INFECTED
    return Condition(
        name="Fatally infected",
        note="Unless it is cured, they die and rise as what bit them",
        until=next_dawn(now) + DAY,
        then=replace(DEAD, rises_as=rises_as),
    )
