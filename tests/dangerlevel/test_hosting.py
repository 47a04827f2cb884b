import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from http.client import HTTPConnection

import pytest
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import OperationalError
from django.test import Client

from dangerlevel.demo.salt_road import make_demo
from stress.audit import Audit
from stress.moves import PAYMENT, Move
from tests.factories import PASSWORD, AccountFactory
from tests.keeping.crowded import crowd
from tests.table import Table

HOSTED = {"DANGERLEVEL_URL": "https://gm.example.org", "DANGERLEVEL_PROXY": "127.0.0.1"}
NEW = "a lantern in the fen"


def invite(admin, name="wren"):
    page = admin.post("/invitations/", {"username": name}, follow=True)
    return re.search(r'value="http://testserver([^"]+)"', page.text)[1]


def test_an_invitation_works_once(table):
    link, guest = invite(table.client), Client()
    assert guest.post(link, {"password": NEW}).url == "/"
    assert "Signed in as wren" in guest.get("/").text
    assert Client().post(link, {"password": "someone else entirely"}).status_code == 403
    assert guest.get("/invitations/").status_code == 403


def test_an_invitation_runs_out(table, monkeypatch):
    link = invite(table.client)
    later = datetime.now() + timedelta(days=8)  # noqa: DTZ005 (as Django's tokens are)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert "has run out" in Client().get(link).text


def test_changing_a_password_needs_the_old_one_and_signs_out_other_screens(table, gm):
    (tablet := Client()).force_login(gm)
    typed = {"password": NEW, "again": NEW}
    assert (
        "not your password"
        in table.client.post("/account/password/", typed | {"current": "x"}).text
    )
    table.client.post("/account/password/", typed | {"current": PASSWORD})
    assert (table.get("play").status_code, tablet.get("/").status_code) == (200, 302)
    assert User.objects.get().check_password(NEW)


def test_deleting_an_account_takes_all_its_data_and_nobody_elses(table):
    before, client, leaver = table.state(), Client(), AccountFactory()
    client.force_login(leaver)
    crowd(Table(client, make_demo(leaver)))
    assert client.post("/account/delete/", {"current": "wrong"}).status_code == 200
    client.post("/account/delete/", {"current": PASSWORD})
    assert (table.state(), User.objects.count()) == (before, 1)


def test_an_error_page_is_the_products_own_and_has_the_policy(table):
    for response in (table.client.get("/nowhere/"), table.client.get("/", HTTP_HOST="other.test")):
        assert "Danger Level" in response.text
        assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_full_disk_is_named_in_the_browser(table, monkeypatch):
    def fill(*_):
        with closing(sqlite3.connect(":memory:")) as small:
            small.execute("PRAGMA max_page_count = 1")
            try:
                small.execute("CREATE TABLE rows (n)")
            except sqlite3.Error as error:
                raise OperationalError(*error.args) from error

    monkeypatch.setattr("play.door.remember", fill)
    table.client.raise_request_exception = False
    response = table.post("note", note="Too much")
    assert (response.status_code, "disk is full" in response.text, table.log) == (503, True, [])


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("DANGERLEVEL_DATA_DIR", f"{__file__}/data", "data folder cannot be written"),
        ("DATABASE_URL", "postgres://gm@127.0.0.1:{port}/gm", "database is not answering"),
        ("DATABASE_URL", "nonsense", "DATABASE_URL must read"),
    ],
)
def test_an_outage_is_one_line_on_the_console(installation, variable, value, cause):
    installation.env[variable] = value.format(port=installation.port)
    said = installation.run("account", "gm").stderr
    assert (cause in said, said.count("\n")) == (True, 1)


def test_behind_a_proxy_the_deployment_checks_are_clean_and_http_is_redirected(installation):
    installation.env |= HOSTED
    check = ["check", "--deploy", "--fail-level=WARNING", "--settings=dangerlevel.settings"]
    subprocess.run([sys.executable, "-m", "django", *check], env=installation.env, check=True)
    installation.serve()

    def get(path, **headers):
        with closing(HTTPConnection("127.0.0.1", installation.port)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse()

    assert get("/sign-in/").headers["Location"] == "https://gm.example.org/sign-in/"
    assert get("/healthz").status == 200
    proxied = get("/sign-in/", **{"Host": "gm.example.org", "X-Forwarded-Proto": "https"})
    assert (proxied.status, "Strict-Transport-Security" in proxied.headers) == (200, True)


def test_the_stress_audit_notices_an_action_that_was_lost():
    audit = Audit(lambda sql: [] if sql.startswith("SELECT text") else [0])
    assert list(audit.faults([Move(PAYMENT)])) == []
    assert "lost" in next(audit.faults([Move(PAYMENT, acknowledged=True)]))
