from zipfile import ZipFile

from playwright.sync_api import expect


def test_an_unsaved_note_outlives_its_tab_and_is_gone_once_saved(play):
    play.get_by_role("link", name="Edit").click()
    address, note = play.url, "A long night of writing"
    play.get_by_label("Notes").fill(note)
    later = play.context.new_page()
    play.close()

    later.goto(address)
    expect(later.get_by_label("Notes")).to_have_value(note)
    later.get_by_role("button", name="Save").click()
    expect(later.get_by_role("region", name="Notes")).to_have_text(note)
    later.goto(address)
    expect(later.get_by_role("button", name="Discard it")).to_have_count(0)


def test_a_campaign_is_saved_and_imported_though_larger_than_any_other_upload(
    play, server, tmp_path
):
    play.locator(".brand").click()
    play.get_by_role("link", name="Archive and backups").click()
    with play.expect_download() as saving:
        play.get_by_role("link", name="Save the archive").click()
    saving.value.save_as(saved := tmp_path / "saved.zip")
    with ZipFile(saved, "a") as archive:
        archive.writestr("padding", bytes(30 * 2**20))
    play.goto(server.url)
    play.get_by_label("Archive").set_input_files(saved)
    play.get_by_role("button", name="Import").click()
    expect(play.get_by_role("heading", name="Greyfen", level=1)).to_be_visible()
