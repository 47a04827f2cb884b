import factory
from django.contrib.auth.models import User

from campaign.models import Area, Individual
from rulebook.sheet import Sheet

PASSWORD = "salt and lamp oil"
ARMED = {
    "PS": 15,
    "MD": 16,
    "AG": 15,
    "EN": 18,
    "FT": 21,
    "WP": 15,
    "PC": 8,
    "armour": "Leather",
    "weapons": "Broadsword 3, Short bow 2",
}
"""What the Party screen sends for a character who can fight."""


class AccountFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm{}".format)
    password = factory.django.Password(PASSWORD)


class AreaFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Area

    name = "Greyfen"
    terrain = "marsh"
    danger_level = "high"


class CharacterFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Individual

    class Params:
        willpower = 12

    role = Individual.Role.CHARACTER
    sheet = factory.LazyAttribute(
        lambda one: Sheet(figures={"WP": one.willpower, "EN": 15, "FT": 20, "PC": 10})
    )
