"""Forms for an area, a placed encounter and the house rules."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from campaign.form_fields import (
    CountField,
    EnumField,
    FigureField,
    MethodField,
    NoteField,
    ParsedField,
    UniquelyNamed,
    WholeNumberField,
)
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from campaign.models import Area
from campaign.models.area import Setting
from encounters.models import Placed
from rulebook.clock import DAWN, clock_at, day_of, exact_time, parse_time
from rulebook.errors import RuleError
from rulebook.figures import FIGURE_NAMES, FIGURES
from rulebook.house_rules import BonusDamage

DEEPEST_AREA = 10


class AreaForm(UniquelyNamed, forms.ModelForm):  # type: ignore[type-arg]
    minutes = WholeNumberField(
        label="Minutes between checks", min_value=1, max_value=9_999, required=False
    )

    class Meta:
        model = Area
        fields = [
            "name",
            "parent",
            "terrain",
            "danger_level",
            "night_level",
            "climate",
            "minutes",
            "party_name",
            "notes",
        ]
        field_classes = {"notes": NoteField}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["parent"] = forms.ModelChoiceField(
            self.instance.campaign.areas.all(), label="Within", required=False
        )

    def clean_parent(self) -> Area | None:
        parent: Area | None = self.cleaned_data["parent"]
        if parent and len(parent.inherited.within) + 1 >= DEEPEST_AREA:
            raise ValidationError(f"Areas nest at most {DEEPEST_AREA} deep.")
        outer = parent
        while outer and self.instance.pk:
            if outer.pk == self.instance.pk:
                raise ValidationError(f"{parent} lies within {self.instance} already.")
            outer = outer.parent
        self.instance.inherited = parent.handed_down if parent else Setting()
        return parent

    def clean(self) -> None:
        super().clean()
        for name in ("terrain", "danger_level"):
            if not (
                self.cleaned_data.get(name) or getattr(self.instance.inherited, name) or self.errors
            ):
                self.add_error(name, "Choose one, or put the area within another.")


class PlacingForm(forms.Form):
    typed = forms.CharField(label="Who", max_length=500, required=False)
    method = MethodField()


class PlacedForm(forms.Form):
    name = forms.CharField(max_length=2 * NAME_LENGTH)
    aloud = NoteField(label="To read aloud", max_length=NOTE_LENGTH, required=False)
    notes = NoteField(max_length=NOTE_LENGTH, required=False)
    reaction = forms.CharField(max_length=40, required=False)
    starts = forms.ChoiceField(choices=Placed.Starts.choices)
    day = WholeNumberField(min_value=1, max_value=999_999, required=False)
    time = ParsedField(parse_time, required=False)

    def save(self, placed: Placed) -> None:
        """A set time waits for its day to be filled in."""
        typed = self.cleaned_data
        for name in ("name", "aloud", "notes", "reaction", "starts"):
            setattr(placed, name, typed[name])
        was, placed.due = placed.due, None
        if typed["starts"] == Placed.Starts.AT_A_TIME and typed["day"]:
            placed.due = clock_at(typed["day"], DAWN if typed["time"] is None else typed["time"])
            if placed.due != was and day_of(placed.due) < placed.campaign.day:
                raise RuleError(
                    f"Day {typed['day']} has passed. It is now {exact_time(placed.campaign.clock)}."
                )
        placed.save(update_fields=["name", "aloud", "notes", "reaction", "starts", "due"])


class FiguresForm(forms.Form):
    """One creature's name, number and figures, in prep or in play."""

    name = forms.CharField(max_length=NAME_LENGTH)
    count = CountField()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {name: FigureField(label=FIGURE_NAMES[name]) for name in FIGURES}

    def clean(self) -> None:
        self.cleaned_data["figures"] = {name: self.cleaned_data.get(name) for name in FIGURES}


