"""Turns a function that acts on the table into the view that its button posts to."""

import re
from collections.abc import Callable
from datetime import tzinfo
from functools import wraps
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils import timezone
from django.views.decorators.http import require_POST

from campaign.access import View, campaigns_of
from campaign.models import Campaign
from campaign.pages import back_to
from campaign.refusals import form_refusal, refusal
from play.action import Action, StaleScreen
from play.door import AlreadyDone, acting, door
from play.forms import ActionForm
from play.scene import Scene
from play.views.screen import play, render_screen
from rulebook.dice import Roller
from rulebook.errors import RuleError

STALE = "The table had moved on, so that was not done. This is how things stand now."
Typed = dict[str, Any]


class _Invalid(Exception):
    def __init__(self, form: ActionForm) -> None:
        self.form = form


def door_view(change: Callable[[QueryDict, Campaign], tuple[Scene, str]]) -> View:
    """`change` returns the scene as it now stands, and the news. Any refusal undoes it all."""

    @require_POST
    @wraps(change)
    def view(request: HttpRequest, campaign_id: int) -> HttpResponse:
        try:
            with (
                timezone.override(_gms_zone(request)),
                door(campaigns_of(request), campaign_id, key=_key(request)) as campaign,
            ):
                scene, news = change(request.POST, campaign)
        except Campaign.DoesNotExist:
            raise Http404 from None
        except _Invalid as invalid:
            return form_refusal(invalid.form)
        except RuleError as error:
            return refusal(str(error))
        except AlreadyDone:
            return back_to(request.POST) or play(request, campaign_id)
        except StaleScreen:
            fresh = play(request, campaign_id, warning=STALE)
            fresh.status_code = HTTPStatus.CONFLICT
            return back_to(request.POST) or fresh
        return back_to(request.POST) or render_screen(request, scene, news=news)

    return view


def action_view(
    label: str,
    form_class: type[ActionForm] = ActionForm,
    *,
    on_encounter: bool = False,
    on_turn: bool = False,
) -> Callable[[Callable[[Action, Typed], None]], View]:
    """`label` names it on the Undo button. It can be tied to the encounter or turn on screen."""

    def decorate(act: Callable[[Action, Typed], None]) -> View:
        @wraps(act)
        def change(posted: QueryDict, campaign: Campaign) -> tuple[Scene, str]:
            form = form_class(posted)
            if not form.is_valid():
                raise _Invalid(form)
            with acting(campaign, label, Roller().using(form.cleaned_data["die"])) as action:
                encounter = str(action.encounter.pk if action.encounter else "")
                if (on_encounter or on_turn) and posted.get("encounter", "") != encounter:
                    raise StaleScreen
                if on_turn and posted.get("turn", "") != action.turn_stamp:
                    raise StaleScreen
                act(action, posted.dict() | form.cleaned_data)
            return action, ". ".join(entry.text[:200] for entry in action.entries)

        return door_view(change)

    return decorate


def by_character(typed: Typed, name: str) -> dict[int, str]:
    """Fields such as `die-7`, one for each character."""
    fields = (re.fullmatch(rf"{name}-([0-9]{{1,18}})", field) for field in typed)
    return {int(match[1]): typed[match[0]] for match in fields if match}


def _gms_zone(request: HttpRequest) -> tzinfo:
    """So that an evening's session is not dated tomorrow."""
    minutes = request.headers.get("Minutes-East", "")
    return timezone.get_fixed_timezone(int(minutes) if re.fullmatch("-?[0-9]{1,3}", minutes) else 0)


def _key(request: HttpRequest) -> str:
    """Each drawing of a screen has its own key. The same press on the same drawing is a repeat."""
    if not request.POST.get("key"):
        return ""
    return sha256(f"{request.path}?{request.POST.urlencode()}".encode()).hexdigest()
