"""What the Journal's buttons send."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.form_fields import EnumField, IdField, IdsField, NoteField, WholeNumberField
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from campaign.models import CreatureMet
from campaign.parameters import numbers_in
from play.forms import ActionForm, RowForm
from rulebook.experience import Standing

MOST_POINTS = 1_000_000
MOST_CHARACTERS = 100


class EndSessionForm(ActionForm):
    """The open session, unless another is named."""

    pk = IdField(required=False)


class SessionForm(RowForm):
    title = forms.CharField(max_length=NAME_LENGTH, required=False)
    date = forms.DateField()
    notes = NoteField(max_length=NOTE_LENGTH, required=False)
    recap = NoteField(max_length=NOTE_LENGTH, required=False)


class AwardsForm(RowForm):
    attended = IdsField()
    practice = WholeNumberField(
        label="Days of practice", min_value=0, max_value=999, required=False
    )

    def __init__(self, sent: QueryDict, **options: Any) -> None:
        super().__init__(sent, **options)
        for pk in numbers_in(sent, "attended")[:MOST_CHARACTERS]:
            self.fields[f"standing-{pk}"] = EnumField(
                Standing, label="Standing", required=False, empty_value=Standing.MERCENARY
            )
            self.fields[f"points-{pk}"] = WholeNumberField(
                label="Experience", min_value=0, max_value=MOST_POINTS, required=False
            )

    def clean_attended(self) -> list[int]:
        return list(self.cleaned_data["attended"][:MOST_CHARACTERS])


class TickedForm(RowForm):
    """Entries of one session: those ticked, those of the encounters ticked, or all."""

    entries = IdsField()
    encounters = IdsField()
    everything = forms.BooleanField(required=False)


class RewordForm(RowForm):
    text = NoteField(label="Your words", max_length=NOTE_LENGTH)
    party_text = NoteField(label="The party’s words", max_length=NOTE_LENGTH)


class TeachForm(RowForm):
    called = forms.CharField(label="They call it", max_length=NAME_LENGTH)
    known = forms.TypedChoiceField(choices=CreatureMet.Known.choices, coerce=int)
