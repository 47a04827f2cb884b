from dataclasses import replace
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict
from django.utils.http import urlencode
from PIL import Image

from bestiary import catalogue
from bestiary.species_form import read_species
from campaign.prep import start_campaign
from encounters.tables import Shelf
from rulebook.builtin import builtin_species
from rulebook.reading import adapter
from rulebook.species import Species
from tests.forms import fields_in
from tests.table import Table, text_of

HOUND = {
    "name": "Bog hound",
    "habitats": "marsh",
    "climates": "temperate",
    "wanders": "on",
    "menace": "3",
}


def picture(size=(2400, 1200), kind="JPEG", mode="RGB", colour="green", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return SimpleUploadedFile("hound", file.getvalue())


def on_the_table(table):
    (source,) = Shelf(table.campaign).sources_for(table.campaign.area)
    return {slug for row in source.table.results for slug in row.parts[0].slugs}


def edit(table, slug, **changes):
    return table.do("edit-species", slug, **fields_in(table.get("edit-species", slug)) | changes)


def stored_picture(table):
    return Image.open(BytesIO(table.get("picture", table.campaign.pictures.get().pk).content))


def test_the_form_covers_everything_in_every_built_in_species(table):
    def ticks_in_any_order(value, key=""):
        if isinstance(value, dict):
            return {name: ticks_in_any_order(one, name) for name, one in value.items()}
        if key in {"habitats", "climates", "use", "harms"}:
            return sorted(value)
        return [ticks_in_any_order(one) for one in value] if isinstance(value, list) else value

    for slug, species in builtin_species().items():
        sent = QueryDict(urlencode(fields_in(table.get("edit-species", slug)), doseq=True))
        read, own = (
            adapter(Species).dump_python(one, mode="json") for one in (read_species(sent), species)
        )
        assert ticks_in_any_order(read) == ticks_in_any_order(own)


def test_a_name_is_enough_and_terrains_put_it_on_the_tables(table):
    table.do("new-species", **fields_in(table.get("new-species")) | {"name": "Shade"})
    table.do("stage", who="2 shades")
    table.do("new-species", **HOUND)
    assert {"own-bog-hound", "own-shade"} & on_the_table(table) == {"own-bog-hound"}


def test_figures_read_as_people_type_them(table):
    typed = {
        "figures.PS": "12 – 18",
        "figures.MA": "None",
        "attacks.x.name": "bite",
        "attacks.x.chance": "60%",
        "attacks.x.damage": "− 1",
        "attacks.y.name": "",
        "routines.0.attacks": "2 Bites",
        "arms.weapons": "longbow; HAND AXE",
    }
    table.do("new-species", **HOUND, **typed)
    hound = table.scene.catalogue.species["own-bog-hound"]
    assert ({name: str(span) for name, span in hound.figures.items()}, hound.plural) == (
        {"PS": "12-18"},
        "Bog hounds",
    )
    assert [(one.chance, str(one.damage)) for one in hound.attacks] == [(60, "D10-1")]
    assert (hound.routines[0].attacks, hound.arms.weapons) == (
        {"bite": 2},
        ("Long bow", "Hand axe"),
    )


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"name": ""}, "name", "Name: This is required"),
        ({"name": "WOLVES"}, "name", "already has a Wolf"),
        ({"figures.PS": "18-12"}, "figures.PS", "runs backwards"),
        ({"figures.PS": "1-99999"}, "", "at most 9,999"),
        ({"number": "1-20000"}, "", "10,000"),
        ({"attacks.k.name": "bite", "attacks.k.damage": "lots"}, "attacks.k.damage", "Cannot roll"),
        ({"attacks.k.chance": "60"}, "attacks.k.name", "required"),
        ({"routines.0.attacks": "sting"}, "", "no attack called “sting”"),
        (
            {"powers.0.kind": "regeneration", "powers.0.text": "Heals"},
            "powers.0.kind",
            "needs its amount",
        ),
        ({"arms.weapons": "laser"}, "arms", "not on the weapon table"),
        ({"hexes": "big"}, "hexes", "whole number"),
    ],
)
def test_a_slip_is_named_beside_its_field(table, typed, field, cause):
    reply = table.post("new-species", **HOUND | typed)
    assert (reply.status_code, reply["Refused-Field"]) == (422, field)
    assert cause in reply.text
    assert not table.campaign.homebrew.exists()


def test_a_copy_starts_from_the_original(table):
    table.do("new-species", **fields_in(table.get("new-species", copy="wolf")) | {"name": "Warg"})
    species = table.scene.catalogue.species
    assert species["own-warg"].attacks == species["wolf"].attacks


