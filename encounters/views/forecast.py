"""The forecast of an encounter, open or placed."""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlencode

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.pages import page
from campaign.parameters import number_in
from encounters import forecasting
from encounters.forecasting import Progress, go_on, muster_for
from encounters.worker import Busy
from rulebook.errors import RuleError
from rulebook.fight.forecast import LONGEST
from rulebook.fight.muster import Muster
from rulebook.reading import adapter

SIGNER = Signer(salt="forecast")


@gm_view
def report(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Until it is done, each reply asks for the next."""
    progress, busy = _progress(request, campaign), False
    try:
        mustered, left_out = _muster(request, campaign)
        progress = go_on(mustered, progress)
    except Busy:
        busy = True
    except RuleError as error:
        return page(request, campaign, "encounters/forecast.html", fault=str(error))

    def link(progress: Progress) -> str:
        so_far = SIGNER.sign_object(
            adapter(Progress).dump_python(progress, mode="json"), compress=True
        )
        return f"{request.path}?{urlencode(request.GET.dict() | {'so_far': so_far})}"

    more = progress.share_done < 1 or progress.next_number(mustered.heads)
    return page(
        request,
        campaign,
        "encounters/forecast.html",
        fault="",
        mustered=mustered,
        left_out=left_out,
        progress=progress,
        busy=busy,
        go_on=more and link(progress),
        ask_fair=progress.probes is None and link(replace(progress, probes={})),
        TRIALS=forecasting.TRIALS,
        LONGEST=LONGEST,
    )


def _muster(request: HttpRequest, campaign: Campaign) -> tuple[Muster, list[str]]:
    if "placed" in request.GET:
        placed = get_object_or_404(campaign.placed, pk=number_in(request.GET, "placed"))
        return muster_for(campaign, placed.survivors(), None, frightens=True)
    encounter = get_object_or_404(campaign.encounters, pk=number_in(request.GET, "encounter"))
    frightens = not encounter.fright_rolls
    return muster_for(
        campaign, encounter.creatures(), encounter.fight, frightens=frightens, watch=encounter.watch
    )


def _progress(request: HttpRequest, campaign: Campaign) -> Progress:
    """It starts again if anything has happened since."""
    with suppress(BadSignature):
        so_far = SIGNER.unsign_object(request.GET.get("so_far", ""))
        progress: Progress = adapter(Progress).validate_python(so_far)
        if progress.revision == campaign.revision:
            return progress
    return Progress(revision=campaign.revision)
