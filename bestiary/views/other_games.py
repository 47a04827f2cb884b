"""Gives a character, a card or a mount a sheet from another game, or hit locations."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from bestiary.other_sheet import OtherSheet
from bestiary.shapes import parts_of
from bestiary.species_form import FieldError, read_shape, typed_form_of
from campaign.access import gm_view
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.prep import prep
from campaign.refusals import fingerprint, overtaken, refusal

Role = Individual.Role


@gm_view
def edit(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    who = get_object_or_404(campaign.individuals.exclude(role=Role.CREATURE), pk=pk)
    other, table = OtherSheet.of(who.sheet, now=campaign.clock), who.sheet.hit_table
    tables = campaign.rules.hit_tables | ({table.name: table} if table else {})
    if request.method != "POST":
        return page(
            request,
            campaign,
            "bestiary/other_sheet.html",
            who=who,
            parts=parts_of(OtherSheet),
            typed=typed_form_of(other),
            tables=tables,
            seen=fingerprint(other, table),
            back=_back_to(who),
        )
    try:
        written = read_shape(OtherSheet, request.POST)
    except FieldError as error:
        return refusal(str(error), field=error.field)
    if stale := overtaken(request, fingerprint(other, table)):
        return stale
    chosen = request.POST.get("hit_table", "")
    with prep(campaign):
        who.refresh_from_db(fields=["sheet"])
        sheet = written.written_on(who.sheet, now=campaign.clock)
        who.sheet = replace(
            sheet, hit_table=campaign.rules.hit_tables.get(chosen) or tables.get(chosen)
        )
        who.save(update_fields=["sheet"])
    return redirect(_back_to(who))


def _back_to(who: Individual) -> str:
    if who.role in {Role.MOUNT, Role.FOR_SALE} or who.is_card:
        return reverse("card" if who.is_card else "mount", args=[who.campaign_id, who.pk])
    return reverse("party", args=[who.campaign_id])
