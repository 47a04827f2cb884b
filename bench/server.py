"""The `dangerlevel` command, with the one-line view beside the app and a query counter."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import connection
from django.http import HttpResponse
from django.urls import path

from dangerlevel import cli, wsgi

application = wsgi.application
urlpatterns = [path("one-line", lambda request: HttpResponse("ok"))]


class OneLineRequest(WSGIRequest):
    urlconf = __name__


middleware, settings.MIDDLEWARE = settings.MIDDLEWARE, []
one_line = WSGIHandler()
one_line.request_class = OneLineRequest
settings.MIDDLEWARE = middleware


def both(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if environ["PATH_INFO"] == "/one-line":
        return one_line(environ, start_response)
    if "HTTP_COUNT_QUERIES" not in environ:
        return application(environ, start_response)
    queries = 0

    def count(execute: Any, *arguments: Any) -> Any:
        nonlocal queries
        queries += 1
        return execute(*arguments)

    def with_count(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
        return start_response(status, [*headers, ("Queries", str(queries))])

    with connection.execute_wrapper(count):
        return application(environ, with_count)


if __name__ == "__main__":
    wsgi.application = both  # type: ignore[assignment]
    cli.main()
