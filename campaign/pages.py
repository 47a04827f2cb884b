"""The replies that every screen gives."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.text import slugify
from django_htmx.http import HttpResponseClientRedirect

from campaign.models import Campaign


def page(request: HttpRequest, campaign: Campaign, template: str, **context: Any) -> HttpResponse:
    """A GM's screen: whole, or for htmx only its `<main>`. The back button fetches it afresh."""
    response = render(request, template, {"campaign": campaign, **context})
    response["Cache-Control"] = "no-store"
    return response


def attachment(name: str, extension: str, *, unnamed: str) -> dict[str, str]:
    """The headers of a file to save. `unnamed` serves if `name` has no letter or digit."""
    file_name = f"{slugify(name, allow_unicode=True) or unnamed}.{extension}"
    disposition = str(content_disposition_header(True, file_name))
    return {"Content-Disposition": disposition, "Cache-Control": "no-store"}


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def back_to(sent: QueryDict) -> HttpResponse | None:
    """The screen that a request names as `next`, if it is one of ours."""
    target = sent.get("next", "")
    ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return redirect(target) if ours else None


def gone_to(request: HttpRequest, address: str) -> HttpResponse:
    """For a page whose subject an undo or another screen has taken away while it was open."""
    if "HX-Request" not in request.headers:
        raise Http404
    return HttpResponseClientRedirect(address)
