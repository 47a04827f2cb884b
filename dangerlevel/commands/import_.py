"""`dangerlevel import FILE --account NAME`: an archive, as a new campaign."""

from pathlib import Path

from dangerlevel.commands.installation import account_called, open_installation


def run(*, file: Path, account: str) -> None:
    open_installation()

    from keeping.archive.reading import read_archive

    owner = account_called(account)
    with file.open("rb") as archive:
        campaign = read_archive(archive, name=str(file), owner=owner)
    print(f"Gave {owner} the campaign {campaign}, with a new party link. Its play screen is at:")
    print(campaign.get_absolute_url())
