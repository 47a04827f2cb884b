"""Every URL, as the owner, an outsider and nobody."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from campaign.models import Picture
from campaign.prep import start_campaign
from encounters.models.route import Route, Stage
from tests.factories import AccountFactory
from tests.table import Table

FOR_THE_PARTY = {"page", "poll", "creatures", "members", "handouts", "picture"}
PUBLIC = {"sign-in", "setup", "invitation", "health", *(f"party-{name}" for name in FOR_THE_PARTY)}


def routes(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern.name, prefix + str(pattern.pattern)


PRIVATE = {name: route for name, route in routes(get_resolver().url_patterns) if name not in PUBLIC}
IN_A_CAMPAIGN = [name for name, route in PRIVATE.items() if "campaign_id" in route]


@pytest.fixture
def busy_table(table):
    table.do("stage", who="trolls", number=2)
    table.do("keep-band")
    table.do("fight")
    table.do("roll-mount", kind="Heavy horse")
    table.do("new-placed", table.campaign.area_id, typed="a wolf")
    table.write("new-table", rows=[("1-6", "Rain")], dice="d6", name="Weather")
    Route.objects.create(campaign=table.campaign, stages=(Stage(table.campaign.area_id, "2h"),))
    Picture.objects.create(campaign=table.campaign, webp=b"RIFF")
    table.do("hand-out", text="A letter")
    table.do("new-species", name="Bog hound")
    table.do("reset-species", "own-bog-hound")
    return table


def path_of(name, table, campaign_id=None):
    route, scene = PRIVATE[name], table.scene
    rows = {
        "areas": scene.campaign.area,
        "party": scene.party[0],
        "journal": scene.campaign.session,
        "bin": scene.campaign.binned.first(),
        "entries": scene.encounter.entry,
        "handouts": scene.campaign.party_link.handouts.first(),
        "creatures": scene.creatures[0],
        "fight": scene.creatures[0],
        "stable": scene.campaign.stable.get(),
        "sheets": scene.party[0],
        "cards": scene.creatures[0],
        "decks": scene.campaign.decks.first(),
        "placed": scene.campaign.placed.first(),
        "members": scene.campaign.placed.first().members()[0],
        "tables": scene.campaign.tables.first(),
        "routes": scene.campaign.routes.first(),
        "pictures": scene.campaign.pictures.first(),
    }
    values = {
        "campaign_id": campaign_id or table.pk,
        "slug": "troll",
        "terrain": "marsh",
        "which": "fright",
        "kind": "species",
    }
    if "<int:pk>" in route:
        values["pk"] = rows[route.split("/")[2]].pk
    path = reverse(name, kwargs={key: values[key] for key in re.findall(r":(\w+)>", route)})
    return f"{path}?encounter={scene.encounter.pk}" if name == "forecast" else path


@pytest.mark.parametrize("name", IN_A_CAMPAIGN)
def test_the_owner_is_let_in(busy_table, name):
    path = path_of(name, busy_table)
    if name == "restore-campaign":
        busy_table.do("delete-campaign", confirm="The Fens")
    response = busy_table.client.get(path, follow=True)
    if response.status_code == 405:
        assert busy_table.client.post(path).status_code in {200, 302, 409, 422}
    else:
        assert response.status_code == (204 if name == "changes" else 200)


@pytest.mark.parametrize("name", IN_A_CAMPAIGN)
def test_an_outsider_finds_nothing_and_changes_nothing(busy_table, name):
    outsider, account = Client(), AccountFactory()
    outsider.force_login(account)
    own = start_campaign(owner=account, name="Mine")
    before, paths = busy_table.state(), [path_of(name, busy_table)]
    if "<int:pk>" in PRIVATE[name] or name == "forecast":
        paths.append(path_of(name, busy_table, own.pk))
    for path in paths:
        assert outsider.get(path).status_code in {404, 405}
        assert outsider.post(path).status_code == 404
    assert busy_table.state() == before


@pytest.mark.parametrize("name", PRIVATE)
def test_nobody_is_sent_to_sign_in(busy_table, name):
    path = path_of(name, busy_table)
    for response in (Client().get(path), Client().post(path)):
        assert response.url.startswith("/sign-in/")
    assert Client().post(path, headers={"HX-Request": "true"}).status_code == 403


def test_an_outsiders_actions_cannot_name_another_campaigns_rows(busy_table):
    client, account = Client(), AccountFactory()
    client.force_login(account)
    outsider = Table(client, start_campaign(owner=account, name="Mine"))
    scene, before = busy_table.scene, busy_table.state()
    for name, row in {
        "move": scene.campaign.area,
        "presence": scene.party[0],
        "correct": scene.encounter.entry,
        "buy-mount": scene.campaign.stable.get(),
        "sharing": scene.encounter.entry,
        "merge-sessions": scene.campaign.session,
        "end-session": scene.campaign.session,
        "award": scene.campaign.session,
        "share-ticked": scene.campaign.session,
        "split-session": scene.encounter.entry,
        "delete-entry": scene.encounter.entry,
        "pin-entry": scene.encounter.entry,
        "mark-on-map": scene.campaign.area,
        "take-up": scene.encounter,
        "save-as-card": scene.creatures[0],
        "companion": scene.creatures[0],
        "start-placed": scene.campaign.placed.first(),
        "roll-table": scene.campaign.tables.first(),
        "shuffle": scene.campaign.decks.first(),
    }.items():
        assert outsider.post(name, pk=row.pk, on="true").status_code == 409
    assert busy_table.state() == before
    assert "The Fens" not in client.get("/").text


def test_an_action_needs_its_forgery_token(table, gm):
    client = Client(enforce_csrf_checks=True)
    client.force_login(gm)
    assert client.post(table.url("note"), {"note": "Forged"}).status_code == 403
    assert table.log == []


def test_markup_stays_text_on_every_page(busy_table):
    table, markup = busy_table, "\"'><b id=planted>"
    area = table.campaign.area_id
    table.do("settings", name=markup, first_session=1)
    table.do(
        "edit-area",
        area,
        name=markup,
        terrain="marsh",
        danger_level="high",
        party_name=markup,
        notes=markup,
    )
    table.do(
        "save-character", table.scene.party[0].pk, name=markup, player=markup, WP=1, weapons=markup
    )
    table.do("add-condition", pk=table.scene.party[0].pk, condition=markup)
    table.do("edit-creature", pk=table.scene.creatures[0].pk, name=markup, count=1)
    card, deck = table.scene.creatures[0].pk, table.campaign.decks.get().pk
    table.do(
        "edit-card",
        card,
        **dict.fromkeys(("name", "notes", "gear", "tags", "weapons"), markup),
        decks=deck,
    )
    table.do("save-deck", deck, name=markup)
    texts = (
        "name",
        "system",
        "description",
        "aloud",
        "rulings",
        "attacks.0.name",
        "powers.0.text",
        "other_names.0.name",
    )
    table.do(
        "edit-species", "troll", **dict.fromkeys(texts, markup), **{"powers.0.kind": "reminder"}
    )
    placed = table.campaign.placed.get().pk
    table.do(
        "save-placed",
        placed,
        **dict.fromkeys(("name", "aloud", "notes", "reaction"), markup),
        starts="click",
    )
    table.do("add-treasure", placed, treasure=markup)
    table.write(
        "own-table", table.campaign.tables.get().pk, rows=[("1-6", markup)], dice="d6", name=markup
    )
    table.write("area-table", area, rows=[("1", markup)], by="weight")
    table.write("rule-table", "reaction", rows=[("1-100", markup, markup)])
    table.do("edit-mount", pk=table.campaign.stable.get().pk, name=markup, carry=1, speed=1)
    table.do("new-species", name=f"{markup} too")
    table.do("reset-species", table.campaign.homebrew.last().slug)
    table.do("import", text=f"{markup} road\n1-3 {markup}\n4-6 a wolf", do="import")
    table.do("reword", pk=table.campaign.entries.first().pk, text=markup, party_text=markup)
    table.do("start-timer", name=markup, duration="1h")
    table.do("reveal", words=markup, **{"called-Troll": markup})
    table.do("note", note=f"{markup} [[{markup}]]")
    table.do("hand-out", title=markup, text=f"[[{markup}]]")
    words = dict.fromkeys(("title", "recap", "notes"), markup)
    table.do("edit-session", pk=table.campaign.session_id, date="2020-01-01", do="share", **words)
    table.do("fright")
    pages = [table.client.get(path_of(name, table), {"q": markup, "for": "gm"}) for name in PRIVATE]
    pages += map(table.party_tab, FOR_THE_PARTY - {"picture"})
    pages = [page for page in pages if "text/html" in page.get("Content-Type", "")]
    assert sum("&lt;b id=planted&gt;" in page.text for page in pages) > 10
    assert not [page.request["PATH_INFO"] for page in pages if "<b id=planted>" in page.text]
