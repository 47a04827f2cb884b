"""Who may see what. A campaign is its owner's, and anyone else is told that it does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, cast

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from campaign.compiled import compiled, first
from campaign.models import Campaign
from campaign.refusals import refusal
from rulebook.errors import RuleError

View = Callable[..., HttpResponse]
NO_PASSWORD_YET = Q(password__startswith=UNUSABLE_PASSWORD_PREFIX)


def account_of(request: HttpRequest) -> User:
    """The middleware has already turned away anyone who is not signed in."""
    return cast(User, request.user)


def members() -> QuerySet[User]:
    return User.objects.exclude(NO_PASSWORD_YET).order_by("pk")


def invited() -> QuerySet[User]:
    return User.objects.filter(NO_PASSWORD_YET).order_by("pk")


def is_admin(account: User) -> bool:
    """The oldest account is the admin, so that a server with any account always has one."""
    return account == members().first()


def campaigns_of(request: HttpRequest) -> QuerySet[Campaign]:
    return Campaign.objects.filter(owner_id=account_of(request).pk, deleted_at=None)


def own_or_404(request: HttpRequest, campaign: Campaign | None) -> Campaign:
    if campaign is None or campaign.owner_id != account_of(request).pk or campaign.deleted_at:
        raise Http404
    return campaign


def gm_view(view: Callable[Concatenate[HttpRequest, Campaign, ...], HttpResponse]) -> View:
    """Hands the view its campaign in place of the id in the URL. A `RuleError` is a refusal."""

    @wraps(view)
    def with_campaign(request: HttpRequest, campaign_id: int, **arguments: Any) -> HttpResponse:
        campaign = own_or_404(request, first(_campaign(campaign_id)))
        try:
            return view(request, campaign, **arguments)
        except RuleError as error:
            return refusal(str(error))

    return with_campaign


@compiled
def _campaign(pk: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk)
