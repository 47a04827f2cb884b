"""Building placed encounters, from what the GM names or from a sample of an area's table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bestiary.catalogue import Listing
from campaign.models import Area, Campaign, Individual
from encounters.cast import Cast
from encounters.editing.row_text import RowReader
from encounters.embodying import check_room, individuals_for
from encounters.folk import find_folk, number_dice_in, split_number
from encounters.gathering import Gathering, Order
from encounters.models import Placed, Station
from encounters.tables import Shelf
from rulebook.clock import HOUR, clock_at
from rulebook.consulting import Source
from rulebook.dice import Roller
from rulebook.errors import RuleError
from rulebook.groups import Method, roll_sheet
from rulebook.outcomes import Holds


@dataclass(frozen=True, slots=True)
class Sample:
    seed: int
    gathering: Gathering
    title: str

    @property
    def by_night(self) -> bool:
        return bool(self.seed % 2)


def sample(shelf: Shelf, area: Area, sources: Sequence[Source], seed: int) -> Sample:
    """Odd seeds fall at midnight, and even ones at noon."""
    clock = clock_at(shelf.campaign.day, 0 if seed % 2 else 12 * HOUR)
    gathering = Gathering(shelf, area, Roller.seeded(seed), clock)
    gathering.consult(sources)
    return Sample(seed, gathering, title_of(gathering))


def gather_named(
    campaign: Campaign, area: Area, typed: str, method: Method = Method.EACH
) -> Gathering:
    """What a table's row could say, or a card's name, or part of a species'."""
    reader, gathering = (
        RowReader(campaign),
        Gathering(Shelf(campaign), area, Roller(), campaign.clock),
    )
    parts = reader.parts_in(typed)
    if any(part.holds is Holds.TEXT for part in parts):
        try:
            parts = reader.parts_in(f"card: {typed}")
        except RuleError:
            number, name = split_number(typed)
            gathering.add(
                Order(
                    *find_folk(reader.catalogue, name),
                    number_dice_in(number) if number else None,
                    method,
                )
            )
            return gathering
    for part in parts:
        if part.holds is Holds.TABLE or not gathering.shelf.can_supply(part):
            raise RuleError(f"{part.name} cannot be placed here.")
        gathering.add_part(part, method)
    return gathering


def title_of(gathering: Gathering) -> str:
    rolled = individuals_for(gathering.shelf.campaign, gathering.creatures, Individual.Role.PLACED)
    cast = Cast([*(card.individual for card in gathering.cards), *rolled])
    return (cast.heading or " ".join(gathering.texts))[:200]


def place(area: Area, gathering: Gathering) -> Placed:
    name = title_of(gathering) or "New encounter"
    placed = Placed.objects.create(
        campaign_id=area.campaign_id, area=area, name=name, aloud="\n".join(gathering.texts)
    )
    station(placed, gathering)
    return placed


def station(placed: Placed, gathering: Gathering) -> None:
    shelf, members = gathering.shelf, placed.members()
    rolled = individuals_for(
        shelf.campaign, gathering.creatures, Individual.Role.PLACED, beside=members
    )
    cards = [card.individual for card in gathering.cards if card.individual not in members]
    check_room(len(members) + len(rolled) + len(cards))
    listings = shelf.catalogue.by_slug
    Station.objects.bulk_create(
        Station(
            placed=placed,
            individual=one,
            species_token=listings[one.species].token if one.species in listings else "",
        )
        for one in [*cards, *Individual.objects.bulk_create(rolled)]
    )
    placed.finds += tuple(find for find in gathering.finds if find.of)
    placed.save(update_fields=["finds"])


def roll_afresh(copies: Sequence[Individual], listing: Listing) -> None:
    """They keep their names and their places."""
    roller, species = Roller(), listing.species
    other_names = {other.name: species.known_as(other) for other in species.other_names}
    for one in copies:
        kind = one.sheet.kind
        sheet = roll_sheet(other_names.get(kind.name, species), roller)
        one.sheet = replace(sheet, kind=kind) if kind.band else sheet
    Individual.objects.bulk_update(copies, ["sheet"])
    Station.objects.filter(individual__in=copies).update(species_token=listing.token)
