"""An area's odds: the real journey is walked with no dice, and its checks are added up."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from bestiary.catalogue import Catalogue, kept_with_it
from bestiary.models import Card
from campaign.models import Area, Campaign
from encounters.tables import Shelf, species_in
from rulebook import journey as journeys
from rulebook.clock import DAWN, clock_at
from rulebook.consulting import Source
from rulebook.danger import Country, Danger, DangerLevel
from rulebook.dice import Modifier
from rulebook.dice.odds import chances_of
from rulebook.errors import RuleError
from rulebook.fright import cause_of_fright
from rulebook.journey import MOST_CHECKS, Activity, Going, Journey, Stretch
from rulebook.odds import Odds, Outlook, Reckoning, any_one_of, odds_of_species, one_of, outlook
from rulebook.outcomes import Holds, Moment, Part
from rulebook.terrain import Ground

Check = tuple[int, Odds, int]


class Almanac(Shelf):
    """The odds in one area. `draft` stands in for its own table while that is being edited."""

    def __init__(self, campaign: Campaign, area: Area, draft: Source | None = None) -> None:
        super().__init__(campaign)
        self.area = area
        self.sources = self.sources_for(area, draft=draft)
        self._odds: dict[tuple[Moment | None, Modifier], Odds] = {}
        if not campaign.rules.own_humans and not any(source.pk for source in self.sources):
            self._odds = _odds_as_built(self.catalogue, area.ground, area.setting.climate)
        self._humans: dict[tuple[str, Modifier], Odds] = {}

    def in_camp(self, level: DangerLevel | None = None) -> Outlook:
        """After a day's march from dawn, whose checks have run as usual."""
        march = Journey(to_march=self.campaign.rules.days_march)
        marched, _ = self.walk(journeys.march, march, self._this_dawn, level)
        return outlook(self.walk(journeys.camp, marched.journey, marched.now, level)[1])

    def over(self, seconds: int, level: DangerLevel | None = None) -> Outlook:
        """From dawn."""
        return outlook(
            self.walk(journeys.wait, Journey(to_wait=seconds), self._this_dawn, level)[1]
        )

    def walk(
        self, activity: Activity, journey: Journey, now: int, level: DangerLevel | None = None
    ) -> tuple[Stretch, list[Check]]:
        campaign = self.campaign
        country = self.area.country(campaign.rules)
        if level:
            country = Country(*[replace(country.by_day, level=level)] * 2)
        made: Counter[tuple[int, Moment, Modifier]] = Counter()

        def note(danger: Danger, clock: int) -> bool:
            made[danger.chance or 0, campaign.moment_at(clock), danger.bonus] += 1
            return False

        stretch = activity(journey, now, Going(country, note, campaign.rules.days_march))
        if stretch.stopped:
            raise RuleError(f"That is over {MOST_CHECKS:,} checks. Try a shorter span.")
        return stretch, [
            (chance, self._of_table(moment, bonus), times)
            for (chance, moment, bonus), times in made.items()
        ]

    def odds_of(self, part: Part, danger: Modifier) -> Odds:
        if part.holds is Holds.SPECIES:
            return _of_species(self.catalogue, part)
        if part.holds is Holds.HUMANS:
            return self._of_humans(part.name, danger)
        if part.holds is Holds.TEXT:
            return Odds.certain(part.name, 0)
        return any_one_of([self._of_card(card) for card in self.cards_in(part)])

    @property
    def _this_dawn(self) -> int:
        return clock_at(self.campaign.day, DAWN)

    def _of_table(self, moment: Moment, bonus: Modifier) -> Odds:
        key = moment if self._hour_matters else None, bonus
        if key not in self._odds:
            self._odds[key] = Reckoning(self, moment, bonus).of(self.sources)
        return self._odds[key]

    @cached_property
    def _hour_matters(self) -> bool:
        outcomes = [outcome for source in self.sources for outcome in source.table.results]
        return any(
            one.only or any(part.holds is Holds.TABLE for part in one.parts) for one in outcomes
        )

    def _of_humans(self, name: str, danger: Modifier) -> Odds:
        rules = self.campaign.rules
        key = name, danger
        if key not in self._humans:
            chances: dict[str, float] = defaultdict(float)
            for total, chance in chances_of(rules.humans.dice.tree).items():
                chances[name or rules.humans.at(total + danger.amount).name] += chance
            classes = (
                (rules.people(one, at_sea=self.area.ground.at_sea), chance)
                for one, chance in chances.items()
            )
            self._humans[key] = one_of(
                (Odds.certain(one.plural, one.menace), chance) for one, chance in classes
            )
        return self._humans[key]

    def _of_card(self, card: Card) -> Odds:
        who = card.individual
        listing = self.catalogue.by_slug.get(who.species)
        return Odds.certain(
            who.name,
            listing.species.menace if listing else 0,
            float(not cause_of_fright([who.sheet])),
        )


@kept_with_it
def _of_species(catalogue: Catalogue, part: Part) -> Odds:
    return any_one_of([odds_of_species(one, part.number) for _, one in species_in(catalogue, part)])


@kept_with_it
def _odds_as_built(
    catalogue: Catalogue, ground: Ground, climate: str
) -> dict[tuple[Moment | None, Modifier], Odds]:
    """Filled as they are worked out. Nothing else bears on a table that no GM has touched."""
    return {}
