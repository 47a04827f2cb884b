"""An encounter, and who appears in it."""

from dataclasses import dataclass, field

from django.db import models

from campaign.compiled import compiled
from campaign.fields import RulesField
from campaign.models import Area, Campaign, Entry, Individual
from rulebook.dice import Roll
from rulebook.fight.state import FightState
from rulebook.finds import Find
from rulebook.watches import Watch


@dataclass(frozen=True, slots=True, kw_only=True)
class Seen:
    """What the party knows of an encounter. Individuals are given by their ids."""

    words: str = ""
    """What it has read. With none, the encounter is not revealed."""
    names: dict[str, str] = field(default_factory=dict)
    """What it calls each kind, or would."""
    at_first: tuple[int, ...] = ()
    """Those whom the opening entry tells of."""
    order: tuple[int, ...] = ()
    """Those in sight, as they came into it."""
    lurking: tuple[int, ...] = ()


class Encounter(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        SET_ASIDE = "set aside"
        ENDED = "ended"

    class Outcome(models.TextChoices):
        ENDED = "ended", "End"
        PARLEYED = "parleyed"
        AVOIDED = "avoided"
        FLED = "fled"
        FOUGHT = "fought"

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="encounters", db_index=False
    )
    area = models.ForeignKey(Area, models.RESTRICT, null=True, related_name="encounters")
    entry = models.ForeignKey(
        Entry, models.RESTRICT, related_name="+", help_text="Sharing it reveals them."
    )
    placed = models.ForeignKey("Placed", models.RESTRICT, null=True, related_name="encounters")
    state = models.CharField(max_length=20, choices=State, default=State.OPEN)
    title = models.TextField()
    aloud = models.TextField(blank=True)
    clock = models.BigIntegerField()
    rolls = RulesField(tuple[Roll, ...], default=tuple, help_text="What brought it about.")
    finds = RulesField(tuple[Find, ...], default=tuple)
    watch = RulesField(Watch, null=True)
    reaction = models.CharField(max_length=40, blank=True)
    reaction_roll = RulesField(Roll, null=True)
    provocation = models.CharField(max_length=40, blank=True, help_text="Why an animal stays.")
    fright_rolls = RulesField(dict[int, tuple[Roll, ...]], default=dict, help_text="By character.")
    fright = models.TextField(blank=True, help_text="How the last check went.")
    seen = RulesField(Seen, default=Seen)
    fight = RulesField(FightState, null=True)
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "state", "id"], name="encounters_by_state")]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(state="open"), name="one_open_encounter"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def creatures(self) -> list[Individual]:
        """Less any who have gone over to the party."""
        return [one for one in _appearing(self.pk) if one.role != Individual.Role.COMPANION]


@compiled
def _appearing(encounter_id: int) -> models.QuerySet[Individual]:
    return Individual.objects.filter(appearances__encounter=encounter_id).order_by("pk")


class Appearance(models.Model):
    """Play removes these before their individuals, and the database holds it to that."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="appearances")
    individual = models.ForeignKey(Individual, models.DO_NOTHING, related_name="appearances")

    def __str__(self) -> str:
        return f"{self.individual} in {self.encounter}"
