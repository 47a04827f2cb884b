"""What the fight screen's buttons send."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.form_fields import (
    CountField,
    EnumField,
    FigureField,
    IdField,
    IdsField,
    WholeNumberField,
)
from play.forms import ActionForm, ModifierForm, RowForm
from rulebook.attacks import Combat
from rulebook.fight.situation import CIRCUMSTANCES
from rulebook.fight.state import Leaving, Light, Side
from rulebook.games.game import Game
from rulebook.harms import Harm


class TargetsForm(ActionForm):
    """The ticked rows, or else the target that was picked. 0 picks all its foes."""

    ticked = IdsField()
    target = WholeNumberField(min_value=0, required=False)


class StrikeForm(TargetsForm, ModifierForm):
    attack = forms.CharField(required=False)
    combat = EnumField(Combat, required=False)
    situation = forms.MultipleChoiceField(
        choices=[(key, one.label) for key, one in CIRCUMSTANCES.items() if one.label],
        required=False,
    )
    made_of = EnumField(Harm, required=False)
    feet = FigureField(label="Range")
    number = CountField(required=False)


class RemedyForm(ActionForm):
    condition = forms.CharField(required=False)
    barbed = forms.CharField(required=False)


class LuckForm(RowForm):
    power = forms.IntegerField(min_value=0)


class MoveInOrderForm(ActionForm):
    up = IdField(required=False)
    down = IdField(required=False)


class LeavingForm(RowForm):
    how = EnumField(Leaving, required=False)
    all_like = forms.BooleanField(required=False)


class LightForm(ActionForm):
    light = EnumField(Light)


class SurpriseForm(ActionForm):
    side = EnumField(Side, required=False)
    tests = EnumField(Side, required=False)
    overrule = forms.BooleanField(required=False)


class MountUpForm(RowForm):
    mount = IdField()
    overrule = forms.BooleanField(required=False)


class CrampedForm(ActionForm):
    on = forms.BooleanField(required=False)


class OwnFiguresForm(RowForm):
    """Left blank, each is worked out from the sheet."""

    initiative = FigureField()
    defence = FigureField()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {f"guard-{game.name}": FigureField(label="Defence") for game in Game}

    def clean(self) -> None:
        """`guards` has only those that were on the screen. A row's box is the campaign's game's."""
        fields = {"defence": Game.DRAGONQUEST} | {f"guard-{game.name}": game for game in Game}
        typed = self.cleaned_data
        typed["guards"] = {
            game: typed.get(name) for name, game in fields.items() if name in self.data
        }


class CombatantForm(OwnFiguresForm):
    side = EnumField(Side)
    hidden = forms.BooleanField(required=False)
    grouped = forms.BooleanField(required=False)
    height = WholeNumberField(min_value=-9_999, max_value=9_999, required=False)
    summoner_rank = WholeNumberField(
        label="Summoner’s Rank", min_value=0, max_value=20, required=False
    )


def picks_in(sent: QueryDict) -> dict[str, Any]:
    """For drawing the screen, where a field that is still being typed is no fault."""
    form = StrikeForm(sent)
    return sent.dict() | dict.fromkeys(form.errors) | form.cleaned_data
