import csv
import io
import os
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command

from bench.client import Client
from bestiary.catalogue import catalogue_of
from dangerlevel.commands import bestiary
from dangerlevel.demo.large import make_large_demo
from tests.factories import PASSWORD


def test_the_bestiary_prints_as_csv(capsys):
    bestiary.run()
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(capsys.readouterr().out))}
    games = Counter(row["system"] for row in rows.values())
    assert games == {"DragonQuest": 157, "GURPS": 5, "Sword and Axe": 4}
    assert rows["Strix"]["attacks"].startswith("beak skill 17 D6-4")
    assert rows["Heavy horse"]["attacks"] == "front hooves 30% 2D8"
    assert ",".join(rows["Troll"].values()) == (
        "Troll,DragonQuest,Uncommon,1,3,1,30-50,10-14,12-16,5-8,30-40,40-50,18-25,20-25,0,6,5,"
        "hands 55% D10+6; bite 35% D10+4,4"
    )
    assert (rows["Shark"]["MD"], rows["Mule"]["number_min"], rows["Seal"]["TMR"]) == ("", "", "3/7")


def test_an_account_a_demo_and_a_server(installation):
    assert "no account called gm" in installation.run("demo", "gm").stderr
    assert "too short" in installation.run("account", "gm", typed="salt").stderr
    assert "Created" in installation.run("account", "gm", typed="an earlier password").stdout
    assert "Reset" in installation.run("account", "GM", typed=PASSWORD + "\r\n").stdout
    play = installation.run("demo", "gm").stdout.splitlines()[-1]
    if os.name == "posix":
        assert (installation.folder / "secret-key").stat().st_mode & 0o077 == 0

    installation.serve()
    assert (
        "already running"
        in installation.run("--port", str(installation.port), "--no-browser").stdout
    )
    client = Client(installation.port)
    client.sign_in("gm", PASSWORD)

    # Eight requests at once: four different notes, each sent twice.
    notes = [{"note": f"Racing {n % 4}", "key": "same"} for n in range(8)]
    with ThreadPoolExecutor(len(notes)) as pool:
        list(pool.map(lambda note: client.send(f"{play}do/note/", note), notes))
    client.send(play)
    assert sorted(client.find_all(r"<p>Racing (\d)</p>")) == list("0123")


def test_a_port_in_use_gets_one_clear_line(installation):
    with socket.create_server(("127.0.0.1", installation.port)):
        done = installation.run("--port", str(installation.port), "--no-browser")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Try another --port" in done.stderr


def test_the_large_demo_has_its_stated_size(gm):
    campaign = make_large_demo(gm)
    cards = campaign.individuals.filter(role="card")
    assert len(catalogue_of(campaign).species) == 3_500
    assert [
        rows.count() for rows in (campaign.areas, cards, campaign.sessions, campaign.entries)
    ] == [300, 2_000, 200, 20_000]


@pytest.mark.django_db
def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out
