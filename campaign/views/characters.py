"""The Party screen: every character in one grid."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.forms import CharacterForm
from campaign.models import Campaign, Individual
from campaign.pages import page
from campaign.prep import prep, set_removed
from campaign.refusals import fingerprint, form_refusal, overtaken
from rulebook.characters import suggested


@gm_view
def grid(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    characters = list(campaign.characters.order_by("pk"))
    return page(
        request,
        campaign,
        "campaign/party.html",
        characters=[one for one in characters if not one.deleted_at],
        removed=[one for one in characters if one.deleted_at],
        blank=Individual(),
        columns=CharacterForm.figures,
        suggested=suggested,
        fingerprint_of=_fingerprint,
    )


@gm_view
@require_POST
def save(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    with prep(campaign):
        if pk is None:
            character = Individual(campaign=campaign, role=Individual.Role.CHARACTER)
        else:
            character = get_object_or_404(campaign.characters, pk=pk)
        form = CharacterForm(
            request.POST,
            others=campaign.characters.filter(deleted_at=None).exclude(pk=character.pk),
        )
        if not form.is_valid():
            return form_refusal(form)
        if stale := overtaken(request, _fingerprint(character)):
            return stale
        form.save(character)
    return redirect("party", campaign.pk)


@gm_view
@require_POST
def remove(request: HttpRequest, campaign: Campaign, pk: int, *, removed: bool) -> HttpResponse:
    with prep(campaign):
        set_removed(get_object_or_404(campaign.characters, pk=pk), removed=removed)
    return redirect("party", campaign.pk)


def _fingerprint(character: Individual) -> str:
    return fingerprint(character.name, character.player, character.sheet)