class HouseRulesForm(forms.Form):
    """Each help text says where the default comes from."""

    HEADINGS = {
        "vary_checks": "Travel and encounters",
        "stun_recovery": "Fights",
        "pennies_a_coin": "Mounts",
        "provocation": "Animals",
    }
    """Each by the first of its fields."""

    vary_checks = forms.BooleanField(
        label="Vary the time between checks, by up to a quarter",
        help_text="The book suggests it, so that checks are not foreseen. The quarter is ours.",
        required=False,
    )
    active_hours = forms.BooleanField(
        label="Meet species only in their active hours",
        help_text="A built table rolls again for one that is not about. The hours are ours.",
        required=False,
    )
    march_hours = WholeNumberField(
        label="Hours in a day’s march",
        min_value=1,
        max_value=23,
        help_text="From the travel rules.",
    )
    travel_tires = forms.BooleanField(
        label="Marching costs Fatigue, by pace and load",
        help_text="From the travel rules.",
        required=False,
    )
    ship_miles = WholeNumberField(
        label="Miles that a ship makes in those hours",
        min_value=1,
        max_value=999,
        help_text="Ours. The rules leave it to you.",
    )
    readiness = WholeNumberField(
        label="The watch tests this many times Perception",
        min_value=0,
        max_value=20,
        help_text="Ours. The rules leave it to you.",
    )
    lair_chance = WholeNumberField(
        label="Chance, in 100, that those met are at their lair",
        min_value=0,
        max_value=100,
        help_text="Ours. Some keep their young and treasure there.",
    )
    stun_recovery = WholeNumberField(
        label="The stunned recover on FT plus this many times WP",
        min_value=1,
        max_value=9,
        help_text="The New Zealand rules have 2, and the third edition 3.",
    )
    early_recovery = forms.BooleanField(
        label="They get an extra check as the Pulse of the stun ends",
        help_text="From the New Zealand rules.",
        required=False,
    )
    flank_bonus = WholeNumberField(
        label="Bonus in Melee against a large target’s flank",
        min_value=0,
        max_value=99,
        help_text="The third edition has 15.",
    )
    gentle_fumbles = forms.BooleanField(
        label="Only 100 fumbles, and it costs just 10 initiative",
        help_text="From the New Zealand rules. Otherwise 99 may break a weapon, and 100 drop it.",
        required=False,
    )
    natural_fumbles = forms.BooleanField(
        label="A fumbled natural attack loses the next Pulse",
        help_text="The rules leave it to you.",
        required=False,
    )
    magic_stuns = forms.BooleanField(
        label="Magic and breath that ignore armour can stun",
        help_text="In the New Zealand rules they cannot.",
        required=False,
    )
    bonus_damage = EnumField(
        BonusDamage,
        label="Bonus damage with a weapon",
        help_text="An optional rule. Each +1 for PS widens the rolls that break a weapon by 6.",
    )
    pennies_a_coin = WholeNumberField(
        label="Silver pennies to a mount dealer’s gold coin",
        min_value=1,
        max_value=9999,
        help_text="Ours.",
    )
    strike_a_die = WholeNumberField(
        label="What +1D6 to attack adds to a Strike Chance",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    damage_a_die = WholeNumberField(
        label="What +1D6 of damage adds", min_value=0, max_value=99, help_text="Ours."
    )
    defence_a_point = WholeNumberField(
        label="What a point of that game’s Defence is worth",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    initiative_a_die = WholeNumberField(
        label="What +1D6 of initiative adds", min_value=0, max_value=99, help_text="Ours."
    )
    soak_is_armour = forms.BooleanField(
        label="A mount’s Soak counts as armour", help_text="Ours.", required=False
    )
    speed_is_tmr = forms.BooleanField(
        label="A mount’s Speed is its TMR", help_text="Ours.", required=False
    )
    routine_check = WholeNumberField(
        label="A CHA check of 10 is this many times WP",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    challenging_check = WholeNumberField(
        label="A CHA check of 13 is this many times WP",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    difficult_check = WholeNumberField(
        label="A CHA check of 16 is this many times WP",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    plodding_percent = WholeNumberField(
        label="What plodders add to a day’s miles, in percent",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
    provocation = WholeNumberField(
        label="What a reason to fight adds to an animal’s reaction",
        min_value=-99,
        max_value=99,
        help_text="Ours.",
    )
    prefers_tactics = forms.BooleanField(
        label="Animals prefer their tactics to the book’s routine",
        help_text="For the one-key attack and the forecast.",
        required=False,
    )
    backs_off_at = WholeNumberField(
        label="An animal lets go on losing this percentage of its EN and FT",
        min_value=1,
        max_value=100,
        help_text="Ours.",
    )
    defence_roll = WholeNumberField(
        label="One who is constricted gets an attack on this many times AG",
        min_value=0,
        max_value=99,
        help_text="Ours.",
    )
