"""The list of sessions, and the story of each."""

from collections import Counter
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from campaign.access import gm_view
from campaign.compiled import compiled, first
from campaign.models import Campaign, Entry, Session
from campaign.pages import gone_to, page
from campaign.paging import leaf_of
from campaign.parameters import number_in, numbers_in
from campaign.prep import prep
from campaign.refusals import fingerprint, form_refusal
from journal.forms import RATES, ExperienceForm
from journal.markdown import for_a_chat
from journal.story import fill_in, passages_of
from play.actions.sessions import standings_before
from play.undo import latest_step
from rulebook.experience import Standing

SESSIONS_A_PAGE, PASSAGES_A_PAGE = 20, 100


@gm_view
def sessions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    columns = ("id", "ordinal", "date", "title", "awards", "recap_shared", "began", "ended")
    rows = _with_days(campaign.pk).order_by("-ordinal").values_list(*columns, named=True)
    return page(
        request,
        campaign,
        "journal/journal.html",
        sessions=leaf_of(request, rows, SESSIONS_A_PAGE),
        pinned=campaign.entries.filter(pinned=True).order_by("pk").as_lines(),
        undo=latest_step(campaign),
    )


@gm_view
def session(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """`open` unfolds encounters, and `edit` one entry."""
    played = first(_one_with_days(campaign.pk, pk))
    if played is None:
        return gone_to(request, reverse("journal", args=[campaign.pk]))
    story = leaf_of(request, passages_of(played), PASSAGES_A_PAGE)
    fill_in(story.rows, opened=numbers_in(request.GET, "open"))
    edited = number_in(request.GET, "edit")
    return page(
        request,
        campaign,
        "journal/session.html",
        session=played,
        story=story,
        editing=played.entries.filter(pk=edited).first() if edited else None,
        undo=latest_step(campaign),
        chat=for_a_chat(campaign, played),
        fingerprint=fingerprint,
    )


@gm_view
def attendance(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    played = get_object_or_404(campaign.sessions, pk=pk)
    awards = {one.id: one for one in played.awards}
    characters = campaign.characters.order_by("pk").only("name", "player", "deleted_at", "campaign")
    return page(
        request,
        campaign,
        "journal/attendance.html",
        session=played,
        awards=awards,
        characters=[one for one in characters if one.pk in awards or not one.deleted_at],
        standings=standings_before(played),
        STANDINGS=list(Standing),
        seen=fingerprint(played.awards),
    )


@gm_view
def entry(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    """Leads to its place in its session's story."""
    found = get_object_or_404(campaign.entries, pk=pk)
    place = next((n for n, one in enumerate(passages_of(found.session)) if pk in one.entries), 0)
    query = f"page={place // PASSAGES_A_PAGE + 1}&open={found.encounter or ''}"
    return redirect(
        f"{reverse('session', args=[campaign.pk, found.session_id])}?{query}#entry-{pk}"
    )


@gm_view
def experience(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST":
        form = ExperienceForm(request.POST)
        if not form.is_valid():
            return form_refusal(form)
        with prep(campaign):
            campaign.experience = form.table
            campaign.save(update_fields=["experience"])
        return redirect("journal", campaign.pk)
    totals: Counter[int] = Counter()
    for awards in campaign.sessions.values_list("awards", flat=True):
        totals.update({one.id: one.points for one in awards})
    characters = campaign.characters.filter(deleted_at=None).order_by("pk")
    earned = [(name, totals[pk]) for pk, name in characters.values_list("pk", "name")]
    return page(request, campaign, "journal/experience.html", earned=earned, rates=RATES)


@compiled
def _one_with_days(campaign_id: int, pk: int) -> QuerySet[Any]:
    return _with_days(campaign_id).filter(pk=pk)


def _with_days(campaign_id: int) -> QuerySet[Any]:
    clocks = Entry.objects.filter(session=OuterRef("pk"), deleted_at=None).values("clock")
    return Session.objects.filter(campaign=campaign_id).annotate(
        began=Subquery(clocks.order_by("pk")[:1]), ended=Subquery(clocks.order_by("-pk")[:1])
    )
