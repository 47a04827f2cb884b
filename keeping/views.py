"""The bin, a campaign's archive, and when the last backup was made."""

from http import HTTPStatus
from tempfile import TemporaryFile

from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import account_of, gm_view, is_admin
from campaign.bin import Replaced, emptied_before
from campaign.models import Campaign
from campaign.pages import attachment, page
from campaign.paging import leaf_of
from campaign.prep import set_campaign_removed
from keeping.archive.reading import read_archive
from keeping.archive.writing import write_archive
from keeping.backups.shelf import on_the_shelf, shelf
from keeping.bin import restoring
from keeping.bin.items import items_in
from keeping.bin.uses import Uses
from rulebook.errors import RuleError


@gm_view
def bin_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    items = leaf_of(request, items_in(campaign), 20)
    return page(request, campaign, "keeping/bin.html", items=items, uses=Uses(campaign))


@gm_view
@require_POST
def restore(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    binned = get_object_or_404(campaign.binned, pk=pk, deleted_at__gt=emptied_before())
    restoring.restore(campaign, binned)
    news = {"swapped" if binned.kind in set(Replaced) else "restored": binned.name}
    return redirect(reverse("bin", args=[campaign.pk], query=news))


@gm_view
def safekeeping(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return page(
        request,
        campaign,
        "keeping/safekeeping.html",
        automatic=connection.vendor == "sqlite",
        last=next(iter(on_the_shelf()), None),
        folder=shelf() if is_admin(account_of(request)) else None,
    )


@gm_view
def export(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_archive(campaign, file)
    file.seek(0)
    headers = attachment(campaign.name, "zip", unnamed="campaign")
    return FileResponse(file, content_type="application/zip", headers=headers)  # type: ignore[return-value]


@require_POST
def import_campaign(request: HttpRequest) -> HttpResponse:
    try:
        if (upload := request.FILES.get("archive")) is None:
            raise RuleError("Choose an archive.")
        return redirect(read_archive(upload, name=upload.name or "That", owner=account_of(request)))
    except RuleError as error:
        context, status = {"refused": error}, HTTPStatus.UNPROCESSABLE_ENTITY
        return render(request, "keeping/import.html", context, status=status)


@require_POST
def restore_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    deleted = account_of(request).campaigns.filter(deleted_at__gt=emptied_before())
    campaign = get_object_or_404(deleted, pk=campaign_id)
    set_campaign_removed(campaign, removed=False)
    return redirect(campaign)
