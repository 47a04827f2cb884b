"""Rolls up those whom a table or a GM has named. It writes nothing, so prep can use it too."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bestiary.models import Card
from campaign.models import Area
from encounters.tables import Shelf, species_in
from rulebook.consulting import Consultation, Source
from rulebook.dice import Dice, Modifier, Roll, Roller, with_dice_rolled
from rulebook.encounter import Folk, roll_met, roll_number
from rulebook.finds import Find
from rulebook.groups import Creature, Method
from rulebook.humans import HumanClass
from rulebook.outcomes import Holds, Part
from rulebook.span import Span


@dataclass(frozen=True, slots=True)
class Order:
    """Who to roll. With no number, the table's dice give it."""

    slug: str
    folk: Folk
    number: int | Dice | None = None
    method: Method = Method.EACH


@dataclass(slots=True)
class Gathering:
    shelf: Shelf
    area: Area | None
    roller: Roller
    clock: int
    creatures: list[Creature] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)
    drawn: list[tuple[int, Card]] = field(default_factory=list)
    """Cards that came from decks, each with its deck."""
    used: list[tuple[int, str]] = field(default_factory=list)
    """Once-only rows, each with its table."""
    rolls: tuple[Roll, ...] = ()
    """Those that settled who and how many."""
    other_rolls: tuple[Roll, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.creatures or self.cards or self.texts)

    @property
    def danger(self) -> Modifier:
        rules = self.shelf.campaign.rules
        return self.area.country(rules).at(self.clock).bonus if self.area else Modifier(0, "")

    @property
    def at_sea(self) -> bool:
        return bool(self.area and self.area.ground.at_sea)

    def consult(self, sources: Sequence[Source], *, gm: int = 0) -> None:
        asked = Consultation(
            self.shelf, self.shelf.campaign.moment_at(self.clock), self.danger, self.roller
        )
        asked.consult(sources, gm=gm)
        self.used += asked.used
        self.finds += map(_lack_of, asked.lacking)
        for part in asked.parts:
            self.add_part(part)
        self.rolls += self.roller.take_rolls()

    def add_part(self, part: Part, method: Method = Method.EACH) -> None:
        rules, roller = self.shelf.campaign.rules, self.roller
        if part.holds is Holds.SPECIES:
            choices = species_in(self.shelf.catalogue, part)
            self.add(Order(*choices[self._which("Shared row", len(choices))], part.number, method))
        elif part.holds is Holds.HUMANS:
            name = part.name or rules.humans.roll(roller, self.danger).name
            self.add(Order("", rules.people(name, at_sea=self.at_sea), part.number))
        elif part.holds is Holds.TEXT:
            self.texts.append(
                with_dice_rolled(part.name, lambda dice: roller.roll(dice.printed, dice).shown)
            )
        elif cards := [card for card in self.shelf.cards_in(part) if card not in self.cards]:
            self.cards.append(cards[self._which("Card", len(cards))])
            if part.holds is Holds.DECK:
                self.drawn.append((part.pk, self.cards[-1]))

    def add(self, order: Order) -> None:
        campaign, folk, number = self.shelf.campaign, order.folk, order.number
        if isinstance(folk, HumanClass):
            folk = campaign.rules.people(folk.name)
        if not isinstance(number, int):
            number = roll_number(folk, self.roller, number)
        self.rolls += self.roller.take_rolls()
        band = roll_met(
            order.slug,
            folk,
            number,
            self.shelf.catalogue.species,
            self.roller,
            season=campaign.moment_at(self.clock).season,
            at_sea=self.at_sea,
            method=order.method,
            lair_chance=campaign.rules.lair_chance,
        )
        self.creatures += band.creatures
        self.finds += band.finds
        self.other_rolls += self.roller.take_rolls()

    def _which(self, purpose: str, choices: int) -> int:
        return self.roller.between(purpose, Span(1, choices)).total - 1 if choices > 1 else 0


def _lack_of(part: Part) -> Find:
    can_refill = part.holds in {Holds.DECK, Holds.TABLE}
    why = (
        "is spent"
        if part.holds is Holds.DECK
        else "has no row in play"
        if can_refill
        else "cannot be met"
    )
    return Find(of="", text=f"{part.name or 'A species'} {why}", spent=part if can_refill else None)
