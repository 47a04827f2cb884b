"""The replies that every screen gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from http import HTTPStatus
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.text import slugify
from django_htmx.http import HttpResponseClientRedirect

from campaign.models import Campaign

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
OVERTAKEN = "This has been changed on another screen. Copy what you typed, then reload the page."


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


def fingerprint(*values: object) -> str:
    """Of what a form was opened on."""
    return sha256(repr(values).encode()).hexdigest()[:16]


def overtaken(request: HttpRequest, current: str) -> HttpResponse | None:
    """A refusal, if saving this form would overwrite what another screen has saved since."""
    if request.POST.get("seen", current) == current:
        return None
    return refusal(OVERTAKEN)


def number_in(sent: QueryDict, name: str) -> int:
    """An id or a page number. Anything else is 0."""
    text = sent.get(name, "")
    return int(text) if _is_number(text) else 0


def numbers_in(sent: QueryDict, name: str) -> list[int]:
    return [int(text) for text in sent.getlist(name) if _is_number(text)]


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 18


def choice_in(sent: Mapping[str, object], name: str, default: E) -> E:
    """Anything that is not one of its kind gives the `default`."""
    return next((one for one in type(default) if one == sent.get(name)), default)


def refusal(
    message: str, *, field: str = "", status: int = HTTPStatus.UNPROCESSABLE_ENTITY
) -> HttpResponse:
    """The page's script shows this beside the field, and leaves what was typed alone."""
    return HttpResponse(
        message, "text/plain; charset=utf-8", status, headers={"Refused-Field": field}
    )


def form_refusal(form: BaseForm) -> HttpResponse:
    name = next(iter(form.errors))
    return refusal(first_error(form), field=form.add_prefix(name) if name in form.fields else "")


def first_error(form: BaseForm) -> str:
    name, errors = next(iter(form.errors.items()))
    return f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0])


@dataclass(frozen=True)
class Leaf(Generic[T]):
    """One page of a long list. Nothing is counted, so its cost does not grow with the list."""

    rows: list[T]
    number: int
    has_more: bool
    query: QueryDict

    def link(self, step: int) -> str:
        return self.with_query(page=self.number + step)

    def with_query(self, **changes: object) -> str:
        """This list's address with `changes` made, from its first page unless they say."""
        kept = {
            name: value for name, value in self.query.dict().items() if value and name != "page"
        }
        return f"?{urlencode(kept | changes)}"


def leaf_of(request: HttpRequest, rows: Any, size: int) -> Leaf[Any]:
    return leaf_for(request.GET, rows, size)


def leaf_for(query: QueryDict, rows: Any, size: int) -> Leaf[Any]:
    """`rows` is anything that can be sliced."""
    number = min(number_in(query, "page") or 1, 10**6)
    start = (number - 1) * size
    found = list(rows[start : start + size + 1])
    return Leaf(found[:size], number, len(found) > size, query)
