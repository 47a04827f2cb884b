"""Forms for a campaign and its characters."""

from dataclasses import replace
from typing import Any

from django import forms

from campaign.form_fields import FigureField, ParsedField, UniquelyNamed, WholeNumberField
from campaign.limits import NAME_LENGTH
from campaign.models import Individual
from rulebook.characters import read_weapons, suggested
from rulebook.figures import CHARACTERISTICS, FIGURE_NAMES, FIGURES, Figure
from rulebook.gear import ARMOURS, SHIELDS
from rulebook.sheet import Sheet


class NewCampaignForm(UniquelyNamed, forms.Form):
    name = forms.CharField(label="Campaign name", max_length=NAME_LENGTH)


class CampaignForm(NewCampaignForm):
    first_session = WholeNumberField(
        label="First session's number",
        min_value=0,
        max_value=99_999,
        help_text="For a campaign already under way. Every session is numbered on from it.",
    )


class SheetForm(forms.Form):
    """A name, figures and gear, for a character or a card."""

    figures: tuple[Figure, ...] = FIGURES

    name = forms.CharField(max_length=NAME_LENGTH)
    armour = forms.ChoiceField(choices=[(name, name) for name in ARMOURS], required=False)
    shield = forms.ChoiceField(choices=[(name, name) for name in SHIELDS], required=False)
    shield_rank = WholeNumberField(label="Shield Rank", min_value=0, max_value=10, required=False)
    weapons = ParsedField(read_weapons, required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {name: FigureField(label=FIGURE_NAMES[name]) for name in self.figures}

    def written_on(self, sheet: Sheet) -> Sheet:
        typed = self.cleaned_data
        return replace(
            sheet.with_figures({name: typed[name] for name in self.figures}),
            armour=typed["armour"],
            shield=typed["shield"],
            shield_rank=typed["shield_rank"] or 0,
            weapons=typed["weapons"] or (),
        )


class CharacterForm(UniquelyNamed, SheetForm):
    figures = (*CHARACTERISTICS, "TMR")

    load = FigureField()
    player = forms.CharField(max_length=NAME_LENGTH, required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["WP"].required = True

    def save(self, character: Individual) -> None:
        sheet = self.written_on(character.sheet)
        character.name, character.player = self.cleaned_data["name"], self.cleaned_data["player"]
        character.sheet = replace(
            sheet,
            figures=suggested(sheet.figures) | sheet.figures,
            load=self.cleaned_data["load"] or 0,
        )
        character.save()
