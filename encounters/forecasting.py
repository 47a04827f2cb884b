"""A forecast, worked out a batch at a time. The browser carries its progress between requests."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from campaign.models import Campaign, Individual
from campaign.models.campaign import Company
from encounters.mustering import fresh_state, muster, spring
from encounters.worker import in_the_worker
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.fight.forecast import fight_out
from rulebook.fight.muster import Muster
from rulebook.fight.state import FightState, Side
from rulebook.fight.tally import Tally
from rulebook.species import LARGEST_GROUP
from rulebook.text import listed
from rulebook.watches import Watch

TRIALS = 1_000
SECONDS = 1.9
BATCH_SECONDS = 0.45
FAIR = 0.75
"""A fight is fair while the party wins this share of them (ours)."""
PROBE_TRIALS = 200
PROBE_SECONDS = 0.25


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    revision: int
    tally: Tally = Tally()
    probes: dict[int, Tally] | None = None
    """By the number of foes, once the GM has asked how many would be fair."""

    @property
    def share_done(self) -> float:
        return max(self.tally.trials / TRIALS, self.tally.seconds / SECONDS)

    @property
    def fair_number(self) -> int:
        """The most that are known to be fair, with none fewer known not to be."""
        return max((n for n in self.probes or () if n < self.too_many), default=0)

    @property
    def too_many(self) -> int:
        lost = (
            n
            for n, one in (self.probes or {}).items()
            if one.wins < FAIR * one.trials or not one.trials
        )
        return min(lost, default=LARGEST_GROUP + 1)

    def next_number(self, heads: int) -> int | None:
        """It doubles until the party loses, and then halves the gap, down to a twentieth."""
        fair, too_many = self.fair_number, self.too_many
        if self.probes is None or too_many - fair <= max(1, fair // 20):
            return None
        if not self.probes:
            return min(heads, LARGEST_GROUP)
        return min(2 * fair, LARGEST_GROUP) if too_many > LARGEST_GROUP else (fair + too_many) // 2


def muster_for(
    campaign: Campaign,
    creatures: Sequence[Individual],
    state: FightState | None,
    *,
    frightens: bool,
    watch: Watch | None = None,
) -> tuple[Muster, list[str]]:
    """With the names of those who are left out, for want of figures."""
    party, mounts = campaign.company()
    left_out = [one for one in (*party, *creatures) if one.present and not one.sheet.can_fight]
    party, creatures = ([one for one in side if one not in left_out] for side in (party, creatures))
    going_on = state if state and not state.over else fresh_state(campaign)
    fight = muster(campaign, going_on, Company(party, mounts), creatures, Roller.seeded(0))
    fight.state.feet = FightState().feet
    if watch and state is None:
        spring(fight, watch)
    names = [one.name for one in left_out]
    lacking = f" {listed(names)} {'has' if len(names) == 1 else 'have'} no AG or EN." * bool(names)
    if Side.PARTY not in fight.sides_standing:
        raise RuleError(f"Nobody in the party can fight.{lacking} See the Party screen.")
    if fight.sides_standing == {Side.PARTY}:
        raise RuleError(f"There is no foe who can be fought.{lacking}")
    mustered = Muster(
        combatants=fight.order,
        state=fight.state,
        rules=campaign.rules,
        now=campaign.clock,
        frightens=frightens,
    )
    return mustered, names


def go_on(mustered: Muster, progress: Progress) -> Progress:
    """One more batch, if any is wanted."""
    tally = progress.tally
    if progress.share_done < 1:
        left = SECONDS - tally.seconds
        batch = partial(
            fight_out,
            mustered,
            trials=TRIALS - tally.trials,
            seconds=min(left, BATCH_SECONDS),
            at_most=left if tally.trials else SECONDS,
            seed=tally.trials,
        )
        return replace(progress, tally=tally + in_the_worker(batch))
    if number := progress.next_number(mustered.heads):
        probe = partial(
            fight_out,
            mustered.against(number),
            trials=PROBE_TRIALS,
            seconds=PROBE_SECONDS,
            at_most=2 * PROBE_SECONDS,
            seed=number,
        )
        return replace(progress, probes={**(progress.probes or {}), number: in_the_worker(probe)})
    return progress
