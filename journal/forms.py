"""Forms for handouts and the experience table."""

from dataclasses import fields
from typing import Any

from django import forms

from campaign.form_fields import IdField, NoteField, WholeNumberField
from campaign.handouts import LONGEST_SIDE
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from campaign.pictures import PictureField
from rulebook.experience import Rates, Standing

RATES = [rate.name for rate in fields(Rates)]


class HandoutForm(forms.Form):
    """Its picture is uploaded, or else is one that the campaign `kept`."""

    title = forms.CharField(max_length=NAME_LENGTH, required=False)
    text = NoteField(max_length=NOTE_LENGTH, required=False)
    picture = PictureField(longest_side=LONGEST_SIDE, required=False)
    kept = IdField(required=False)


class ExperienceForm(forms.Form):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields = {
            f"{standing}-{rate}": WholeNumberField(
                label=f"{standing}, {rate}", min_value=0, max_value=100_000
            )
            for standing in Standing
            for rate in RATES
        }

    @property
    def table(self) -> dict[Standing, Rates]:
        typed = self.cleaned_data
        return {one: Rates(*(typed[f"{one}-{rate}"] for rate in RATES)) for one in Standing}
