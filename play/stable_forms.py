"""What the stable's buttons send."""

from decimal import Decimal

from django import forms

from campaign.form_fields import EnumField, FigureField, IdField, NumberField
from campaign.limits import NAME_LENGTH
from play.forms import ActionForm, RowForm
from rulebook.games.hit_tables import Facing
from rulebook.mounts.quirks import QUIRKS
from rulebook.mounts.steed import BARDINGS, Size


class RollMountForm(ActionForm):
    kind = forms.CharField(max_length=NAME_LENGTH)
    age = NumberField(max_value=Decimal(9_999), required=False)


class PriceForm(RowForm):
    price = NumberField(max_value=Decimal(10**9), required=False)


class MountForm(PriceForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    rider = IdField(required=False)
    rider_size = EnumField(Size, required=False)
    barding = forms.ChoiceField(choices=[(name, name) for name in BARDINGS], required=False)
    pays = forms.BooleanField(required=False)
    bags = FigureField()
    carry = FigureField(required=True)
    speed = FigureField(required=True)
    long_jump = FigureField()
    high_jump = FigureField()
    FT = FigureField(label="What is left")
    EN = FigureField(label="What is left")
    quirk = forms.TypedMultipleChoiceField(
        choices=[("", ""), *((number, number) for number in QUIRKS)],
        coerce=lambda number: int(number or 0),
        required=False,
    )
    overrule = forms.BooleanField(required=False)


class QuirkForm(RowForm):
    quirk = forms.IntegerField()


class JumpForm(RowForm):
    feet = FigureField(required=True)
    high = forms.BooleanField(required=False)
    overrule = forms.BooleanField(required=False)


class LocationForm(ActionForm):
    table = forms.CharField(required=False)
    pk = IdField(required=False)
    facing = EnumField(Facing)
    damage = FigureField()
    constitution = FigureField(label="Co")
