"""Importing, exporting and the bin."""

from bench.gm import Gm, Goal
from bench.tour.play import MET


def a_table(gm: Gm) -> None:
    """One of 20 rows comes in, goes out, and goes through the bin."""

    def own_table() -> str:
        gm.look("tables/")
        return gm.find(rf'href="([^"]+)">Road {gm.turn} <')

    rows = (f"{n},{MET[n % len(MET)] if n % 2 else 'A bell rings'}" for n in range(1, 21))
    text = "\n".join([f"Road {gm.turn}", "d20,Result", *rows])
    gm.get("import screen", "import/")
    gm.post("preview a table", "import/", text=text)
    gm.post("import a table", "import/", text=text, do="import")
    table = own_table()
    gm.get("export screen", "export/")
    gm.get("export a table", f"{table}export/?as=json")
    gm.get("export the characters", "export/characters/")
    gm.post("delete a table", table, do="reset")
    gm.get("bin", "bin/")
    gm.post("restore from the bin", gm.find(r'hx-post="([^"]+/restore/)"'))
    gm.get("archive and backups", "safekeeping/")
    gm.send(own_table(), {"do": "reset"})


def whole_campaign(gm: Gm) -> None:
    """Each of these holds all there is of something, and so takes longer in a larger campaign."""
    gm.get("export the species", "export/species/?all", Goal.NONE)
    gm.get("export the cards", "export/cards/", Goal.NONE)
    gm.get("journal as Markdown", "journal/markdown/?for=gm", Goal.NONE)
    gm.get("journal to print", "journal/print/?for=gm", Goal.NONE)
    gm.get("party's site, as a file", "journal/party-file/", Goal.NONE)
    gm.get("export the campaign", "safekeeping/archive/", Goal.NONE)
    gm.post("import the campaign", "/import/", Goal.NONE, archive=gm.body)
    copy, name = gm.path, f"Copy of {gm.at} {gm.turn}"
    gm.post("rename a campaign", f"{copy}settings/", name=name, first_session=1)
    gm.post("delete a campaign", f"{copy}settings/delete/", confirm=name)
    gm.post("bring a campaign back", f"{copy}restore/")
    gm.send(f"{copy}settings/delete/", {"confirm": name})
