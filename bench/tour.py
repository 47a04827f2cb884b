"""One round of everything that a GM and a party can ask for. A new feature adds its line here."""

from functools import partial

from bench.client import Client, Goal
from bench.record import record

SEARCHES = ("t", "wolf", "fire", "the", "giant am", "zzz", "hunts at night")
MET = ("wolves", "troll", "brigands", "ghoul", "orcs", "bear")


def tour(client: Client, at: str, turn: int) -> None:
    """`at` is the campaign's path. `turn` varies what is asked for."""
    _bestiary(client, at, turn)
    _prep(client, at, turn)
    _play(client, at, turn)
    _fight(client, at, turn)
    _stable(client, at, turn)
    _cards(client, at, turn)
    _region(client, at, turn)
    _keeping(client, at, turn)
    record(client, at, turn)


def brew(client: Client, at: str, turn: int) -> None:
    """Timed apart from the tour, since each edit makes the next request rebuild the catalogue."""
    fields = {"name": f"Bog hound {turn}", "habitats": "marsh", "figures.PS": "12-18"}
    client.post("save a species", f"{at}bestiary/new/", **fields)
    client.get("first search after that", f"{at}bestiary/?q=bog", Goal.BESTIARY, htmx=True)


def _keeping(client: Client, at: str, turn: int) -> None:
    """A table of 20 rows comes in, goes out, and goes through the bin."""

    def own_table() -> str:
        client.send(f"{at}tables/")
        return client.find(rf'href="([^"]+)">Road {turn} <')

    rows = (f"{n},{MET[n % len(MET)] if n % 2 else 'A bell rings'}" for n in range(1, 21))
    text = "\n".join([f"Road {turn}", "d20,Result", *rows])
    client.get("import screen", f"{at}import/")
    client.post("preview a table", f"{at}import/", text=text)
    client.post("import a table", f"{at}import/", text=text, do="import")
    table = own_table()
    client.get("export a table", f"{table}export/?as=json")
    client.post("delete a table", table, do="reset")
    client.get("bin", f"{at}bin/")
    client.post("restore from the bin", client.find(r'hx-post="([^"]+/restore/)"'))
    client.get("archive and backups", f"{at}safekeeping/")
    client.send(own_table(), {"do": "reset"})


def _bestiary(client: Client, at: str, turn: int) -> None:
    client.get("bestiary list", f"{at}bestiary/", Goal.BESTIARY)
    words = SEARCHES[turn % len(SEARCHES)].replace(" ", "+")
    client.get("bestiary search", f"{at}bestiary/?q={words}", Goal.BESTIARY, htmx=True)
    chosen = ("terrain=woods&sort=-menace", "climate=arid&frightening=yes", "q=bite&sort=group")
    client.get("bestiary filter", f"{at}bestiary/?{chosen[turn % 3]}", Goal.BESTIARY, htmx=True)
    slug = ("troll", "red-dragon", "orc", "wolf")[turn % 4]
    client.get("stat block", f"{at}bestiary/{slug}/", Goal.BESTIARY)
    client.get("homebrew form", f"{at}bestiary/{slug}/edit/")


def _cards(client: Client, at: str, turn: int) -> None:
    act = partial(client.act, at)
    client.get("play", at)
    act("stage", who="6 merchants")
    act("take-find", place=1)
    act("save-as-card", pk=client.find(r"creatures/(\d+)/"))
    act("keep-band")
    act("end-encounter", outcome="parleyed")
    act("draw")
    act("end-encounter", outcome="avoided")
    act("roll-some", who="3 wolves")
    client.get("decks to draw from", f"{at}deck-choices/", htmx=True)
    client.get("card search", f"{at}cards/?q=fen", htmx=True)
    client.get("cards to print", f"{at}cards/print/")
    client.get("cards", f"{at}cards/")
    card = client.find(r'<h2><a href="([^"]+)"')
    client.get("card", card)
    client.get("card form", f"{card}edit/")
    client.post("save a card", f"{card}edit/", name=f"Greymuzzle {turn}", WP=12, tags="wolf")
    pk = card.split("/")[-2]
    act("companion", pk=pk, on="true")
    act("companion", pk=pk)
    act("stage-card", pk=pk)
    act("end-encounter", outcome="fled")


