"""Brings individuals into a fight, for the tracker and the forecast alike."""

from collections.abc import Sequence

from campaign.models import Campaign, Individual
from campaign.models.campaign import Company
from rulebook.dice import Roller
from rulebook.fight import riding, turns
from rulebook.fight.account import Silence
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import FightState, Footing, Leaving, Side, is_underground, usual_light
from rulebook.mounts.keeping import fitted
from rulebook.watches import Watch


def fresh_state(campaign: Campaign) -> FightState:
    ground = campaign.area.ground if campaign.area else None
    return FightState(light=usual_light(ground, campaign.clock), cramped=is_underground(ground))


def muster(
    campaign: Campaign,
    state: FightState,
    company: Company,
    creatures: Sequence[Individual],
    roller: Roller,
    *,
    account: Silence = Silence(),
) -> Fight:
    """Whoever has come since `state` was kept takes a place, and whoever has gone is dropped."""
    ours = {one.pk: one for one in (*company.party, *company.mounts_here)}
    here = {one.pk: one for one in (*ours.values(), *creatures) if one.present}

    def combatant(one: Individual, footing: Footing) -> Combatant:
        now, rider = campaign.clock, ours.get(one.rider_id or 0)
        sheet = fitted(one.sheet.at(now), rider.sheet if rider else None, campaign.rules, now=now)
        return Combatant(
            footing, one.name, sheet, one.wounds_at(now), one.nerve, one.count, one.species
        )

    gone = tuple(one.id for one in state.order if one.acted and one.id not in here)
    known = [combatant(here.pop(one.id), one.copy()) for one in state.order if one.id in here]
    fight = Fight(state, known, roller, now=campaign.clock, rules=campaign.rules, account=account)
    fight.state.gone += gone
    newcomers = [one for one in here.values() if not (one.is_dead or state.over)]
    only_mounts = all(one.sheet.kind.mount for one in creatures)
    for one in newcomers:
        footing = Footing(id=one.pk, side=Side.PARTY if one.pk in ours else Side.FOES)
        if one.sheet.kind.mount and (one.pk in ours or not only_mounts):
            footing.left = Leaving.STANDING_BY
        turns.enter(fight, combatant(one, footing), midway=bool(state.order))
    for one in newcomers:
        mount, rider = fight.by_id[one.pk], fight.by_id.get(one.rider_id or 0)
        if rider and rider.fights and not mount.collapse:
            riding.seat(fight, rider, mount)
            fight.place(rider)
    return fight


def spring(fight: Fight, watch: Watch) -> None:
    """A fight that finds the party in camp, where nobody is in the saddle."""
    for one in fight.order:
        riding.leave_the_saddle(fight, one)
        if one.footing.side is Side.PARTY and one.name in watch.sleepers:
            turns.wake(fight, one)
    if watch.surprised:
        fight.say("The party is surprised, and loses the first Pulse")
        turns.surprise(fight, Side.PARTY, overruled=True)
