"""The tour's round of the Journal, the search and the party's link."""

from functools import partial
from urllib.parse import quote_plus

from bench.client import Client, Goal

NAMES = ("t", "wolf", "gammer", "grim fen", "session 1", "zzz")
WORDS = ("the", "ferryman", "salt road", "mist")


def record(client: Client, at: str, turn: int) -> None:
    _session(client, at, turn)
    _search(client, at, turn)
    _party(client, at, turn)


def _session(client: Client, at: str, turn: int) -> None:
    """The one in play, which by now holds most of a round. Actions are timed with its page."""
    client.send(at)
    client.send(f"{at}do/stage/", {"who": "2 trolls"}, htmx=True)
    client.act(at, "reveal")
    encounter = client.on_screen["encounter"]
    client.act(at, "end-encounter", outcome="fled")
    client.post("a note with a link", f"{at}do/note/", note="Ask [[Gammer Eel]] about [[Greyfen]]")
    entry = client.find(r'id="entry-(\d+)"')
    client.get("journal", f"{at}journal/")
    page = client.find(r'class="title" href="([^"]+)"')
    pk, act = page.split("/")[-2], partial(client.act, at, next=page)
    client.get("session", page)
    client.get("changes poll, unchanged", client.poll_address, Goal.POLL, htmx=True)
    stale = client.poll_address
    client.get("unfold an encounter", f"{page}?open={encounter}", htmx=True)
    client.get("entry editor", f"{page}?edit={entry}", htmx=True)
    client.get("entry, in its session", f"{at}entries/{entry}/")
    client.get("who played", f"{page}attendance/", htmx=True)
    character = client.find(r'name="attended" value="(\d+)"')
    act("award", pk=pk, attended=character, outcome="success")
    words = {"title": f"Evening {turn}", "date": "2027-01-02", "notes": "See [[Greyfen]]"}
    act("edit-session", pk=pk, recap="We met **trolls**.", do="share", **words)
    client.get("changes poll, changed", stale, htmx=True)
    act("reword", pk=entry, text="Ask [[Gammer Eel]]", party_text="Ask the old woman")
    act("pin-entry", pk=entry, on="true")
    act("pin-entry", pk=entry)
    act("withdraw-ticked", pk=pk, encounters=encounter)
    act("share-ticked", pk=pk, encounters=encounter, entries=entry)
    act("split-session", pk=entry)
    client.send(f"{at}journal/")
    later = client.find(r'class="title" href="([^"]+)"')
    client.act(at, "merge-sessions", pk=later.split("/")[-2], next=later)
    client.act(at, "delete-entry", pk=entry, next=later)
    client.get("session as Markdown", f"{later}markdown/?for=gm")
    client.get("party's, as Markdown", f"{later}markdown/")
    client.get("session to print", f"{later}print/?for=gm")
    client.get("experience", f"{at}journal/experience/")


def _search(client: Client, at: str, turn: int) -> None:
    name, words = quote_plus(NAMES[turn % len(NAMES)]), quote_plus(WORDS[turn % len(WORDS)])
    client.get("search names", f"{at}search/names/?q={name}", htmx=True)
    client.get("search passages", f"{at}search/passages/?q={words}", htmx=True)
    client.get("search passages, none", f"{at}search/passages/?q=zzz", htmx=True)
    client.get("search page", f"{at}search/?q={words}")
    client.get("best match", f"{at}search/best/?q=troll", htmx=True)
    client.get("link completions", f"{at}links/complete/?q={name}")
    client.send(f"{at}areas/?q=greyfen")
    area = client.find(r'href="[^"]+/(\d+)/">Greyfen')
    client.get("backlinks", f"{at}links/to/area/{area}/", htmx=True)
    client.get("follow a link", f"{at}links/from/area/{area}/?to=troll")


def _party(client: Client, at: str, turn: int) -> None:
    """Each of their pages is the first drawn since a change, and so not from the cache."""
    known = f"{at}journal/known/"
    client.get("what the party knows", known)
    client.act(
        at, "teach", pk=client.find(r'id="met-(\d+)"'), called="it", known=turn % 5, next=known
    )
    client.get("party link dialog", f"{at}party-link/", htmx=True)
    link = client.find(r'href="(/party/[^"]+)"')
    client.get("party's page", link)
    stale = client.poll_address
    client.get("party's poll, unchanged", stale, Goal.POLL, htmx=True)
    client.post("hand out words", f"{at}handouts/new/", title="A letter", text="Come at **dusk**")
    handout = client.find(r'hx-post="([^"]+/take-back/)"')
    client.get("party's poll, changed", stale, htmx=True)
    client.get("the same, next phone", stale, Goal.POLL, htmx=True)
    client.get("party's first session", f"{link}?session=1")
    for tab in ("creatures", "party", "handouts"):
        client.get(f"party's {tab} tab", f"{link}{tab}/")
    client.post("take back a handout", handout)
