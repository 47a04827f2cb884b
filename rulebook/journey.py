"""Marching, camping and waiting, with each check made as it falls due. All of it is ours."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rulebook.clock import HOUR, is_night, next_dawn, next_dawn_or_dusk
from rulebook.danger import Country, Danger
from rulebook.sheet import Sheet
from rulebook.terrain import Ground
from rulebook.travel import Doing, Pace, march_cost

DAYS_MARCH = 8 * HOUR
NIGHTS_SLEEP = 8 * HOUR
MOST_CHECKS = 5_000
"""A stretch pauses after so many, which only a dungeon checked by the minute can reach."""


@dataclass(frozen=True, slots=True)
class Leg:
    area_id: int
    seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Journey:
    """What the party has done today, and what it still means to do. Times are in seconds."""

    since_check: int = 0
    """It carries over between areas, so that short hops cannot dodge checks."""
    next_check_percent: int = 100
    """Of the usual interval. A house rule varies it."""
    marched: int = 0
    """Since the party last saw in a dawn at rest."""
    to_march: int = 0
    """In this area."""
    legs: tuple[Leg, ...] = ()
    """Those that follow."""
    pace: Pace = Pace.MEDIUM
    mounted: bool = False
    push_on: bool = False
    to_wait: int = 0
    camped_at: int | None = None
    """When the camp began that is not yet over."""

    @property
    def left(self) -> int:
        return self.to_march + sum(leg.seconds for leg in self.legs)

    @property
    def unfinished(self) -> bool:
        return bool(self.to_march or self.legs or self.to_wait) or self.camped_at is not None

    def next_check_in(self, danger: Danger) -> int:
        return max(0, danger.interval * self.next_check_percent // 100 - self.since_check)

    def given_up(self) -> "Journey":
        return Journey(
            since_check=self.since_check,
            next_check_percent=self.next_check_percent,
            marched=self.marched,
        )

    def setting_out(
        self, seconds: int, *, push_on: bool = False, days_march: int = DAYS_MARCH
    ) -> "Journey":
        """Setting out breaks camp, unless the day's march is already done."""
        stays = self.marched >= days_march and not push_on
        return replace(
            self.given_up(),
            to_march=seconds,
            push_on=push_on,
            camped_at=self.camped_at if stays else None,
        )


@dataclass(frozen=True, slots=True)
class Going:
    """What time passes among."""

    country: Country
    check: Callable[[Danger, int], bool]
    """Makes the check that falls due at that time, and says whether it stops the party."""
    days_march: int = DAYS_MARCH
    until: int | None = None
    """When something else will interrupt."""
    next_check_percent: Callable[[], int] = lambda: 100


@dataclass(slots=True)
class Stretch:
    """Time passing, from one press of a button until it is done or interrupted."""

    journey: Journey
    now: int
    going: Going
    phases: list[tuple[Doing, int]] = field(default_factory=list)
    checks: int = 0
    nights: int = 0
    slept: bool = False
    met: bool = False
    met_in_camp: int | None = None
    """When the camp began that the encounter broke in on."""

    @property
    def stopped(self) -> bool:
        until = self.going.until
        return self.met or self.checks >= MOST_CHECKS or (until is not None and self.now >= until)

    def time_spent(self, *doing: Doing) -> int:
        return sum(seconds for what, seconds in self.phases if what in doing)

    def march_cost(self, sheet: Sheet, ground: Ground, *, tires: bool) -> int:
        """For one who went through it. `tires` is whether marching costs Fatigue."""
        return tires * march_cost(sheet, ground, self.journey.pace, mounted=self.journey.mounted)

    def spend(self, seconds: int, doing: Doing) -> int:
        """Lets up to `seconds` go by. Returns how many did."""
        began, until = self.now, self.going.until
        end = began + seconds if until is None else min(began + seconds, max(began, until))
        while not self.met and self.checks < MOST_CHECKS:
            danger = self.going.country.at(self.now)
            due_in = None if danger.chance is None else self.journey.next_check_in(danger)
            if due_in == 0:
                self.check()
                continue
            if self.now == end:
                break
            step = min(end, next_dawn_or_dusk(self.now), self.now + (due_in or seconds)) - self.now
            asleep = doing is Doing.CAMPING and is_night(self.now)
            self.phases.append((Doing.SLEEPING if asleep else doing, step))
            self.journey = replace(self.journey, since_check=self.journey.since_check + step)
            self.now += step
        return self.now - began

    def check(self) -> None:
        self.checks += 1
        self.met = self.going.check(self.going.country.at(self.now), self.now)
        self.journey = replace(
            self.journey, since_check=0, next_check_percent=self.going.next_check_percent()
        )
        camped_at = self.journey.camped_at
        if self.met and camped_at is not None and self.now <= next_dawn(camped_at):
            self.met_in_camp = camped_at


Activity = Callable[[Journey, int, Going], Stretch]


def arrive(journey: Journey, now: int, going: Going) -> Stretch:
    """A check that is overdue on arrival is made at once."""
    stretch = Stretch(replace(journey, camped_at=None, to_wait=0), now, going)
    stretch.spend(0, Doing.WAITING)
    return stretch


def check_now(journey: Journey, now: int, going: Going) -> Stretch:
    """The next check falls due a whole interval after this one."""
    stretch = Stretch(journey, now, going)
    stretch.check()
    return stretch


def wait(journey: Journey, now: int, going: Going) -> Stretch:
    """Waiting leaves a march or a camp to be taken up again."""
    stretch = Stretch(journey, now, going)
    waited = stretch.spend(journey.to_wait, Doing.WAITING)
    stretch.journey = replace(stretch.journey, to_wait=journey.to_wait - waited)
    if stretch.now >= next_dawn(now):
        _see_in_the_dawn(stretch)
    return stretch


def camp(journey: Journey, now: int, going: Going) -> Stretch:
    stretch = Stretch(replace(journey, to_wait=0), now, going)
    _camp_until_dawn(stretch)
    return stretch


def march(journey: Journey, now: int, going: Going) -> Stretch:
    """One leg. After each day's march the party camps until dawn, unless it pushes on."""
    stretch = Stretch(replace(journey, to_wait=0), now, going)
    while stretch.journey.to_march and not stretch.stopped:
        journey = stretch.journey
        left_today = journey.to_march if journey.push_on else going.days_march - journey.marched
        if left_today <= 0 or journey.camped_at is not None:
            _camp_until_dawn(stretch)
            continue
        seconds = stretch.spend(min(left_today, journey.to_march), Doing.MARCHING)
        stretch.journey = replace(
            stretch.journey, marched=journey.marched + seconds, to_march=journey.to_march - seconds
        )
    return stretch


def _camp_until_dawn(stretch: Stretch) -> None:
    began = stretch.now if stretch.journey.camped_at is None else stretch.journey.camped_at
    stretch.journey = replace(stretch.journey, camped_at=began)
    stretch.spend(next_dawn(began) - stretch.now, Doing.CAMPING)
    if stretch.now == next_dawn(began):
        stretch.nights += 1
        _see_in_the_dawn(stretch)


def _see_in_the_dawn(stretch: Stretch) -> None:
    if stretch.journey.camped_at is not None:
        stretch.slept |= stretch.now - stretch.journey.camped_at >= NIGHTS_SLEEP
    stretch.journey = replace(stretch.journey, marched=0, camped_at=None)
