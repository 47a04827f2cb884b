"""A GM at the play screen, pressing its buttons over HTTP."""

import html
import re
from itertools import count, zip_longest

from django.apps import apps
from django.urls import reverse

from campaign.models import Campaign
from play.scene import Scene

QUIET = " ".join(["99"] * 40)


def text_of(response):
    """What a reader sees, with the markup taken out."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


class Table:
    def __init__(self, client, campaign):
        self.client, self.pk, self.keys = client, campaign.pk, count(1)

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.pk)

    @property
    def scene(self):
        return Scene(self.campaign)

    @property
    def log(self):
        return list(self.campaign.entries.order_by("pk").values_list("text", flat=True))

    @property
    def party_page(self):
        return self.client_of_a_player.get(self.campaign.party_link.get_absolute_url())

    def party_tab(self, name, **query):
        address = reverse(f"party-{name}", args=[self.campaign.party_link.token])
        return self.client_of_a_player.get(address, query)

    @property
    def client_of_a_player(self):
        return type(self.client)()

    def character(self, name):
        return self.campaign.characters.get(name=name)

    def ridden_mount(self, rider, kind="Riding horse", quirks=(), **fields):
        """Bought for nothing, and able to carry anyone."""
        self.do("roll-mount", kind=kind, age=fields.pop("age", ""))
        pk = self.campaign.stable.last().pk
        self.do("buy-mount", pk=pk)
        fitting = {"name": f"{rider}’s mount", "carry": 900, "speed": 10, "quirk": quirks}
        self.do("edit-mount", pk=pk, rider=self.character(rider).pk, **fitting | fields)
        return pk

    def url(self, name, *args):
        return reverse(name, args=[self.pk, *args])

    def get(self, name, *args, **query):
        return self.client.get(self.url(name, *args), query)

    def post(self, name, /, *args, **fields):
        """As an up-to-date screen sends it."""
        encounter = self.scene.encounter
        on_screen = {"encounter": encounter.pk if encounter else "", "turn": self.scene.turn_stamp}
        sent = {"key": next(self.keys)} | on_screen | fields
        return self.client.post(self.url(name, *args), sent, headers={"HX-Request": "true"})

    def do(self, name, /, *args, **fields):
        response = self.post(name, *args, **fields)
        assert response.status_code in {200, 302}, response.text
        return response

    def write(self, name, /, *args, rows, do="save", **options):
        """Posts a grid."""
        columns = {
            f"cell-{place}": cells for place, cells in enumerate(zip_longest(*rows, fillvalue=""))
        }
        return self.post(name, *args, do=do, **columns, **options)

    def refused(self, name, /, *args, **fields):
        """The message. A refusal must change nothing."""
        before = self.state()
        response = self.post(name, *args, **fields)
        assert response.status_code == 422
        assert self.state() == before
        return response.text

    def state(self):
        """Every row of every table, but for the counters and records that are never undone."""
        scene = self.scene
        held = {"live"} if scene.encounter and not scene.revealed_as() else set()
        return {
            model._meta.label: [
                {
                    name: value
                    for name, value in row.items()
                    if name not in {"revision", "step", "last_step", "changed_at", *held}
                }
                for row in model.objects.order_by("pk").values()
            ]
            for label in ("campaign", "bestiary", "encounters")
            for model in apps.get_app_config(label).get_models()
        }
