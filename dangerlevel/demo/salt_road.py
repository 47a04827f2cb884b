"""The Salt Road, prepared from `salt-road.toml` through the forms that a GM would fill in."""

import tomllib
from importlib.resources import files
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from bestiary.forms import CardForm
from campaign.forms import CharacterForm
from campaign.models import Area, Campaign, Individual
from campaign.prep import free_name, settle_party, start_campaign
from dangerlevel.demo.first_evening import backdate, play_an_evening
from encounters import placing
from encounters.editing.grid import Grid
from encounters.editing.roll_tables import RollTableEditor
from encounters.forms import PlacedForm
from encounters.models import RollTable

DEMO_NAME = "The Salt Road"
Typed = dict[str, Any]


@transaction.atomic
def make_demo(owner: User) -> Campaign:
    taken = owner.campaigns.filter(deleted_at=None).values_list("name", flat=True)
    campaign = start_campaign(owner=owner, name=free_name(DEMO_NAME, taken))
    content = tomllib.loads((files(__package__) / "salt-road.toml").read_text("utf-8"))
    for typed in content["characters"]:
        _add_character(campaign, typed)
    areas = {one["name"]: Area.objects.create(campaign=campaign, **one) for one in content["areas"]}
    town, fields, fen, *_ = areas.values()
    settle_party(town)
    campaign.refresh_from_db()
    for typed in content["placed"]:
        _place(campaign, areas[typed["area"]], typed)
    for typed in content["tables"]:
        _add_table(campaign, areas.get(typed.get("area")), typed)
    for typed in content["cards"]:
        _add_card(campaign, areas[typed["home"]], typed)

    play_an_evening(campaign, fields=fields, fen=fen)
    backdate(campaign, weeks=1)
    campaign.steps.all().delete()
    campaign.refresh_from_db()
    return campaign


def _add_character(campaign: Campaign, typed: Typed) -> None:
    form = CharacterForm(typed, others=campaign.characters)
    form.full_clean()
    form.save(Individual(campaign=campaign, role=Individual.Role.CHARACTER))


def _place(campaign: Campaign, area: Area, typed: Typed) -> None:
    form = PlacedForm(typed)
    form.full_clean()
    form.save(placing.place(area, placing.gather_named(campaign, area, typed["who"])))


def _add_table(campaign: Campaign, area: Area | None, typed: Typed) -> None:
    editor = RollTableEditor(campaign, RollTable(campaign=campaign, area=area))
    if table := editor.read(typed, Grid.of(editor.columns, typed["rows"])):
        editor.save(table)


def _add_card(campaign: Campaign, home: Area, typed: Typed) -> None:
    form = CardForm(typed | {"home": home.pk}, campaign=campaign)
    form.full_clean()
    form.save(None)
