"""Marching, camping and waiting, with each check made as it falls due. All of it is ours."""

from dataclasses import dataclass, replace

from rulebook.clock import HOUR, next_dawn
from rulebook.danger import Danger
from rulebook.dice import Roller

DAYS_MARCH = 8 * HOUR
NIGHTS_SLEEP = 8 * HOUR


@dataclass(frozen=True, slots=True, kw_only=True)
class Journey:
    """What the party has done today, and what it still means to do. All in seconds."""

    since_check: int = 0
    """It carries over between areas, so that short hops cannot dodge checks."""
    marched: int = 0
    """Since the party last saw in a dawn at rest."""
    to_march: int = 0
    push_on: bool = False
    to_wait: int = 0
    camped_at: int | None = None
    """When the camp began that is not yet over."""

    @property
    def unfinished(self) -> bool:
        return bool(self.to_march or self.to_wait) or self.camped_at is not None

    def given_up(self) -> "Journey":
        return Journey(since_check=self.since_check, marched=self.marched)

    def setting_out(self, seconds: int, *, push_on: bool) -> "Journey":
        """Setting out breaks camp, unless the day's march is already done."""
        stays = self.marched >= DAYS_MARCH and not push_on
        return replace(
            self, to_march=seconds, push_on=push_on, camped_at=self.camped_at if stays else None
        )


@dataclass(slots=True)
class Stretch:
    """Time passing, from one press of a button until it is done or something is met."""

    journey: Journey
    now: int
    marched: int = 0
    camped: int = 0
    waited: int = 0
    nights: int = 0
    slept: bool = False
    met: bool = False
    met_in_camp: int | None = None
    """When the camp began that the encounter broke in on."""

    def spend(self, seconds: int, danger: Danger, roller: Roller) -> int:
        """Lets up to `seconds` go by, stopping at an encounter. Returns how many did."""
        since, spent = self.journey.since_check, 0
        while danger.chance is not None and not self.met:
            due_in = max(0, danger.interval - since)
            if spent + due_in > seconds:
                break
            since, spent = 0, spent + due_in
            self.met = danger.check(roller)
        if not self.met:
            since, spent = since + seconds - spent, seconds
        self.journey = replace(self.journey, since_check=since)
        self.now += spent
        camped_at = self.journey.camped_at
        if self.met and camped_at is not None and self.now <= next_dawn(camped_at):
            self.met_in_camp = camped_at
        return spent


def arrive(journey: Journey, now: int, danger: Danger, roller: Roller) -> Stretch:
    """A check that is overdue on arrival is made at once."""
    stretch = Stretch(replace(journey, camped_at=None, to_wait=0), now)
    stretch.spend(0, danger, roller)
    return stretch


def check_now(journey: Journey, now: int, danger: Danger, roller: Roller) -> Stretch:
    """The next check falls due a whole interval after this one."""
    stretch = Stretch(replace(journey, since_check=danger.interval), now)
    stretch.spend(0, danger, roller)
    return stretch


def wait(journey: Journey, now: int, danger: Danger, roller: Roller) -> Stretch:
    """Waiting leaves a march or a camp to be taken up again."""
    stretch = Stretch(journey, now)
    stretch.waited = stretch.spend(journey.to_wait, danger, roller)
    stretch.journey = replace(stretch.journey, to_wait=journey.to_wait - stretch.waited)
    if stretch.now >= next_dawn(now):
        _see_in_the_dawn(stretch)
    return stretch


def camp(journey: Journey, now: int, danger: Danger, roller: Roller) -> Stretch:
    stretch = Stretch(replace(journey, to_wait=0), now)
    _camp_until_dawn(stretch, danger, roller)
    return stretch


def march(journey: Journey, now: int, danger: Danger, roller: Roller) -> Stretch:
    """After each day's march the party camps until dawn, unless it pushes on."""
    stretch = Stretch(replace(journey, to_wait=0), now)
    while stretch.journey.to_march and not stretch.met:
        journey = stretch.journey
        left_today = journey.to_march if journey.push_on else DAYS_MARCH - journey.marched
        if left_today <= 0 or journey.camped_at is not None:
            _camp_until_dawn(stretch, danger, roller)
            continue
        hours = stretch.spend(min(left_today, journey.to_march), danger, roller)
        stretch.marched += hours
        stretch.journey = replace(
            stretch.journey, marched=journey.marched + hours, to_march=journey.to_march - hours
        )
    return stretch


def _camp_until_dawn(stretch: Stretch, danger: Danger, roller: Roller) -> None:
    began = stretch.now if stretch.journey.camped_at is None else stretch.journey.camped_at
    stretch.journey = replace(stretch.journey, camped_at=began)
    stretch.camped += stretch.spend(next_dawn(began) - stretch.now, danger, roller)
    if stretch.now == next_dawn(began):
        stretch.nights += 1
        _see_in_the_dawn(stretch)


def _see_in_the_dawn(stretch: Stretch) -> None:
    if stretch.journey.camped_at is not None:
        stretch.slept |= stretch.now - stretch.journey.camped_at >= NIGHTS_SLEEP
    stretch.journey = replace(stretch.journey, marched=0, camped_at=None)
