"""What each of the play screen's buttons sends."""

import re
from typing import cast

from django import forms
from django.http import QueryDict

from campaign.form_fields import (
    EnumField,
    FigureField,
    IdField,
    MethodField,
    NoteField,
    ParsedField,
    WholeNumberField,
)
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from encounters import routes
from encounters.editing.grid import Grid
from encounters.folk import number_dice_in, split_number
from encounters.forms import FiguresForm
from encounters.models import Encounter
from rulebook.animals import Provocation
from rulebook.clock import Season, parse_duration, parse_time
from rulebook.dice import Dice, looks_like_dice
from rulebook.errors import RuleError
from rulebook.sheet import POOLS
from rulebook.species import LARGEST_GROUP
from rulebook.text import plain_signs
from rulebook.travel import Pace


def _number_met(text: str) -> int | Dice:
    if looks_like_dice(text):
        return number_dice_in(text)
    digits = text.replace(",", "")
    if not digits.isdecimal() or not 1 <= int(digits) <= LARGEST_GROUP:
        raise RuleError(f"Give a number from 1 to {LARGEST_GROUP:,}, or dice such as 2d6.")
    return int(digits)


def _pool_change(text: str) -> tuple[bool, int]:
    """Whether it is relative, and the number."""
    match = re.fullmatch(r"([+-]?)\s*([0-9]{1,5})", plain_signs(text))
    if not match:
        raise RuleError("Type what is left, such as 12, or a change, such as -3 or +2.")
    return bool(match[1]), int(match[1] + match[2])


class ActionForm(forms.Form):
    die = forms.CharField(label="My die", max_length=500, required=False)


class RowForm(ActionForm):
    """For an action on one character, creature, area, encounter or entry."""

    pk = IdField()


class MoveForm(ActionForm):
    """An area that was pressed, or else the first to match what was typed."""

    pk = IdField(required=False)
    q = forms.CharField(label="Area", max_length=NAME_LENGTH, required=False)


class ModifierForm(ActionForm):
    modifier = WholeNumberField(min_value=-999, max_value=999, required=False)


class TravelForm(ActionForm):
    duration = forms.CharField(max_length=100)
    push_on = forms.BooleanField(required=False)


class TableForm(RowForm, ModifierForm):
    pass


class PlanForm(ActionForm):
    pace = EnumField(Pace)
    mounted = forms.BooleanField(required=False)

    def clean(self) -> None:
        self.cleaned_data["grid"] = Grid.posted(routes.COLUMNS, cast(QueryDict, self.data))


class TimerForm(ActionForm):
    name = forms.CharField(max_length=40)
    duration = ParsedField(parse_duration, required=False)


class WaitForm(ActionForm):
    duration = ParsedField(parse_duration)


class ClockForm(ActionForm):
    day = WholeNumberField(min_value=1, max_value=999_999)
    time = ParsedField(parse_time)
    season = EnumField(Season)


class StageForm(ActionForm):
    number = ParsedField(_number_met, required=False)
    method = MethodField()
    who = forms.CharField(label="Species", max_length=NAME_LENGTH + 20)

    def clean(self) -> None:
        """`2 trolls`, `2d6 wolves`, `a bear` and `orc x3` work in the one field too."""
        typed = self.cleaned_data
        number, who = split_number(typed.get("who", ""))
        if number and not typed.get("number"):
            typed.update(who=who, number=self.fields["number"].clean(number))


class DrawForm(ActionForm):
    deck = IdField(required=False)


class RaiseForm(RowForm):
    species = forms.CharField()


class FindForm(ActionForm):
    place = forms.IntegerField(min_value=0)


class CreatureForm(RowForm, FiguresForm):
    FT_lost = FigureField(label="FT lost")
    EN_lost = FigureField(label="EN lost")


class RevealForm(ActionForm):
    words = NoteField(max_length=NOTE_LENGTH, required=False)


class EndForm(ActionForm):
    outcome = forms.ChoiceField(choices=Encounter.Outcome.choices)
    note = NoteField(max_length=NOTE_LENGTH, required=False)


class PickReactionForm(ActionForm):
    reaction = forms.CharField()


class ProvocationForm(ActionForm):
    provocation = EnumField(Provocation)


class FrightForm(ActionForm):
    unexpected = forms.BooleanField(required=False)


class PickFrightForm(RowForm):
    fright = forms.CharField(required=False)


class PoolForm(RowForm):
    pool = forms.ChoiceField(choices=[(pool, pool) for pool in POOLS])
    left = ParsedField(_pool_change, label="Points")


class ConditionForm(RowForm):
    condition = forms.CharField(max_length=2 * NAME_LENGTH)


class NewConditionForm(RowForm):
    condition = forms.CharField(max_length=40)
    lasts = forms.CharField(max_length=100, required=False)
    strike = WholeNumberField(min_value=-999, max_value=999, required=False)
    defence = WholeNumberField(min_value=-999, max_value=999, required=False)


class SwitchForm(RowForm):
    """Says which way to switch, so that two screens cannot cancel each other out."""

    on = forms.BooleanField(required=False)


class NoteForm(ActionForm):
    note = NoteField(max_length=NOTE_LENGTH)
