"""The size of a request. The web server stores the whole of one before Django sees any of it."""

from contextlib import closing
from copy import copy

from django.conf import settings
from django.db import connection
from django.http import parse_cookie
from django.urls import reverse
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

LARGEST_REQUEST = 25 * 2**20


class _Request(HTTPRequestParser):
    """Only a GM's archive may be larger, so that no stranger can fill the disk."""

    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length >= LARGEST_REQUEST and self.path == reverse("import-campaign"):
            self._make_room_for_a_gms_archive()

    def _make_room_for_a_gms_archive(self) -> None:
        # This module is imported before Django has loaded its models.
        from django.contrib.auth import SESSION_KEY
        from django.contrib.sessions.backends.db import SessionStore

        from keeping.archive.layout import MOST_BYTES

        cookies = parse_cookie(self.headers.get("COOKIE", ""))
        with closing(connection):
            is_signed_in = SESSION_KEY in SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        if is_signed_in:
            self.adj = copy(self.adj)
            self.adj.max_request_body_size += MOST_BYTES


class Channel(HTTPChannel):
    parser_class = _Request
