"""`dangerlevel export CAMPAIGN FILE`: one campaign, as an archive."""

from pathlib import Path

from dangerlevel.cli import CommandError
from dangerlevel.commands.installation import account_called, open_installation
from rulebook.text import fold, listed


def run(*, campaign: str, file: Path, account: str | None) -> None:
    open_installation()

    from campaign.models import Campaign
    from keeping.archive.writing import write_archive
    from keeping.files import written_whole

    campaigns = Campaign.objects.filter(deleted_at=None).select_related("owner").order_by("pk")
    if account:
        campaigns = campaigns.filter(owner=account_called(account))
    found = [one for one in campaigns if one.name == campaign]
    found = found or [one for one in campaigns if fold(one.name) == fold(campaign)]
    if not found:
        known = listed(dict.fromkeys(one.name for one in campaigns)) or "none"
        raise CommandError(f"there is no campaign called {campaign}. There are: {known}")
    if len(found) > 1:
        owners = listed(dict.fromkeys(one.owner.username for one in found))
        raise CommandError(
            f"{len(found)} campaigns have that name, of {owners}. Add --account, or rename one."
        )
    with written_whole(file) as archive:
        write_archive(found[0], archive)
    print(f"Saved {found[0]} as {file}")
