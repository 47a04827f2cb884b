"""The night before: areas, the party, tables, placed encounters and the map."""

from io import BytesIO

from PIL import Image

from bench.gm import Gm, Goal


def greyfen(gm: Gm) -> str:
    """The path of the area that the party is in."""
    gm.look("areas/?q=greyfen")
    return gm.find(r'href="([^"]+)">Greyfen<')


def id_in(path: str) -> str:
    return path.split("/")[-2]


def areas(gm: Gm) -> None:
    gm.get("areas", "areas/")
    gm.part("area search", "areas/?q=greyfen", Goal.SEARCH)
    fen = greyfen(gm)
    gm.get("area", fen)
    gm.part("odds in brief", f"{fen}odds/")
    gm.part("show me ten", f"{fen}ten/")
    gm.get("prep sheet", "areas/sheet/")
    gm.get("area form", f"{fen}edit/")
    marsh = {"terrain": "marsh", "danger_level": "high"}
    notes = f"Mist, **poles**, {gm.turn} herons and a [[troll]]."
    gm.post(
        "save an area", f"{fen}edit/", name="Greyfen", party_name="Greyfen", notes=notes, **marsh
    )
    gm.post("make an area", "areas/new/", name=f"Mire {gm.turn}", **marsh)
    mire = gm.path
    gm.post("remove an area", f"{mire}remove/")
    gm.post("bring an area back", f"{mire}restore/")
    gm.post("copy an area", f"{mire}copy/")
    for made in (gm.path.removesuffix("edit/"), mire):
        gm.send(f"{made}remove/", {})


def party(gm: Gm) -> None:
    gm.get("party grid", "party/")
    wren = gm.find(r'aria-label="Wren" hx-post="([^"]+)"')
    gm.post("save a character", wren, name="Wren", WP=14, EN=10 + gm.turn % 3, weapons="Sling 2")
    gm.post("add a character", "party/add/", name=f"Guest {gm.turn}", WP=12)
    guest = gm.find(rf'aria-label="Guest {gm.turn}" hx-post="([^"]+)"')
    gm.post("remove a character", f"{guest}remove/")
    gm.post("bring a character back", f"{guest}restore/")
    gm.send(f"{guest}remove/", {})


def tables(gm: Gm) -> None:
    fen = greyfen(gm)
    gm.get("tables", "tables/")
    gm.get("house rules", "tables/house-rules/")
    gm.get("Danger Table's grid", "tables/rule/danger-table/")
    gm.get("hit locations' grid", "tables/hit-locations/")
    gm.get("a new table's grid", "tables/new/")
    gm.get("area's grid, with odds", f"{fen}table/")
    grid = {
        "dice": "d6",
        "by": "range",
        "cell-0": ["1-3", "4-5", "6"],
        "cell-1": ["2d6 wolves", "A bell rings", f"{1 + gm.turn % 3} trolls"],
    }
    gm.post("grid, as it is typed", f"{fen}table/", **grid)
    gm.post("save a table", "tables/terrain/ruin/", do="save", **grid)


def placed(gm: Gm) -> None:
    gm.post("place an encounter", f"{greyfen(gm)}place/", typed="3 ghouls")
    ghouls = gm.path
    gm.get("placed encounter", ghouls)
    member = gm.find(r"members/(\d+)/")
    gm.post("save it", f"{ghouls}save/", name="At the ford", starts="click")
    gm.post("add to it", f"{ghouls}add/", typed="a wolf")
    gm.post("add its treasure", f"{ghouls}treasure/", treasure="2d6x10sp in a jar")
    gm.part("a member's editor", f"members/{member}/")
    gm.post("save a member", f"members/{member}/", name="Old Nick", count=1, PS=20)
    gm.post("take a member out", f"{ghouls}take-out/", member=member)
    gm.act("start-placed", pk=id_in(ghouls))
    gm.do("end-encounter", outcome="fled")
    gm.post("remove a placed encounter", f"{ghouls}remove/")
    gm.post("bring it back", f"{ghouls}restore/")
    gm.send(f"{ghouls}remove/", {})


def the_map(gm: Gm) -> None:
    """Of 2,000 by 1,500 pixels."""
    fen, picture = id_in(greyfen(gm)), BytesIO()
    Image.radial_gradient("L").resize((2_000, 1_500)).save(picture, "PNG")
    gm.post("upload a map", "areas/map/", Goal.NONE, picture=picture.getvalue())
    gm.get("map", "areas/map/")
    gm.get("its picture", gm.find(r'data-picture="([^"]+)"'))
    gm.look("areas/map/")
    gm.post("pin an area", "areas/map/pin/", area=fen, pin_x=0.5, pin_y=gm.turn / 100)
    gm.post("share the map", "handouts/map/")
    gm.act("mark-on-map", pk=fen, on=gm.in_turn(("", "true")), next=f"{gm.at}journal/known/")
    gm.look("party-link/")
    gm.look(gm.find(r'href="(/party/[^"]+)"') + "handouts/")
    gm.get("the party's picture", gm.find(r'<image href="([^"]+)"'))
    gm.look()
