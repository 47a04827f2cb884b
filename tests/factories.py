import factory
from django.contrib.auth.models import User

from campaign.models import Area, Individual
from rulebook.sheet import Sheet

PASSWORD = "salt and lamp oil"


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
