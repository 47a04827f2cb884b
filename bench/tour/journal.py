"""The Journal, the search and the party's link."""

from functools import partial
from urllib.parse import quote_plus

from bench.gm import Gm, Goal
from bench.tour.play import ENTRY
from bench.tour.prep import greyfen, id_in

NAMES = ("t", "wolf", "gammer", "grim fen", "session 1", "zzz")
WORDS = ("the", "ferryman", "salt road", "mist")
LATEST_SESSION = r'class="title" href="([^"]+)"'


def session(gm: Gm) -> None:
    """The one in play, which by now holds most of a round. Actions are timed with its page."""
    gm.look()
    gm.do("stage", who="2 trolls")
    gm.act("reveal")
    encounter = gm.on_screen["encounter"]
    gm.do("end-encounter", outcome="fled")
    gm.post("a note with a link", "do/note/", note="Ask [[Gammer Eel]] about [[Greyfen]]")
    entry = gm.find(ENTRY)
    gm.get("journal", "journal/")
    page = gm.find(LATEST_SESSION)
    pk, act = id_in(page), partial(gm.act, next=page)
    gm.get("session", page)
    stale = gm.poll_address
    gm.part("changes poll, unchanged", stale, Goal.POLL)
    gm.part("unfold an encounter", f"{page}?open={encounter}")
    gm.part("entry editor", f"{page}?edit={entry}")
    gm.get("entry, in its session", f"entries/{entry}/")
    gm.part("who played", f"{page}attendance/")
    act("award", pk=pk, attended=gm.find(r'name="attended" value="(\d+)"'), outcome="success")
    words = {"title": f"Evening {gm.turn}", "date": "2027-01-02", "notes": "See [[Greyfen]]"}
    act("edit-session", pk=pk, recap="We met **trolls**.", do="share", **words)
    gm.part("changes poll, changed", stale)
    act("reword", pk=entry, text="Ask [[Gammer Eel]]", party_text="Ask the old woman")
    act("pin-entry", pk=entry, on="true")
    act("pin-entry", pk=entry)
    act("withdraw-ticked", pk=pk, encounters=encounter)
    act("share-ticked", pk=pk, encounters=encounter, entries=entry)
    with gm.undone():
        act("delete-ticked", pk=pk, encounters=encounter)
    act("split-session", pk=entry)
    gm.look("journal/")
    later = gm.find(LATEST_SESSION)
    gm.act("merge-sessions", pk=id_in(later), next=later)
    gm.act("delete-entry", pk=entry, next=later)
    gm.get("session as Markdown", f"{later}markdown/?for=gm")
    gm.get("party's, as Markdown", f"{later}markdown/")
    gm.get("session to print", f"{later}print/?for=gm")
    gm.get("experience", "journal/experience/")


def search(gm: Gm) -> None:
    name, words = quote_plus(gm.in_turn(NAMES)), quote_plus(gm.in_turn(WORDS))
    gm.part("search, the first letter", f"search/names/?q={name[0]}", Goal.SEARCH)
    gm.part("search, the whole name", f"search/names/?q={name}", Goal.SEARCH)
    gm.part("search passages", f"search/passages/?q={words}", Goal.SEARCH)
    gm.part("search passages, none", "search/passages/?q=zzz", Goal.SEARCH)
    gm.get("search page", f"search/?q={words}", Goal.SEARCH)
    gm.part("best match", "search/best/?q=troll", Goal.SEARCH)
    gm.get("link completions", f"links/complete/?q={name}", Goal.SEARCH)
    fen = id_in(greyfen(gm))
    gm.part("backlinks", f"links/to/area/{fen}/")
    gm.get("follow a link", f"links/from/area/{fen}/?to=troll")


def party_link(gm: Gm) -> None:
    """Each of their pages is the first drawn since a change, and so not from the cache."""
    known = f"{gm.at}journal/known/"
    gm.get("what the party knows", known)
    gm.act("teach", pk=gm.find(r'id="met-(\d+)"'), called="it", known=gm.turn % 5, next=known)
    gm.part("party link dialog", "party-link/")
    link = gm.find(r'href="(/party/[^"]+)"')
    gm.get("party's page", link)
    stale = gm.poll_address
    gm.part("party's poll, unchanged", stale, Goal.POLL)
    gm.post("hand out words", "handouts/new/", title="A letter", text="Come at **dusk**")
    handout = gm.find(r'hx-post="([^"]+/take-back/)"')
    gm.part("party's poll, changed", stale)
    gm.part("the same, next phone", stale, Goal.POLL)
    gm.get("party's first session", f"{link}?session=1")
    for tab in ("creatures", "party", "handouts"):
        gm.get(f"party's {tab} tab", f"{link}{tab}/")
    gm.post("take back a handout", handout)
