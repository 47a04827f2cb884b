"""An area's odds, and sample encounters."""

from copy import copy
from dataclasses import dataclass
from heapq import nlargest

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_view
from campaign.models import Area, Campaign
from campaign.pages import page
from encounters.outlook import Almanac
from encounters.placing import sample
from encounters.tables import Shelf
from rulebook.clock import DAY, parse_duration
from rulebook.consulting import Source
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.odds import Outlook
from rulebook.span import Span
from rulebook.species import Menace

SPECIES_CHARTED = 12


@dataclass(frozen=True, slots=True)
class AreaOdds:
    almanac: Almanac
    camp: Outlook
    day: Outlook
    span: Outlook | str
    """Or why it could not be worked out."""
    by_level: dict[str, Outlook]

    @property
    def by_name(self) -> list[tuple[str, float]]:
        likeliest = nlargest(SPECIES_CHARTED, self.day.each.met.items(), key=lambda pair: pair[1])
        return [(name, self.day.share(chance)) for name, chance in likeliest]

    @property
    def by_menace(self) -> list[tuple[str, float]]:
        labels = {0: "Text, or unrated"} | {menace.value: menace.label for menace in Menace}
        shares = ((level, self.day.share(self.day.each.worst(level))) for level in labels)
        return [(labels[level], share) for level, share in shares if level or share > 1e-9]


def odds_for(
    campaign: Campaign, area: Area, *, span: str = "", draft: Source | None = None
) -> AreaOdds:
    if draft:
        area = copy(area)
        area.has_table = True
    almanac = Almanac(campaign, area, draft)
    try:
        over_the_span: Outlook | str = almanac.over(parse_duration(span or "3d"))
    except RuleError as error:
        over_the_span = str(error)
    by_level = {
        slug: almanac.over(DAY, level) for slug, level in campaign.rules.danger_levels.items()
    }
    return AreaOdds(almanac, almanac.in_camp(), almanac.over(DAY), over_the_span, by_level)


@gm_view
def in_brief(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """For the play screen, which fetches it apart so that no action waits for it."""
    area = get_object_or_404(campaign.areas, pk=pk)
    almanac = Almanac(campaign, area)
    return page(
        request,
        campaign,
        "encounters/odds_in_brief.html",
        area=area,
        camp=almanac.in_camp(),
        day=almanac.over(DAY),
    )


@gm_view
def show_ten(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """Each is rolled from a seed, which is all that keeping it needs to roll it again."""
    area, shelf = get_object_or_404(campaign.areas, pk=pk), Shelf(campaign)
    sources, first = shelf.sources_for(area), Roller().figure(Span(1, 10**9))
    samples = [sample(shelf, area, sources, seed) for seed in range(first, first + 10)]
    return page(request, campaign, "encounters/samples.html", area=area, samples=samples)
