"""What a browser is told when a request fails: a page, or for htmx the same in plain text."""

import sys
from http import HTTPStatus

from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.refusals import refusal
from dangerlevel.outages import outage_behind

HEADINGS = {
    HTTPStatus.BAD_REQUEST: "That could not be read",
    HTTPStatus.FORBIDDEN: "That is not allowed",
    HTTPStatus.NOT_FOUND: "Nothing is here",
}
BAD_REQUESTS: dict[type[Exception], str] = {
    DisallowedHost: "This server does not go by that address. Its host can set DANGERLEVEL_URL.",
    RequestDataTooBig: "That is too much to send. A paste is at most 20 MB.",
    TooManyFilesSent: "Choose at most 100 files at once, or zip them.",
    TooManyFieldsSent: "That form has too many rows to send. Split it in two.",
}


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = BAD_REQUESTS.get(type(exception), "The request arrived damaged. Try it again.")
    return _failure(request, message, HTTPStatus.BAD_REQUEST)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _failure(request, str(exception), HTTPStatus.FORBIDDEN)


def forgery(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "That page is from an earlier sign-in. Copy what you typed there, then reload it."
    return _failure(request, message, HTTPStatus.FORBIDDEN)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The address is wrong, or what it led to has gone."
    return _failure(request, message, HTTPStatus.NOT_FOUND)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it is handling the exception, but does not pass it."""
    if outage := outage_behind(sys.exception()):
        message = f"The server could not finish that. {outage}"
        return _failure(request, message, HTTPStatus.SERVICE_UNAVAILABLE)
    message = "The server could not finish that, and its console says why."
    return _failure(request, message, HTTPStatus.INTERNAL_SERVER_ERROR)


def _failure(request: HttpRequest, message: str, status: HTTPStatus) -> HttpResponse:
    if "HX-Request" in request.headers:
        return refusal(message, status=status)
    heading = HEADINGS.get(status, "Something went wrong")
    return render(request, "error.html", {"heading": heading, "message": message}, status=status)
