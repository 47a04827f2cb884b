"""An individual: a player's character, a saved card, or a wolf just met."""

from django.db import models

from campaign.fields import RulesField
from campaign.limits import NAME_LENGTH
from campaign.models.removable import Removable
from rulebook.fright import Nerve
from rulebook.sheet import Sheet
from rulebook.wounds import Wounds


class Individual(Removable):
    class Role(models.TextChoices):
        CHARACTER = "character"
        CREATURE = "creature"
        PLACED = "placed"  # waits in a placed encounter
        CARD = "card"
        COMPANION = "companion"  # a card that travels with the party
        MOUNT = "mount"
        FOR_SALE = "for sale"  # a mount that the party has not bought

    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, related_name="individuals", db_index=False
    )
    role = models.CharField(max_length=20, choices=Role)
    name = models.CharField(max_length=NAME_LENGTH + 10)  # room for a number: Wolf 12
    player = models.CharField(max_length=NAME_LENGTH, blank=True)
    species = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="A slug.")
    count = models.PositiveIntegerField(default=1, help_text="A horde shares one row.")
    sheet = RulesField(Sheet, default=Sheet)
    wounds = RulesField(Wounds, default=Wounds)
    nerve = RulesField(Nerve, default=Nerve)
    present = models.BooleanField(default=True)
    rider = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    watch = models.PositiveSmallIntegerField(null=True, default=1, help_text="None sleeps through.")

    class Meta:
        indexes = [
            models.Index(
                fields=["campaign", "role", "deleted_at", "name"], name="individuals_by_name"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_card(self) -> bool:
        return self.role in {self.Role.CARD, self.Role.COMPANION}

    @property
    def is_dead(self) -> bool:
        return self.wounds.is_dead(self.sheet)

    def wounds_at(self, clock: int) -> Wounds:
        return self.wounds.at(clock, self.sheet)

    def can_act(self, clock: int) -> bool:
        """With the party, alive and conscious."""
        return (
            self.present
            and self.nerve.until is None
            and not self.wounds_at(clock).collapse(self.sheet)
        )
