"""How much the web server takes in, and from whom."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from bench.client import Client
from tests.factories import PASSWORD
from tests.installation import Installation

MEGABYTE = 2**20


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("uploads")) as installation:
        installation.run("account", "gm")
        installation.serve()
        client = Client(installation.port)
        client.send("/sign-in/")
        client.send("/sign-in/", {"username": "gm", "password": PASSWORD})
        yield client


@pytest.mark.parametrize(
    ("path", "session", "megabytes"),
    [("/import/", "", 30), ("/import/", "x" * 32, 30), ("/", None, 30), ("/import/", None, 600)],
)
def test_only_a_gms_archive_may_be_large_and_that_has_a_limit(gm, path, session, megabytes):
    session = gm.cookies["dangerlevel_session"].value if session is None else session
    headers = {"Cookie": f"dangerlevel_session={session}", "Content-Length": megabytes * MEGABYTE}
    with closing(HTTPConnection("127.0.0.1", gm.port, timeout=10)) as connection:
        connection.request("POST", path, headers=headers)
        assert connection.getresponse().status == 413
