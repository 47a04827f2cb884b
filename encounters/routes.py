"""Journeys of several legs: reading one, its odds, and the neighbours that old ones reveal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from django.db.models import Q

from campaign.models import Area, Campaign
from campaign.models.area import area_names
from campaign.names import folded
from encounters.editing.grid import Column, Grid
from encounters.models.route import Route, Stage
from encounters.outlook import Almanac, Check
from rulebook.clock import DAY, LONGEST_JOURNEY, duration
from rulebook.errors import RuleError
from rulebook.journey import Journey, Leg, march
from rulebook.odds import Outlook, outlook
from rulebook.text import fold
from rulebook.travel import Pace, miles_a_day, time_on_the_move

COLUMNS = (Column("Area", wide=True, suggestions="areas"), Column("Distance", "12 miles, or 6h"))
MOST_LEGS = 50


@dataclass(frozen=True, slots=True)
class Plan:
    stages: tuple[Stage, ...]
    legs: tuple[Leg, ...]
    areas: dict[int, Area]
    pace: Pace
    mounted: bool

    def as_journey(self, campaign: Campaign) -> Journey:
        journey = campaign.journey.setting_out(0, days_march=campaign.rules.days_march)
        return replace(journey, legs=self.legs, pace=self.pace, mounted=self.mounted)


@dataclass(frozen=True, slots=True)
class Forecast:
    arrival: int
    outlook: Outlook
    fatigue: dict[str, int]
    """What is left on arrival, for those who will have lost some."""


def read_plan(campaign: Campaign, grid: Grid, pace: Pace, *, mounted: bool) -> Plan | None:
    """None, with the faults noted on the grid, unless every leg can be travelled."""
    rules, lines = campaign.rules, grid.filled
    if not 0 < len(lines) <= MOST_LEGS:
        grid.fault = f"A journey has from 1 to {MOST_LEGS} legs."
        return None
    names = {folded(name): pk for pk, name in area_names(campaign.pk)}
    found: list[int] = []
    for line in lines:
        with line.checked():
            found.append(_area_named(line.cells[0], names))
    if grid.first_fault:
        return None
    areas, legs = campaign.areas.defer("notes").in_bulk(found), []
    plodding = rules.plodding_percent if mounted and campaign.company().cavalcade.plodding else 0
    for pk, line in zip(found, lines, strict=True):
        with line.checked():
            rate = miles_a_day(
                areas[pk].ground, pace, mounted=mounted, by_ship=rules.ship_miles, plodding=plodding
            )
            legs.append(
                Leg(
                    pk,
                    time_on_the_move(line.cells[1], miles_a_day=rate, days_march=rules.days_march),
                )
            )
            line.reading = (
                f"{areas[pk]}: {duration(legs[-1].seconds, in_days=False)}, at {rate} miles a day"
            )
    if sum(leg.seconds for leg in legs) > LONGEST_JOURNEY // DAY * rules.days_march:
        grid.fault = f"One journey is at most {LONGEST_JOURNEY // DAY} days."
    stages = tuple(Stage(pk, line.cells[1].strip()) for pk, line in zip(found, lines, strict=True))
    return None if grid.first_fault else Plan(stages, tuple(legs), areas, pace, mounted)


def forecast(campaign: Campaign, plan: Plan) -> Forecast:
    """From now, with no time spent on what is met."""
    almanacs = {pk: Almanac(campaign, area) for pk, area in plan.areas.items()}
    journey, now = plan.as_journey(campaign), campaign.clock
    checks: list[Check] = []
    party = [one for one in campaign.company().party if one.present]
    wounds = {one: one.wounds for one in party}
    for leg in plan.legs:
        stretch, made = almanacs[leg.area_id].walk(
            march, replace(journey, to_march=leg.seconds), now
        )
        journey, now, checks = stretch.journey, stretch.now, checks + made
        ground, tires = plan.areas[leg.area_id].ground, campaign.rules.travel_tires
        for one, was in wounds.items():
            cost = stretch.march_cost(one.sheet, ground, tires=tires)
            wounds[one] = was.after(stretch.phases, one.sheet, march_cost=cost)
    tired = {
        one.name: left.left("FT", one.sheet) for one, left in wounds.items() if "FT" in left.lost
    }
    return Forecast(now, outlook(checks), tired)


def new_route(campaign: Campaign, plan: Plan) -> Route | None:
    """Not yet saved. None if it is remembered already, in either direction."""
    if {plan.stages, plan.stages[::-1]} & set(campaign.routes.values_list("stages", flat=True)):
        return None
    return Route(campaign=campaign, stages=plan.stages, pace=plan.pace, mounted=plan.mounted)


def destinations(campaign: Campaign, part_of_name: str, *, most: int) -> list[tuple[Area, bool]]:
    """Where the party could move to, each with whether it is a neighbour. Those come first."""
    areas = campaign.areas_matching(part_of_name).exclude(pk=campaign.area_id or 0).defer("notes")
    here = campaign.area
    if here is None:
        return [(area, False) for area in areas[:most]]
    near = areas.filter(Q(pk__in=[*_next_along_routes(campaign), here.parent_id]) | Q(parent=here))
    neighbours = list(near[:most])
    others = areas.exclude(pk__in=[area.pk for area in neighbours])[: most - len(neighbours)]
    return [(area, True) for area in neighbours] + [(area, False) for area in others]


def _next_along_routes(campaign: Campaign) -> Iterator[int]:
    for stages in campaign.routes.values_list("stages", flat=True):
        for pair in pairwise(stage.area_id for stage in stages):
            if campaign.area_id in pair:
                yield from pair


def _area_named(typed: str, names: dict[str, int]) -> int:
    wanted = fold(typed)
    fitting = (
        [names[wanted]]
        if wanted in names
        else [pk for name, pk in names.items() if wanted and wanted in name]
    )
    if len(fitting) != 1:
        raise RuleError(f"{'More than one' if fitting else 'No'} area matches “{typed}”.")
    return fitting[0]
