"""Turns down a save, with words that the page shows beside the field."""

from hashlib import sha256
from http import HTTPStatus

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse

OVERTAKEN = "This has been changed on another screen. Copy what you typed, then reload the page."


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


def fingerprint(*values: object) -> str:
    """Of what a form was opened on."""
    return sha256(repr(values).encode()).hexdigest()[:16]


def overtaken(request: HttpRequest, current: str) -> HttpResponse | None:
    """A refusal, if saving this form would overwrite what another screen has saved since."""
    if request.POST.get("seen", current) == current:
        return None
    return refusal(OVERTAKEN)