def test_an_edit_holds_for_one_campaign_and_can_be_reset(table, gm):
    other = Table(table.client, start_campaign(owner=gm, name="Other"))
    table.do("stage", who="a troll")
    edit(table, "troll", **{"figures.PS": "99"})
    assert "PS 99" in text_of(table.get("species", "troll"))
    assert "PS 30–50" in text_of(other.get("species", "troll"))
    assert table.scene.creatures[0].sheet.figures["PS"] <= 50
    table.do("reset-species", "troll")
    assert "PS 30–50" in text_of(table.get("species", "troll"))


def test_an_edited_built_in_survives_an_upgrade(table, monkeypatch):
    edit(table, "troll", **{"figures.PS": "99"})
    table.do("hide-species", "wolf")
    upgraded = {
        slug: replace(one, description="New words") for slug, one in builtin_species().items()
    }
    monkeypatch.setattr(catalogue, "builtin_species", lambda: upgraded)
    monkeypatch.setattr(catalogue, "_builtin", catalogue._builtin.__wrapped__)
    catalogue._lately.cache_clear()
    listings = table.scene.catalogue.by_slug
    assert (str(listings["troll"].species.figures["PS"]), listings["troll"].origin) == (
        "99",
        "Edited",
    )
    assert (listings["wolf"].species.description, listings["wolf"].hidden) == ("New words", True)


def test_a_hidden_species_leaves_the_list_and_the_tables(table):
    table.do("hide-species", "troll")
    assert "troll" not in on_the_table(table)
    assert "/troll/" not in table.get("bestiary", q="troll").text
    assert "/troll/" in table.get("bestiary", origin="Hidden").text
    table.do("show-species", "troll")
    assert "troll" in on_the_table(table)


def test_homebrew_is_copied_with_its_picture_to_the_gms_own_campaigns_only(
    table, gm, django_user_model
):
    table.do("new-species", **HOUND, picture=picture())
    other = start_campaign(owner=gm, name="Other")
    strangers = start_campaign(owner=django_user_model.objects.create(username="x"), name="Theirs")
    table.do("copy-species", "own-bog-hound", to=other.pk)
    assert (other.homebrew.get().species.name, other.pictures.count()) == ("Bog hound", 1)
    assert "already has a Bog hound" in table.refused("copy-species", "own-bog-hound", to=other.pk)
    assert table.post("copy-species", "own-bog-hound", to=strangers.pk).status_code == 404


def test_a_picture_is_turned_upright_shrunk_and_stripped(table):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    table.do("new-species", **HOUND, picture=picture(exif=exif))
    stored = stored_picture(table)
    assert (stored.format, stored.size, dict(stored.getexif())) == ("WEBP", (600, 1200), {})


@pytest.mark.parametrize(
    ("kind", "mode", "grey"),
    [
        ("PNG", "I;16", 32_896),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("GIF", "L", 128),
        ("PNG", "LA", (128, 255)),
    ],
)
def test_an_unusual_picture_keeps_its_colour(table, kind, mode, grey):
    table.do("new-species", **HOUND, picture=picture((2400, 40), kind, mode, grey))
    assert stored_picture(table).convert("L").getpixel((5, 5)) == pytest.approx(128, abs=3)


def test_what_is_not_a_picture_is_refused_by_name(table):
    whole = picture().read()
    for content in (b"<svg onload='x'/>", whole[: len(whole) // 2]):
        assert "Save it as a JPEG" in table.refused(
            "new-species", **HOUND, picture=SimpleUploadedFile("a.jpg", content)
        )
    assert "50 megapixels" in table.refused(
        "new-species", **HOUND, picture=picture((8000, 7000), "PNG", "1", 0)
    )


def test_the_plural_follows_a_new_name(table):
    edit(table, "wolf", name="Bog wolf")
    assert table.scene.catalogue.species["wolf"].plural == "Bog wolves"


def test_a_stale_tab_does_not_overwrite_a_newer_edit(table):
    stale = fields_in(table.get("edit-species", "wolf"))
    edit(table, "wolf", description="Newer")
    assert "changed on another screen" in table.refused("edit-species", "wolf", **stale)


def test_a_catalogue_carried_through_edits_is_the_one_that_another_process_would_read(table):
    def as_listed():
        found = table.scene.catalogue
        searches = [[one.slug for one in found.search(word)] for word in ("peat", "glow", "troll")]
        return searches, [(one.slug, one.species, one.hidden, one.origin) for one in found.listings]

    edits = [
        lambda: edit(table, "troll", description="It smells of peat"),
        lambda: table.do("hide-species", "wolf"),
        lambda: edit(table, "troll", description="Its eyes glow"),
        lambda: table.do("reset-species", "troll"),
    ]
    found = []
    for change in edits:
        change()
        carried = as_listed()
        catalogue._lately.cache_clear()
        assert as_listed() == carried
        found.append(["troll" in slugs for slugs in carried[0][:2]])
    assert found == [[True, False], [True, False], [False, True], [False, False]]