def _prep(client: Client, at: str, turn: int) -> None:
    client.get("campaigns", "/")
    client.get("settings", f"{at}settings/")
    client.get("tables", f"{at}tables/")
    client.get("areas", f"{at}areas/")
    client.get("area search", f"{at}areas/?q=greyfen", htmx=True)
    area = client.find(r'href="([^"]+)">Greyfen')
    client.get("area", area)
    client.get("area form", f"{area}edit/")
    notes = f"Mist, **poles** and {turn} herons."
    client.post(
        "save an area",
        f"{area}edit/",
        name="Greyfen",
        terrain="marsh",
        danger_level="high",
        party_name="Greyfen",
        notes=notes,
    )
    client.get("party grid", f"{at}party/")
    row = client.find(r'aria-label="Wren" hx-post="([^"]+)"')
    client.post("save a character", row, name="Wren", WP=14, EN=10 + turn % 3, weapons="Sling 2")


def _play(client: Client, at: str, turn: int) -> None:
    act = partial(client.act, at)
    quiet = " ".join(["99"] * 8)
    client.get("areas to move to", f"{at}destinations/?q=greyfen", htmx=True)
    client.get("species to stage", f"{at}suggestions/?who=wol", htmx=True)
    client.get("play", at)
    character = client.find(r'id="member-(\d+)"')
    act("clock", day=20 + 3 * turn, time="06:00", season="autumn")
    act("watches", **{f"watch-{character}": 1 + turn % 2})
    act("wait", duration="10m", die=quiet)
    act("check", die=quiet)
    act("camp", die=quiet)
    act("travel", duration="16h", die="99 1")
    act("end-encounter", outcome="avoided")
    act("resume", die=quiet)
    act("from-table")
    act("roll-again")
    act("stage", who=MET[turn % len(MET)])
    act("take-up", pk=client.find(r'take-up/" name="pk" value="(\d+)"'))
    act("end-encounter", outcome="fled")
    act("take-up", pk=client.find(r'take-up/" name="pk" value="(\d+)"'))
    act("reinforce", who="wolves", number=2)
    creature = client.find(r"creatures/(\d+)/")
    act("edit-creature", pk=creature, name="Chief", count=20, PB=0)
    act("split-off", pk=creature, name="Scout", count=1)
    act("recount", who="Wolf", number=3)
    act("reaction", modifier=-10)
    act("pick-reaction", reaction="Wary")
    act("reveal", words="Something in the reeds")
    act("fright", **{f"die-{character}": "99 10"})
    act("test-again")
    act("pick-fright", pk=character)
    act("undo")
    act("redo")
    act("pool", pk=character, pool="FT", left=10 + turn % 5)
    act("add-condition", pk=character, condition="Prone")
    act("lift-condition", pk=character, condition="Prone")
    act("presence", pk=character, on="false")
    act("presence", pk=character, on="true")
    act("note", note="3d6×10")
    act("sharing", pk=client.find(r'id="entry-(\d+)"'), on="true")
    client.get("play, in an encounter", at)
    editor, poll = client.find(r'hx-get="([^"]+/creatures/\d+/)"'), client.poll_address
    client.get("GM's poll, unchanged", poll, Goal.POLL, htmx=True)
    act("end-encounter", outcome="fought", note="A close thing")
    act("end-session")
    client.get("creature editor", editor, htmx=True)


def _fight(client: Client, at: str, turn: int) -> None:
    """Of 40 rows. Each blow on the party is undone, so that every round has a party to fight."""
    act = partial(client.act, at)
    client.get("play", at)
    client.send(f"{at}do/stage/", {"who": "12 wolves"}, htmx=True)
    for who in ("12 orcs", "12 goblins" if turn % 2 else "12 zombies"):
        client.send(f"{at}do/reinforce/", client.on_screen | {"who": who}, htmx=True)
    act("fight")
    wolf = client.find(r'id="row-(\d+)" class="current')
    client.get("play, in a fight of 40", at)
    client.get("a new chance", f"{at}fight/turn/?situation=rear", htmx=True)
    client.get("harm foreseen", f"{at}fight/harm/?harm=7+fire", htmx=True)
    client.get("combatant editor", f"{at}fight/{wolf}/", htmx=True)
    client.send(at)
    act("strike", die="30 9")
    client.send(f"{at}do/undo/", {}, htmx=True)
    act("next-turn")
    act("evade")
    act("delay")
    act("harm", **{f"harm-{wolf}": "2!"})
    act("correct", pk=client.find(r'id="entry-(\d+)"'))
    act("reorder", down=wolf)
    act("light", light="Overcast night")
    act("edit-combatant", pk=wolf, side="foes", hidden="on")
    act("leave", pk=wolf, how="Fled")
    client.post("all-attack, of ten", f"{at}do/all-attack/")
    client.send(f"{at}do/undo/", {}, htmx=True)
    act("end-fight")
    act("end-encounter", outcome="fought")


