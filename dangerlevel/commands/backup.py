"""`dangerlevel backup [FILE]`: the whole installation, while it runs."""

from pathlib import Path

from dangerlevel.commands.installation import open_installation


def run(*, file: Path | None) -> None:
    open_installation()

    from keeping.backups.saving import back_up
    from keeping.backups.shelf import Reason, next_on_the_shelf

    saved = back_up(file or next_on_the_shelf(Reason.BY_HAND))
    print(f"Backed up to:\n{saved}")
