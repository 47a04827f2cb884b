"""The pages that belong to no one campaign."""

from copy import deepcopy
from urllib.parse import urlsplit

from bench.gm import Gm, Goal

PASSWORD = "only for a guest"


def pages(gm: Gm) -> None:
    gm.get("campaigns", "/")
    gm.get("settings", "settings/")
    gm.get("health", "/healthz")
    gm.get("password form", "/account/password/")
    gm.get("deletion form", "/account/delete/")
    gm.get("invitations", "/invitations/")
    gm.post("invite", "/invitations/", username="nobody")
    gm.post("withdraw an invitation", "/invitations/withdraw/", username="nobody")


def passwords(gm: Gm) -> None:
    """A guest's whole stay. A password is slow to check on purpose."""
    gm.send("/invitations/", {"username": "guest"})
    invitation = urlsplit(gm.find(r'(http[^"<]+/join/[^"<]+)')).path
    own_cookies = deepcopy(gm.cookies)
    del gm.cookies["dangerlevel_session"]
    gm.get("an invitation", invitation)
    gm.post("accept it", invitation, Goal.NONE, password=PASSWORD)
    gm.post("make the demo", "/demo/", Goal.NONE)
    gm.post("sign out", "/sign-out/")
    gm.get("sign-in form", "/sign-in/")
    gm.post("sign in", "/sign-in/", Goal.NONE, username="guest", password=PASSWORD)
    gm.post("delete an account", "/account/delete/", Goal.NONE, current=PASSWORD)
    gm.cookies = own_cookies
