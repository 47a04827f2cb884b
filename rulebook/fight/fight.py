"""A fight in progress: who is in it, in what order, and with what dice."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from rulebook.clock import PULSE
from rulebook.conditions import Condition
from rulebook.dice import Roller
from rulebook.fight.account import Account, Aside, Silence
from rulebook.fight.combatant import Combatant
from rulebook.fight.state import FightState, Footing, Hold, Side
from rulebook.groups import Creature
from rulebook.house_rules import HouseRules
from rulebook.mounts.steed import Steed
from rulebook.powers import Test
from rulebook.sheet import Sheet
from rulebook.wounds import Taint

MOST_ROWS = 200
Embody = Callable[[Creature], tuple[int, str]]
"""Gives a creature that the fight has made its id and its name."""


class Fight:
    """It works on a copy of `state`, and on the combatants that it is given."""

    def __init__(
        self,
        state: FightState,
        combatants: Sequence[Combatant],
        roller: Roller,
        *,
        now: int = 0,
        rules: HouseRules = HouseRules(),
        account: Silence = Silence(),
    ) -> None:
        self.state, self.roller, self.now, self.rules = copy(state), roller, now, rules
        self.order = list(combatants)
        self.by_id = {one.id: one for one in combatants}
        self.embody: Embody | None = None
        self._tell_to(account)
        for one in combatants:
            account.watch(one)

    def _tell_to(self, account: Silence) -> None:
        self.account, self.say, self.add = account, account.say, account.add
        self.told = isinstance(account, Account)
        """Whether anyone will read its words and its working."""

    def end_line(self) -> None:
        if self.told:
            self.account.end_line(self.roller, self.order)

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Nothing is told and no roll is kept, so that the caller can give the totals."""
        account, roller, known = self.account, self.roller, set(self.by_id)
        self._tell_to(Silence())
        self.roller = roller.unrecorded()
        try:
            yield
        finally:
            self.roller = roller
            self._tell_to(account)
        for pk in sorted(self.by_id.keys() - known):
            account.welcome(self.by_id[pk])
            self.say(self.by_id[pk], " joins the fight")

    @property
    def kept(self) -> FightState:
        state = copy(self.state)
        state.order = tuple(one.footing.copy() for one in self.order)
        return state

    @property
    def current(self) -> Combatant | None:
        return self.by_id.get(self.state.turn or 0)

    @property
    def in_order(self) -> list[Combatant]:
        return sorted(self.order, key=lateness)

    def foes_of(self, who: Combatant) -> list[Combatant]:
        """Those still on their feet."""
        side = who.footing.side
        return [one for one in self.order if one.fights and one.footing.side is not side]

    def like(self, who: Combatant) -> list[Combatant]:
        return [one for one in self.order if one.is_like(who)]

    def pack_of(self, who: Combatant) -> list[Combatant]:
        """It, and then those of its like that have yet to act."""
        waiting = (one for one in self.like(who) if one.fights and not one.footing.acted)
        return [who, *(one for one in waiting if one is not who)]

    @property
    def sides_standing(self) -> set[Side]:
        return {one.footing.side for one in self.order if one.fights}

    def place(self, who: Combatant) -> None:
        """By initiative, then AG, then order of entry (ours)."""
        if who in self.order:
            self.order.remove(who)
        who.footing.placed_at = who.place
        rank = (who.footing.placed_at, who.prowess.agility)
        slower = (
            place
            for place, one in enumerate(self.order)
            if (one.footing.placed_at, one.prowess.agility) < rank
        )
        self.order.insert(next(slower, len(self.order)), who)

    def admit(self, who: Combatant) -> None:
        footing, lost = who.footing, who.wounds.lost
        footing.was_dead = who.wounds.is_dead(who.sheet)
        footing.had_lost = lost.get("FT", 0), lost.get("EN", 0)
        footing.acted = footing.acted or who.id in self.state.gone
        if who.wounds.taints:
            who.bear(who.wounds.tainted(()))
        if dice := who.sheet.own and who.sheet.own.initiative_dice:
            footing.rolled = self.roller.roll(f"{who}, initiative", dice).total
        self.by_id[who.id] = who
        self.place(who)
        self.account.watch(who)

    def bring_forth(self, parent: Combatant, sheet: Sheet, count: int = 1) -> Combatant | None:
        """More of its kind, who first act in the next Pulse. None come if the fight is full."""
        if len(self.order) >= MOST_ROWS:
            return None
        name = sheet.kind.plural if count > 1 else sheet.kind.name
        creature = Creature(name, sheet, count, parent.species)
        pk, name = self.embody(creature) if self.embody else (max(self.by_id) + 1, name)
        footing = Footing(id=pk, side=parent.footing.side, hidden=parent.footing.hidden, acted=True)
        who = Combatant(footing, name, sheet, count=count, species=parent.species)
        self.admit(who)
        self.account.welcome(who)
        return who

    def afflict(self, who: Combatant, condition: Condition) -> None:
        who.bear(who.wounds.with_condition(condition))

    def taint(self, who: Combatant, taint: Taint) -> None:
        """A few are kept of each, so that one blow can be corrected and leave another's."""
        if who.wounds.taints.count(taint) < 3:
            who.wounds = who.wounds.tainted((*who.wounds.taints, taint))

    def relieve(self, who: Combatant, name: str) -> None:
        who.bear(who.wounds.without_condition(name))

    def through_next_turn(self, who: Combatant, condition: Condition) -> Condition:
        pulses = 2 if who.footing.begun or who.footing.acted else 1
        return condition.lasting(pulses * PULSE, now=self.now)

    def passes(self, who: Combatant, test: Test, against: str) -> bool:
        chance = test.times * who.figure(test.characteristic)
        return self.roller.percentile(f"{who.name}, {test} {against}:", chance) <= chance

    def part(self, who: Combatant) -> None:
        """Takes it out of Close, and out of any hold or pin that it is in or has on another."""
        for pk in who.footing.grapples:
            if other := self.by_id.get(pk):
                other.footing.grapples = tuple(n for n in other.footing.grapples if n != who.id)
        who.footing.grapples = ()
        for pk in who.holders:
            self.release(who, pk)
        self.loosen_grip(who)

    def hold(self, holder: Combatant, victim: Combatant, hold: Hold, condition: Condition) -> None:
        footing = holder.footing
        footing.hold, footing.held_for, footing.target = hold, 0, victim.id
        footing.lost_before_hold = holder.wounds.total_lost
        self.afflict(victim, replace(condition, held_by=holder.id, stacks=True))

    def loosen_grip(self, holder: Combatant) -> None:
        holder.footing.hold = None
        for one in self.held_by(holder):
            self.release(one, holder.id)
            self.say(one, " is free")

    def held_by(self, holder: Combatant) -> list[Combatant]:
        return [one for one in self.order if holder.id in one.holders]

    def release(self, victim: Combatant, holder_id: int) -> None:
        victim.bear(victim.wounds.without(lambda condition: condition.held_by == holder_id))
        holder = self.by_id.get(holder_id)
        if holder and not self.held_by(holder):
            holder.footing.hold = None

    def riders_of(self, mount: Combatant) -> list[Combatant]:
        return [one for one in self.order if one.footing.mount == mount.id]

    def steed_of(self, rider: Combatant) -> Steed | None:
        mount = self.by_id.get(rider.footing.mount or 0)
        return mount.sheet.steed if mount else None

    def aside(self, words: str) -> None:
        if self.told:
            self.add(Aside(words))


def lateness(who: Combatant) -> int:
    """The stunned go last, after those who have chosen to wait."""
    return MOST_ROWS**2 if who.stunned else who.footing.delayed
