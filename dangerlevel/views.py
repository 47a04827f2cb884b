"""The pages that belong to no one campaign."""

from http import HTTPStatus

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.access import account_of, campaigns_of, is_admin
from campaign.bin import emptied_before
from campaign.forms import NewCampaignForm
from campaign.pages import posted
from campaign.prep import start_campaign
from campaign.refusals import refusal
from dangerlevel.demo.salt_road import DEMO_NAME, make_demo

HEALTHY = "Danger Level is running"


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(posted(request), others=campaigns_of(request))
    if form.is_valid():
        return redirect(start_campaign(owner=account_of(request), name=form.cleaned_data["name"]))
    campaigns = campaigns_of(request).select_related("area").order_by("-pk")
    account = account_of(request)
    context = {
        "campaigns": campaigns,
        "deleted": account.campaigns.filter(deleted_at__gt=emptied_before()).order_by(
            "-deleted_at"
        ),
        "form": form,
        "is_admin": is_admin(account),
    }
    return render(request, "home.html", context)


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    return redirect(
        campaigns_of(request).filter(name=DEMO_NAME).first() or make_demo(account_of(request))
    )


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return refusal("The database is not answering", status=HTTPStatus.SERVICE_UNAVAILABLE)
    return HttpResponse(HEALTHY, content_type="text/plain")
