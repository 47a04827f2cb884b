"""The form for an area."""

from typing import Any

from django import forms

from campaign.form_fields import NoteField, UniquelyNamed
from campaign.models import Area


class AreaForm(UniquelyNamed, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Area
        fields = ["name", "terrain", "danger_level", "climate", "party_name", "notes"]
        field_classes = {"notes": NoteField}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # The play screen's short form leaves it out, and the area keeps the default.
        self.fields["climate"].required = False
        self.fields["name"].widget.attrs |= {"autofocus": True, "autocomplete": "off"}
        # A browser would cut a long paste short without a word. The server says so instead.
        del self.fields["notes"].widget.attrs["maxlength"]
