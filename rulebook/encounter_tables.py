"""Builds a terrain's Encounter Table for a climate from the bestiary, worse as the rows rise."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulebook.dice import D100, Dice
from rulebook.outcomes import HUMANS, Outcome, meeting
from rulebook.reading import read_data
from rulebook.span import Span
from rulebook.species import Hours, Menace, Species
from rulebook.tables import Row, Table
from rulebook.terrain import Climate, Terrain


@dataclass(frozen=True, slots=True)
class Recipe:
    bands: tuple[Span, ...]
    humans: dict[Terrain, int]
    neighbours: dict[Terrain, Terrain]


RECIPE = read_data("encounter-tables.toml", Recipe)


def build_table(
    bestiary: Mapping[str, Species], terrain: Terrain, climate: Climate, *, by_hours: bool = False
) -> Table[Outcome]:
    """`by_hours` is the house rule that a species is met only while it is active."""
    rows: list[Row[Outcome]] = []
    for band, slugs in zip(RECIPE.bands, _bands(bestiary, terrain, climate), strict=True):
        humans = (RECIPE.humans[terrain] * band.width + 50) // 100 if slugs else band.width
        low = band.low
        for outcome, width in [(HUMANS, humans), *_share(bestiary, slugs, band.width - humans)]:
            if width:
                outcomes = _in_their_hours(bestiary, outcome) if by_hours else [outcome]
                rows += [Row(Span(low, low + width - 1), one) for one in outcomes]
                low += width
    return Table(f"{terrain.title()} table", D100, tuple(rows), adds_danger=True)


def number_dice(species: Species) -> Dice:
    """The D10 and modifier that a built row gives for the number met."""
    span = species.number or Span(1, 1)
    usual = species.usual if species.usual and species.usual in span else span.middle
    modifier = min(usual - 5, span.high - 10)
    return Dice.d10(max(modifier, span.low - 1) if span.low > 1 else modifier)


def _bands(
    bestiary: Mapping[str, Species], terrain: Terrain, climate: Climate
) -> Iterator[list[str]]:
    """Each menace's species, commonest first."""

    about = {slug: one for slug, one in bestiary.items() if one.wanders and climate in one.climates}

    def natives(of: Terrain | None, menace: Menace) -> set[str]:
        return {slug for slug, one in about.items() if one.menace is menace and of in one.habitats}

    own = {menace.value: natives(terrain, menace) for menace in Menace}
    for menace in Menace:
        if menace < Menace.OVERWHELMING and len(own[menace]) < 2:
            own[menace] |= natives(RECIPE.neighbours.get(terrain), menace)
    for band in own:
        stand_ins = [band, *range(band - 1, 1, -1), 2, 3]
        slugs = next((own[other] for other in stand_ins if own[other]), set())
        yield sorted(
            slugs, key=lambda slug: (-bestiary[slug].frequency.weight, bestiary[slug].name)
        )


def _share(
    bestiary: Mapping[str, Species], slugs: list[str], rows: int
) -> list[tuple[Outcome, int]]:
    """One row each, and the spare rows by frequency, by largest remainder."""
    if len(slugs) > rows:
        alone = [(meeting(slug), 1) for slug in slugs[: rows - 1]]
        return [*alone, (meeting(*slugs[rows - 1 :]), 1)]
    spare = rows - len(slugs)
    weights = {slug: bestiary[slug].frequency.weight for slug in slugs}
    shares = {slug: divmod(spare * weights[slug], sum(weights.values())) for slug in slugs}
    left_over = spare - sum(whole for whole, _ in shares.values())
    rounded_up = sorted(slugs, key=lambda slug: -shares[slug][1])[:left_over]
    return [(meeting(slug), 1 + shares[slug][0] + (slug in rounded_up)) for slug in slugs]


def _in_their_hours(bestiary: Mapping[str, Species], outcome: Outcome) -> list[Outcome]:
    """A row that is shared by species with different hours becomes one for each light."""
    slugs = outcome.parts[0].slugs
    by_day = [slug for slug in slugs if bestiary[slug].hours is not Hours.NIGHT]
    by_night = [slug for slug in slugs if bestiary[slug].hours is not Hours.DAY]
    if by_day == by_night:
        return [outcome]
    day, night = replace(meeting(*by_day), light="day"), replace(meeting(*by_night), light="night")
    return [one for one in (day, night) if one.parts[0].slugs]
