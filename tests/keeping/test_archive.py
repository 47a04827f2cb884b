import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaign.models import Campaign
from dangerlevel.demo.salt_road import make_demo
from keeping.archive import reading
from keeping.archive.layout import PARTS, VERSION
from keeping.archive.reading import read_archive
from keeping.archive.writing import write_archive
from rulebook.errors import RuleError
from tests.factories import AccountFactory
from tests.keeping.crowded import crowd
from tests.table import Table, text_of

RELEASED = Path(__file__).parent / "released"


def archive_of(campaign):
    write_archive(campaign, file := BytesIO())
    return file.getvalue()


def imported(archive):
    client, account = Client(), AccountFactory()
    client.force_login(account)
    return Table(client, read_archive(BytesIO(archive), name="fens.zip", owner=account))


def altered(archive, name, change):
    with ZipFile(BytesIO(archive)) as old, ZipFile(file := BytesIO(), "w") as new:
        for member in old.namelist():
            content = old.read(member)
            if (content := change(content) if member == name else content) is not None:
                new.writestr(member, content)
    return file.getvalue()


@pytest.fixture
def crowded(client, gm):
    """After another campaign, so that no id is the same as its key."""
    make_demo(AccountFactory())
    client.force_login(gm)
    return crowd(Table(client, make_demo(gm)))


def test_export_import_and_export_gives_the_same_bytes(crowded):
    first = archive_of(crowded.campaign)
    assert 0 not in json.loads(ZipFile(BytesIO(first)).read("manifest.json"))["rows"].values()
    assert archive_of(imported(first).campaign) == first


def test_every_kind_of_row_is_in_the_archive_but_the_bin(table):
    kept = {part.model._meta.label for part in PARTS}
    assert table.state().keys() - kept == {"campaign.Binned"}


def test_the_copy_reads_as_the_original_and_names_none_of_its_rows(crowded):
    def screens(table):
        campaign = table.campaign
        session, fen = campaign.session.pk, campaign.areas.get(name="Greyfen").pk
        encounter = campaign.encounters.last().pk
        pages = [table.get(name) for name in ("party", "cards", "stable", "journeys", "experience")]
        pages += [table.get(name, fen) for name in ("area", "area-table")]
        pages += [
            table.get("backlinks", "area", fen),
            table.get("session", session, open=encounter),
        ]
        pages += [table.get("area", campaign.areas.get(name="The causeway").pk)]
        pages += map(table.party_tab, ("page", "creatures", "members", "handouts"))
        return [text_of(page) for page in (table.get("play"), *pages)]

    crowded.campaign.steps.all().delete()
    copy, before = imported(archive_of(crowded.campaign)), screens(crowded)
    assert copy.campaign.party_link.token != crowded.campaign.party_link.token
    crowded.campaign.delete()
    assert screens(copy) == before

    hurt = next(one for one in copy.campaign.entries.all() if "Wren for 2" in one.text)
    lost = copy.character("Wren").wounds.lost["EN"]
    copy.do("correct", pk=hurt.pk)
    assert copy.character("Wren").wounds.lost.get("EN", 0) == lost - 2
    ids = {one.pk for one in copy.scene.everyone}
    held = {who for one in copy.scene.fight.order for who in (one.footing.target, *one.holders)}
    assert set() < held - {None} <= ids


def test_importing_beside_the_original_gives_it_another_name(crowded):
    upload = SimpleUploadedFile("a.zip", crowded.get("export-campaign").getvalue())
    assert crowded.client.post("/import/", {"archive": upload}).status_code == 302
    assert Campaign.objects.last().party_link.title == "The Salt Road 2"


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("manifest.json", lambda text: None, "not a campaign archive"),
        ("manifest.json", lambda text: text.replace(b": 1,", b": 99,", 1), "newer Danger Level"),
        ("entries.jsonl", lambda text: text[:-40], "damaged, in line .* of entries.jsonl"),
        ("routes.jsonl", lambda text: b"", "damaged, in routes.jsonl"),
        ("cards.jsonl", lambda text: None, "damaged, in cards.jsonl"),
        ("areas.jsonl", lambda text: text.replace(b"marsh", b"moon"), "of areas.jsonl"),
        ("entries.jsonl", lambda text: text.replace(b'"session":1', b'"session":77'), "line 1 of"),
        ("individuals.jsonl", lambda text: text.replace(b'"figures"', b'"fig"'), "individuals"),
        ("pictures/1.webp", lambda text: None, "pictures.jsonl"),
    ],
)
def test_a_damaged_or_newer_archive_is_refused_by_name(crowded, name, change, cause):
    archive, before = altered(archive_of(crowded.campaign), name, change), Campaign.objects.count()
    with pytest.raises(RuleError, match=f"^fens.zip.*{cause}"):
        imported(archive)
    assert Campaign.objects.count() == before


def test_a_file_that_is_cut_short_or_too_large_is_refused(table, monkeypatch):
    archive = archive_of(table.campaign)
    with pytest.raises(RuleError, match="not copied whole"):
        imported(archive[:-100])
    monkeypatch.setattr(reading, "MOST_BYTES", 100)
    with pytest.raises(RuleError, match="over 500 MB"):
        imported(archive)


@pytest.mark.django_db
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_archive_of_every_released_format_opens(version):
    table = imported((RELEASED / f"archive-{version}.zip").read_bytes())
    assert "Pinned down" in table.get("play").text
    assert "Fighting now" in table.party_page.text
    table.do("next-turn")


def test_no_column_has_changed_without_a_new_version():
    with ZipFile(RELEASED / f"archive-{VERSION}.zip") as archive:
        for part in PARTS:
            stored = json.loads(archive.read(part.file).splitlines()[0]).keys() - {"key"}
            assert stored <= {column.name for column in part.columns}, part.name


def test_the_archive_is_saved_under_the_campaigns_name(table):
    response = table.get("export-campaign")
    assert response["Content-Disposition"] == 'attachment; filename="the-fens.zip"'
    assert ZipFile(BytesIO(response.getvalue())).testzip() is None
