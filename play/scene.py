"""A campaign as it stands at the table. Each part is read once, when first asked for."""

from functools import cached_property

from django.db.models import QuerySet

from bestiary.catalogue import Catalogue, catalogue_of
from bestiary.models import Card
from campaign.compiled import compiled, first
from campaign.models import Campaign, Individual
from campaign.models.campaign import Company
from encounters.cast import Cast
from encounters.models import Encounter
from encounters.mustering import muster
from play.models import Step
from rulebook.animals import will_it_fight
from rulebook.dice import Roller
from rulebook.fight.account import Account
from rulebook.fight.fight import Fight
from rulebook.looks import look_of
from rulebook.mounts.quirks import Refusal
from rulebook.reaction import is_hostile
from rulebook.sheet import Kind
from rulebook.species import Species
from rulebook.text import fold


@compiled
def campaign_in_play(pk: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk).select_related("area", "session", "party_link")


def read_scene(campaign_id: int) -> "Scene":
    return Scene(*campaign_in_play(campaign_id))


@compiled
def _open_encounter(campaign_id: int) -> QuerySet[Encounter]:
    return Encounter.objects.filter(campaign=campaign_id, state=Encounter.State.OPEN)


class Scene:
    alert = ""
    """Something that the GM must not miss, such as a timer that has just run out."""

    step: Step | None = None
    """The one that has just been taken."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def look_again(self) -> None:
        """Call it after changing which encounter is open, or who is in the party."""
        for part in ("encounter", "creatures", "company", "fight"):
            vars(self).pop(part, None)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.campaign)

    @cached_property
    def company(self) -> Company:
        return self.campaign.company()

    @property
    def party(self) -> list[Individual]:
        return self.company.party

    @property
    def mounts(self) -> list[Individual]:
        return self.company.mounts

    @property
    def everyone(self) -> list[Individual]:
        return [*self.party, *self.mounts, *self.creatures]

    @property
    def able(self) -> list[Individual]:
        """Those of the party who are present and conscious, and have a nerve to test."""
        return [
            one
            for one in self.party
            if one.can_act(self.campaign.clock) and "WP" in one.sheet.figures
        ]

    @property
    def watch_order(self) -> list[Individual]:
        return sorted((one for one in self.party if one.watch), key=lambda one: one.watch or 0)

    @cached_property
    def encounter(self) -> Encounter | None:
        """The open one."""
        return first(_open_encounter(self.campaign.pk))

    def revealed_as(self) -> str | None:
        """What the party has read of the open encounter, if anything."""
        return self.encounter.seen.words or None if self.encounter else None

    @cached_property
    def creatures(self) -> list[Individual]:
        return self.encounter.creatures() if self.encounter else []

    @property
    def is_fighting(self) -> bool:
        state = self.encounter and self.encounter.fight
        return bool(state and not state.over)

    @property
    def turn_stamp(self) -> str:
        state = self.encounter and self.encounter.fight
        return state.stamp if state else ""

    @cached_property
    def fight(self) -> Fight | None:
        """The open encounter's, going on or just over. It has its own copy of everyone's wounds."""
        state = self.encounter and self.encounter.fight
        if not state:
            return None
        company, creatures = self.company, self.creatures
        self.account.strangers = {
            one.pk for one in creatures if one.role != Individual.Role.COMPANION
        }
        self.account.unseen = {one.pk for one in self.unseen} if self.revealed_as() else ()
        return muster(self.campaign, state, company, creatures, self.roller, account=self.account)

    @cached_property
    def roller(self) -> Roller:
        return Roller()

    @cached_property
    def account(self) -> Account:
        return Account()

    @property
    def cast(self) -> Cast:
        return Cast(self.creatures)

    @property
    def will_it_fight(self) -> str:
        """A plain hint, once an animal's reaction is known."""
        encounter, temper = self.encounter, self.cast.temper
        if not (encounter and encounter.reaction and temper):
            return ""
        hostile = is_hostile(encounter.reaction, self.campaign.rules.reaction)
        return will_it_fight(temper, hostile=hostile, provoked=bool(encounter.provocation))

    @property
    def loud_mounts(self) -> list[Individual]:
        steeds = ((one, one.sheet.steed) for one in self.company.mounts_here if not one.is_dead)
        return [one for one, steed in steeds if steed and steed.that_forbids(Refusal.AMBUSHES)]

    def swarm_for(self, horde: Individual) -> tuple[str, Species] | None:
        """What a rolled horde could be run as."""
        species = self.catalogue.species.get(horde.species)
        if not (
            species
            and species.swarms_as
            and horde.count > 1
            and horde.role == Individual.Role.CREATURE
        ):
            return None
        found = self.catalogue.by_name.get(fold(species.swarms_as))
        return found if found and found[1].swarm else None

    @property
    def in_the_open(self) -> list[Individual]:
        """The creatures that are not hiding in a fight."""
        lurking = self.encounter.seen.lurking if self.encounter else ()
        return [one for one in self.creatures if one.pk not in lurking]

    @property
    def unseen(self) -> list[Individual]:
        """Those whom revealing would show the party."""
        seen = self.encounter.seen.order if self.encounter else ()
        return [one for one in self.in_the_open if one.pk not in seen]

    def called(self, kind: Kind, slug: str) -> str:
        """By the party."""
        names = self.encounter.seen.names if self.encounter else {}
        return names.get(kind.name) or look_of(kind, slug)

    @property
    def names_in_the_open(self) -> dict[str, str]:
        """What the party calls each kind, by its true name."""
        kinds = {one.sheet.kind.name: one for one in self.in_the_open}
        return {name: self.called(one.sheet.kind, one.species) for name, one in kinds.items()}

    def offered_words(self, *, plainly: bool = False) -> str:
        """To reveal the encounter with or, once it is revealed, those who have come since."""
        if self.encounter is None or not self.in_the_open:
            return (self.encounter.aloud if self.encounter else "") or "Something happened"
        newcomers = self.unseen if self.revealed_as() else []
        cast = Cast(newcomers or self.in_the_open)
        who = cast.as_they_are if plainly else cast.as_seen(self.encounter.seen.names)
        return f"Joined by {who}" if newcomers else f"Met {who}"

    @property
    def cards(self) -> list[Card]:
        """Those in the encounter that have something written on them."""
        kept = [one.pk for one in self.creatures if one.is_card]
        return (
            list(
                Card.objects.filter(pk__in=kept)
                .exclude(notes="", gear="")
                .select_related("individual")
                .order_by("pk")
            )
            if kept
            else []
        )
