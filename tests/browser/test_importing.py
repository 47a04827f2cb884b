import pytest
from playwright.sync_api import expect

TABLE = "d6,Result\n1-3,2d6 wolves\n3-5,A cold wind\n6,Troll\n"


def test_a_file_is_previewed_corrected_imported_and_exported(play):
    play.get_by_role("link", name="Tables", exact=True).click()
    play.get_by_role("link", name="Import", exact=True).click()
    play.wait_for_url("**/import/*")
    file = {"name": "Moor.csv", "mimeType": "text/csv", "buffer": TABLE.encode()}
    play.get_by_label("Or choose files").set_input_files(file)
    expect(play.get_by_role("cell", name="Wolf × 2D6")).to_be_visible()
    expect(play.get_by_role("cell", name="It overlaps 1–3")).to_be_visible()

    play.get_by_label("Range, row 2").fill("4-5")
    play.get_by_role("button", name="Import", exact=True).click()
    play.get_by_role("link", name="Go to Tables").click()
    play.get_by_role("link", name="Moor D6").click()
    with play.expect_download() as download:
        play.get_by_role("link", name="Export Moor as Markdown").click()
    assert "| 4–5 | A cold wind |" in download.value.path().read_text("utf-8")


@pytest.mark.parametrize("screen", ["import/", "areas/map/", "cards/new/"])
def test_a_file_that_is_too_large_is_refused_by_name_and_never_sent(play, tmp_path, screen):
    (tmp_path / "Tome.csv").write_bytes(bytes(26 * 2**20))
    play.goto(play.url + screen)
    sent = []
    play.on("request", lambda request: request.method == "POST" and sent.append(request))
    play.locator("[type=file]").set_input_files(tmp_path / "Tome.csv")
    expect(play.get_by_text("Tome.csv is 26 MB, and the limit is 20 MB.")).to_be_visible()
    assert sent == []


def test_on_a_phone_the_preview_comes_into_view_and_says_what_stops_it(play):
    play.set_viewport_size({"width": 390, "height": 844})
    play.goto(f"{play.url}import/")
    play.get_by_label("Paste it here").fill(f"Moor\n{TABLE}")
    play.get_by_role("button", name="Preview").click()
    expect(play.get_by_label("Dice")).to_be_in_viewport()
    expect(play.get_by_text("Moor must be corrected or left out.")).to_be_in_viewport()