def _stable(client: Client, at: str, turn: int) -> None:
    """Its actions are timed with the Stable screen that they come back to."""
    act = partial(client.act, at, next=f"{at}stable/")
    client.get("stable", f"{at}stable/")
    act("roll-stock")
    act("roll-mount", kind=("Camel", "Heavy horse")[turn % 2])
    mount = client.find(r'id="mount-(\d+)"')
    act("buy-mount", pk=mount, price=10)
    act("edit-mount", pk=mount, name="Ash", carry=500, speed=9, quirk=[43, 51], barding="Hide")
    act("use-quirk", pk=mount, quirk=43)
    act("roll-location", table="Mule", facing="side")
    client.get("a mount", f"{at}stable/{mount}/")
    client.get("another game's sheet", f"{at}sheets/{mount}/")
    client.get("hit locations", f"{at}stable/hit-locations/")
    client.get("mounts to print", f"{at}stable/print/")
    act("sell-mount", pk=mount, price=10)
    client.send(f"{at}do/stage/", {"who": "100 bats"}, htmx=True)
    client.act(at, "provoke", provocation="At its nest")
    client.act(at, "run-as-swarms", pk=client.find(r"creatures/(\d+)/"))
    client.act(at, "end-encounter", outcome="fled")


def forecast(client: Client, at: str, turn: int) -> None:
    """From the first request to the last, with the same party and six new wolves each time."""
    client.send(f"{at}do/stage/", {"who": "6 wolves"}, htmx=True)
    client.follow("forecast, 6 wolves", client.find(r'hx-get="([^"]+forecast[^"]+)"'))
    client.trials.append(int(client.find(r"Fought ([0-9,]+)").replace(",", "")))


def _region(client: Client, at: str, turn: int) -> None:
    act = partial(client.act, at)
    client.send(f"{at}areas/?q=greyfen")
    fen = client.find(r'href="([^"]+)">Greyfen')
    client.get("odds in brief", f"{fen}odds/", htmx=True)
    client.get("show me ten", f"{fen}ten/", htmx=True)
    client.get("map", f"{at}areas/map/")
    client.get("prep sheet", f"{at}areas/sheet/")
    client.get("house rules", f"{at}tables/house-rules/")
    client.get("Danger Table's grid", f"{at}tables/rule/danger-table/")
    client.get("area's grid, with odds", f"{fen}table/")
    grid = {
        "cell-0": ["1-3", "4-5", "6"],
        "cell-1": ["2d6 wolves", "A bell rings", f"{1 + turn % 3} trolls"],
    }
    client.post("grid, as it is typed", f"{fen}table/", dice="d6", by="range", **grid)
    client.post(
        "save a table", f"{at}tables/terrain/ruin/", do="save", dice="d6", by="range", **grid
    )
    client.post("place an encounter", f"{fen}place/", typed="3 ghouls")
    placed = client.find(r'hx-post="([^"]+/placed/\d+/)save/"')
    client.get("placed encounter", placed)
    act("start-placed", pk=placed.split("/")[-2])
    act("end-encounter", outcome="fled")
    client.send(f"{placed}remove/", {})
    client.get("tables to roll", f"{at}table-choices/", htmx=True)
    act("roll-table", pk=client.find(r'name="pk" value="(\d+)"'))
    act("start-timer", name="Torch", duration="1h")
    act("stop-timer", name="Torch")
    legs = {"pace": "medium", "cell-0": ["Greyfen"], "cell-1": ["150 miles"]}
    client.post("journey's odds, 30 days", f"{at}areas/journeys/", **legs)
    client.get("play", at)
    client.post("30 days, none met", f"{at}do/set-out/", die="99 " * 125, **legs)
    client.post("30 days, to the first met", f"{at}do/set-out/", **legs)
    act("end-encounter", outcome="fled")
    act("give-up")
