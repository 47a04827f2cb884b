"""Brings individuals into a fight, for the tracker and the forecast alike."""

from collections.abc import Sequence

from campaign.models import Campaign, Individual
from rulebook.dice import Roller
from rulebook.fight import turns
from rulebook.fight.account import Silence
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import FightState, Footing, Leaving, Side, usual_light
from rulebook.watches import Watch


def fresh_state(campaign: Campaign) -> FightState:
    return FightState(
        light=usual_light(campaign.area.ground if campaign.area else None, campaign.clock)
    )


def muster(
    campaign: Campaign,
    state: FightState,
    party: Sequence[Individual],
    creatures: Sequence[Individual],
    roller: Roller,
    *,
    account: Silence = Silence(),
) -> Fight:
    """Whoever has come since `state` was kept takes a place, and whoever has gone is dropped."""
    clock = campaign.clock
    here = {one.pk: one for one in (*party, *creatures) if one.present}
    gone = tuple(one.id for one in state.order if one.acted and one.id not in here)
    known = [
        _combatant(here.pop(footing.id), footing.copy(), clock)
        for footing in state.order
        if footing.id in here
    ]
    fight = Fight(state, known, roller, now=clock, rules=campaign.rules, account=account)
    fight.state.gone += gone
    ridden = not all(one.sheet.kind.mount for one in creatures)
    for one in here.values():
        if not (one.is_dead or state.over):
            footing = Footing(id=one.pk, side=Side.PARTY if one in party else Side.FOES)
            if ridden and one.sheet.kind.mount:
                footing.left = Leaving.STANDING_BY
            turns.enter(fight, _combatant(one, footing, clock), midway=bool(state.order))
    return fight


def spring(fight: Fight, watch: Watch) -> None:
    """A fight that finds the party in camp."""
    for one in fight.order:
        if one.footing.side is Side.PARTY and one.name in watch.sleepers:
            turns.wake(fight, one)
    if watch.surprised:
        fight.say("The party is surprised, and loses the first Pulse")
        turns.surprise(fight, Side.PARTY)


def _combatant(one: Individual, footing: Footing, clock: int) -> Combatant:
    return Combatant(
        footing, one.name, one.sheet, one.wounds_at(clock), one.nerve, one.count, one.species
    )
