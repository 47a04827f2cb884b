"""The one screen on which any table is edited."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from campaign.access import gm_view
from campaign.bin import Kind, binning_rules, put_in_bin
from campaign.models import Campaign
from campaign.pages import page
from campaign.refusals import fingerprint, overtaken, refusal
from encounters.editing.editor import Editor
from encounters.editing.grid import Grid
from encounters.editing.hit_tables import HitTableEditor
from encounters.editing.roll_tables import RollTableEditor
from encounters.editing.rule_tables import RULE_EDITORS
from encounters.models import RollTable
from encounters.views.odds import odds_for
from rulebook.consulting import Source
from rulebook.errors import RuleError
from rulebook.terrain import Terrain


@gm_view
def rule_table(request: HttpRequest, campaign: Campaign, which: str) -> HttpResponse:
    if which not in RULE_EDITORS:
        raise Http404
    return _edit(request, RULE_EDITORS[which](campaign))


@gm_view
def hit_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    name = request.GET.get("table", "")
    return _edit(
        request, HitTableEditor(campaign, name if name in campaign.rules.hit_tables else "")
    )


@gm_view
def terrain_table(request: HttpRequest, campaign: Campaign, terrain: str) -> HttpResponse:
    if terrain not in set(Terrain):
        raise Http404
    row = campaign.tables.filter(terrain=terrain).first() or RollTable(
        campaign=campaign, terrain=terrain
    )
    return _edit(request, RollTableEditor(campaign, row))


@gm_view
def area_table(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    area = get_object_or_404(campaign.areas, pk=pk)
    row = campaign.tables.filter(area=area).first() or RollTable(campaign=campaign)
    row.area = area
    return _edit(request, RollTableEditor(campaign, row))


@gm_view
def own_table(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    row = (
        get_object_or_404(campaign.tables, pk=pk, area=None, terrain="")
        if pk
        else RollTable(campaign=campaign)
    )
    return _edit(request, RollTableEditor(campaign, row))


def _edit(request: HttpRequest, editor: Editor) -> HttpResponse:
    """A post that does not say to save or reset only asks how the grid reads so far."""
    if request.POST.get("do") == "reset":
        with binning_rules(editor.campaign, editor.title):
            if isinstance(editor, RollTableEditor) and editor.row.pk:
                put_in_bin(editor.campaign, Kind.TABLE, str(editor.row), [editor.row])
            editor.reset()
        return redirect(editor.back_to)
    if request.method == "POST":
        options, grid = (
            request.POST.dict(),
            Grid.posted(editor.columns, request.POST, editor.refine),
        )
        if (
            grid.pasted
            and grid.pasted.dice
            and "by" in options
            and len(grid.pasted.rows) == len(grid.lines) > 1
        ):
            options |= {"dice": grid.pasted.dice, "by": "range"}
    else:
        options, grid = editor.as_it_stands(request.GET.dict())
        options["seen"] = fingerprint(editor.stored)
    try:
        written = editor.read(options, grid)
    except RuleError as error:
        written, grid.fault = None, str(error)
    if request.POST.get("do") == "save":
        if written is None:
            return refusal(grid.first_fault)
        if stale := overtaken(request, fingerprint(editor.stored)):
            return stale
        editor.save(written)
        return redirect(editor.back_to)

    odds = None
    if isinstance(editor, RollTableEditor) and editor.area and written:
        odds = odds_for(
            editor.campaign,
            editor.area,
            draft=Source(written, editor.row.pk or -1, frozenset(editor.row.spent)),
        )
    return page(
        request,
        editor.campaign,
        "encounters/edit_table.html",
        editor=editor,
        options=options,
        grid=grid,
        odds=odds,
    )
